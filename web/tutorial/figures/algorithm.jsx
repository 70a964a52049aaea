// Algorithm 1, a line at a time. The learner has already run; this walks through what it did.

import { useState } from 'preact/hooks';
import { Icon } from '../../ui/icon.jsx';
import { Problem } from '../../ui/problem.jsx';
import { useAnswer } from '../../ui/use-answer.js';
import { Phrase } from '../markdown.jsx';
import { factsOf, LINES } from './algorithm-lines.jsx';

/** @param {Pick<import('../../views/view.js').ViewProps, 'run' | 'update'>} props */
export function Algorithm({ run, update }) {
  const [position, setPosition] = useState(0);
  const stops = run.steps.flatMap(({ rebuilt }, step) =>
    LINES.flatMap(({ ifRebuilt = rebuilt }, line) => (ifRebuilt === rebuilt ? { step, line } : [])),
  );
  const { step, line } = stops[position] ?? { step: -1, line: -1 };
  const { value, error } = useAnswer(
    (signal) => (step < 0 ? undefined : factsOf(run, step, signal)),
    [run, step],
  );
  const facts = value?.step === step ? value : undefined;

  /** @param {number} index */
  const goTo = (index) => {
    if (!stops[index]) return;
    setPosition(index);
    update({ step: stops[index].step });
  };
  /** To the end of this round, or else of the next. */
  const finishRound = () =>
    goTo(stops.findIndex((stop, i) => i > position && stop.line === LINES.length - 1));
  const isOver = position >= stops.length - 1;

  return (
    <div class="stack algorithm">
      <div class="row">
        <button type="button" aria-disabled={position === 0} onClick={() => goTo(position - 1)}>
          <Icon name="previous" /> Back
        </button>
        <button
          type="button"
          class="primary"
          aria-disabled={isOver}
          onClick={() => goTo(position + 1)}
        >
          Next line <Icon name="next" />
        </button>
        <button type="button" aria-disabled={isOver} onClick={finishRound}>
          Whole round <Icon name="last" />
        </button>
        <span class="caption">
          round {step + 1} of {run.steps.length}
        </span>
      </div>
      <ol aria-live="polite" aria-busy={step >= 0 && !facts && !error}>
        {LINES.map(({ text, indented, Value }, index) => {
          const hasRun = index <= line && stops.some((at) => at.step === step && at.line === index);
          return (
            <li
              key={index}
              class={hasRun ? undefined : 'muted'}
              aria-current={index === line ? 'step' : undefined}
            >
              <p class={indented ? 'statement indented' : 'statement'}>
                <Phrase text={text} />
              </p>
              <div class="value">{hasRun && facts && <Value {...facts} />}</div>
            </li>
          );
        })}
      </ol>
      <Problem error={error} />
    </div>
  );
}
