// The course of a run as lanes over one axis of steps, with a slider laid over them.

import { useContext } from 'preact/hooks';
import { Spaced } from '../../math/notation.jsx';
import { numeral, spell } from '../../math/spelling.js';
import { wordClass } from '../../math/word.jsx';
import { useSize } from '../../ui/use-size.js';
import { eventOf } from './examples.jsx';
import { useErrors } from './use-errors.js';

// In sixteenths of a rem.
const LANE = 19;
const AXIS = 12;
const LABELS = 76;

/**
 * @typedef {object} Lane
 * @property {string} name
 * @property {string} meaning
 * @property {number[]} values one per step, as far as they are known
 * @property {boolean} [isError] drawn on a logarithmic scale, so that one wrong string shows
 * @property {boolean} [atLeast] the current value is a lower bound
 * @property {string} [example]
 * @property {string} [reach] how far the count looked, since none so far need not be none at all
 */

/** @param {{ run: import('../view.js').ViewProps['run'], step: number, goTo: (step: number) => void }} props */
export function Chart({ run, step, goTo }) {
  const { steps } = run;
  const spaced = useContext(Spaced);
  const lanes = useLanes(run, step);
  const box = useSize();
  const width = Math.max(240, (box.width * 16) / box.rem);
  const height = AXIS + lanes.length * LANE + 2;
  const roomy = width > 520;
  const plot = width - LABELS - (roomy ? 150 : 56);
  /** The left edge of a step. @param {number} index */
  const x = (index) => LABELS + (plot * index) / steps.length;

  return (
    <div class="chart" ref={box.ref}>
      <svg
        class="drawing"
        viewBox={`0 0 ${width} ${height}`}
        role="img"
        aria-label={summary(lanes, step)}
      >
        {lanes.map((lane, i) => {
          const value = lane.values[step];
          return (
            <g key={lane.name} transform={`translate(0 ${AXIS + (i + 1) * LANE})`}>
              <title>{lane.meaning}</title>
              <text class="lane-name" y={-3}>
                {lane.name}
              </text>
              <path class={lane.isError ? 'area error' : 'area'} d={outline(lane, x)} />
              <line x1={x(0)} x2={x(steps.length)} />
              <text class="lane-value" x={LABELS + plot + 10} y={-3}>
                {value === undefined
                  ? '…'
                  : `${lane.atLeast && value ? '≥ ' : ''}${numeral(value)}`}
                {roomy && value === 0 && lane.reach && <tspan class="aside">{lane.reach}</tspan>}
                {roomy && lane.example !== undefined && (
                  <>
                    <tspan class="aside">, e.g. </tspan>
                    <tspan class={wordClass(lane.example, spaced)}>
                      {spell(lane.example, spaced)}
                    </tspan>
                  </>
                )}
              </text>
            </g>
          );
        })}
        <line class="cursor" x1={x(step + 0.5)} x2={x(step + 0.5)} y1={2} y2={height} />
        {['rebuilt', 'pruned'].map((event) => (
          <path
            key={event}
            class={event}
            d={steps
              .map((entry, i) => (eventOf(entry) === event ? `M${x(i + 0.5)} 2l4 4-4 4-4-4z` : ''))
              .join('')}
          />
        ))}
      </svg>
      <input
        type="range"
        aria-label="Step"
        min={1}
        max={steps.length}
        value={step + 1}
        aria-valuetext={`step ${step + 1} of ${steps.length}, ${spell(steps[step].example, spaced)}, ${eventOf(steps[step])}`}
        style={{
          left: `${(100 * x(0.5)) / width}%`,
          width: `calc(${(100 * (x(steps.length - 0.5) - x(0.5))) / width}% + 0.7rem)`,
        }}
        onInput={(event) => goTo(event.currentTarget.valueAsNumber - 1)}
      />
    </div>
  );
}

/**
 * @param {import('../view.js').ViewProps['run']} run
 * @param {number} step
 * @returns {Lane[]}
 */
function useLanes(run, step) {
  const errors = useErrors(run);
  const now = errors.at(step);
  const upTo = now ? ` up to length ${now.length}` : '';
  /**
   * @param {'missing' | 'surplus'} name
   * @param {string} meaning
   */
  const errorLane = (name, meaning) => ({
    name,
    meaning: `Strings${upTo} that ${meaning}, on a logarithmic scale`,
    values: errors.map((entry) => entry[name].count),
    isError: true,
    reach: upTo,
    atLeast: now?.exact === false,
    example: now?.[name].shortest.at(0),
  });
  const lanes = [
    errorLane('missing', 'the target has and the grammar lacks'),
    errorLane('surplus', 'the grammar has and the target lacks'),
    {
      name: 'productions',
      meaning: 'Productions of the grammar shown',
      values: run.steps.map((entry) => entry.productions),
    },
    {
      name: 'queries',
      meaning: 'Strings put to the oracle so far',
      values: run.steps.map((entry) => entry.queries),
    },
  ];
  return run.options.target === undefined ? lanes.slice(2) : lanes;
}

/**
 * @param {Lane} lane
 * @param {(index: number) => number} x
 */
function outline({ values, isError }, x) {
  const scaled = isError ? values.map(Math.log1p) : values;
  const top = scaled.reduce((a, b) => Math.max(a, b), 0) || 1;
  const corners = scaled.map((value, i) =>
    value === scaled[i - 1]
      ? ''
      : `H${x(i).toFixed(1)}V${((-value / top) * (LANE - 4)).toFixed(1)}`,
  );
  return `M${x(0)} 0${corners.join('')}H${x(values.length).toFixed(1)}V0z`;
}

/**
 * @param {Lane[]} lanes
 * @param {number} step
 */
function summary(lanes, step) {
  const values = lanes.map(({ name, values }) => `${name} ${values[step] ?? 'unknown'}`);
  return `Chart of the run. At step ${step + 1}: ${values.join(', ')}.`;
}
