import './history.css';
import { Production, Witness } from '../../math/production.jsx';
import { citedIn, Sentence } from '../../math/sentence.jsx';
import { joined } from '../../math/word.jsx';
import { Scroller } from '../../ui/scroller.jsx';
import { useInspection } from '../../worker/use-run.js';
import { Chart } from './chart.jsx';
import { Examples, Legend } from './examples.jsx';
import { FormerNames } from './former-names.jsx';
import { OwnExample } from './own-example.jsx';
import { Player } from './player.jsx';

/** @import { ViewProps } from '../view.js' */

const CHANGES_SHOWN = 12;

/** @param {ViewProps} props */
export function HistoryView(props) {
  const { run, step, update } = props;
  /** @param {number} index */
  const goTo = (index) => {
    const last = run.steps.length - 1;
    update({ step: index >= last ? null : Math.max(0, index) });
  };
  return (
    <div class="view history">
      <div class="row">
        <Player steps={run.steps} step={step} goTo={goTo} />
        <Legend steps={run.steps} />
        <OwnExample {...props} />
      </div>
      <Examples steps={run.steps} step={step} goTo={goTo} />
      <Chart run={run} step={step} goTo={goTo} />
      <Explanation run={run} step={step} />
    </div>
  );
}

/** @param {Pick<ViewProps, 'run' | 'step'>} props */
function Explanation({ run, step }) {
  const { value, error, pending } = useInspection(run, 'explain', [step]);
  const { sentence = error?.message ?? '', fallen = [], added = [], removed = [] } = value ?? {};
  const cited = citedIn(fallen);
  const changes = [
    // The sentence tells of the first that fell.
    ...fallen.slice(1).map((candidate) => (
      <>
        <del>
          <Production production={candidate} />
        </del>{' '}
        (<Witness candidate={candidate} />)
      </>
    )),
    ...added.map((production) => (
      <ins>
        <Production production={production} />
      </ins>
    )),
    ...(run.steps[step].rebuilt ? removed : []).map((production) => (
      <del>
        <Production production={production} />
      </del>
    )),
  ];
  return (
    <Scroller label="What happened in this step" class="explanation" busy={pending}>
      <p aria-live={run.status === 'running' ? 'off' : 'polite'}>
        <Sentence
          text={sentence}
          names={cited.names}
          words={[...cited.words, run.steps[step].example, value?.underivable ?? '']}
        />
        {run.steps[step].changed && step > 0 && <FormerNames run={run} step={step} />}
      </p>
      <p class="changes">
        {joined(changes.slice(0, CHANGES_SHOWN), ' ')}
        {changes.length > CHANGES_SHOWN && ` and ${changes.length - CHANGES_SHOWN} more`}
      </p>
    </Scroller>
  );
}
