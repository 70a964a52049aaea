import { Sentence } from '../math/sentence.jsx';
import { counted } from '../math/spelling.js';
import { Icon } from '../ui/icon.jsx';
import { Problem } from '../ui/problem.jsx';
import { CLASS_NAMES, ENGINE_NAMES } from './view.js';

/** @import { ViewProps } from './view.js' */

const UNTESTED =
  'An oracle has no definition to test the grammar against. Try strings of your own.';
// Fewer than this, and a run that will settle may still be finding its feet.
const MANY_REBUILDS = 10;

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
  const account = verdict?.reason ?? (!brief && verdict && (verdict.tested ?? UNTESTED));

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
          {verdict?.settled && <Conclusion settings={run.settings} />}
        </p>
      )}
      {!verdict && run.options.target !== undefined && <Restlessness steps={steps} />}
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
      {update && (verdict?.suggestion || verdict?.outOfBudget) && (
        <div class="row">
          {verdict.suggestion && <Suggestion changes={verdict.suggestion} update={update} />}
          {verdict.outOfBudget && <MoreBudget run={run} update={update} />}
        </div>
      )}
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

/** @param {Pick<ViewProps, 'run' | 'update'>} props */
function MoreBudget({ run: { settings }, update }) {
  if (!settings) return null;
  const { examples, queries, work } = settings.budget;
  const budget = { examples: 2 * examples, queries: 2 * queries, work: 2 * work };
  return (
    <button type="button" onClick={() => update({ budget, step: null })}>
      Double the budget
    </button>
  );
}

/** What can be said of a long run before its verdict. @param {{ steps: ViewProps['run']['steps'] }} props */
function Restlessness({ steps }) {
  const rebuilds = steps.filter(({ rebuilt }) => rebuilt).length;
  if (rebuilds < MANY_REBUILDS) return null;
  return (
    <p class="small account">
      Rebuilt {rebuilds} times, last at step {steps.findLastIndex(({ rebuilt }) => rebuilt) + 1}. On
      a language that it cannot learn, the learner goes on rebuilding until its budget ends.
    </p>
  );
}

/** What settling says of the language. @param {Pick<ViewProps['run'], 'settings'>} props */
function Conclusion({ settings }) {
  if (settings?.engine !== 'guided' && settings?.engine !== 'literal') return null;
  return <Sentence text={` So L seems to be in the class ${CLASS_NAMES[settings.class]}.`} />;
}
