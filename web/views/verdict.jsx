import { Sentence } from '../math/sentence.jsx';
import { counted } from '../math/spelling.js';
import { Icon } from '../ui/icon.jsx';
import { Problem } from '../ui/problem.jsx';
import { CLASS_NAMES, ENGINE_NAMES } from './view.js';

/** @import { ViewProps } from './view.js' */

/**
 * How a run is going, or how it ended.
 * @param {object} props
 * @param {ViewProps['run']} props.run
 * @param {ViewProps['update']} [props.update] without it, no other run is offered
 * @param {boolean} [props.brief] on one line, unless there is a reason to give
 */
export function Verdict({ run, update, brief }) {
  const { status, steps, verdict, progress } = run;
  const queries = progress?.queries ?? steps.at(-1)?.queries ?? 0;
  const effort = `${counted(steps.length, 'example')}, ${counted(queries, 'query', 'queries')}`;
  const account = verdict?.reason ?? (!brief && verdict?.tested);

  return (
    <div class={brief ? 'row verdict brief' : 'stack verdict'} data-status={status}>
      <p role="status">
        <strong class={verdict?.settled ? 'holds' : undefined}>
          {verdict?.settled && <Icon name="yes" />} {headline(run)}
        </strong>
      </p>
      {status === 'running' && (
        <progress
          aria-label="Share of the budget used"
          value={progress?.work}
          max={progress?.workBudget}
        />
      )}
      {account && (
        <p class="small account">
          <Sentence text={account} />
        </p>
      )}
      <Problem error={run.error} />
      {(steps.length > 0 || status === 'running') && <p class="caption">{effort}</p>}
      {status === 'running' && (
        <button type="button" onClick={() => run.stop()}>
          Stop
        </button>
      )}
      {status === 'stopped' && (
        <button type="button" onClick={() => run.resume()}>
          Continue
        </button>
      )}
      {status === 'failed' && (
        <button type="button" onClick={() => run.resume()}>
          Try again
        </button>
      )}
      {update && verdict?.suggestion && <Suggestion changes={verdict.suggestion} update={update} />}
    </div>
  );
}

/** @param {ViewProps['run']} run */
function headline({ status, verdict, steps }) {
  if (!verdict)
    return { running: 'Learning…', stopped: 'Stopped', failed: 'Could not learn', done: '' }[
      status
    ];
  if (verdict.settled === null) return verdict.reason ? 'Ended early' : 'All examples taken';
  if (!verdict.settled) return 'Not settled';
  return steps.length > 0 ? `Settled since step ${(verdict.settledSince ?? 0) + 1}` : 'Settled';
}

/** @param {{ changes: NonNullable<import('exreg').Verdict['suggestion']>, update: ViewProps['update'] }} props */
function Suggestion({ changes, update }) {
  const parts = [
    changes.class && `the class ${CLASS_NAMES[changes.class]}`,
    changes.engine && `the ${ENGINE_NAMES[changes.engine].toLowerCase()}`,
    changes.order && 'a helpful teacher',
  ];
  // Another engine has its own bounds.
  const bounds = changes.engine && { k: null, r: null, budget: {} };
  return (
    <button
      type="button"
      class="primary"
      onClick={() => update({ ...changes, ...bounds, step: null })}
    >
      Try {parts.filter(Boolean).join(' and ')}
    </button>
  );
}
