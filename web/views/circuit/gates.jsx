import { useContext } from 'preact/hooks';
import { partAt } from '../../math/expression.jsx';
import { Spaced } from '../../math/notation.jsx';
import { spell } from '../../math/spelling.js';
import { wordClass } from '../../math/word.jsx';
import { Drawing } from '../drawing.jsx';
import { layOut } from './layout.js';

/** @import { Circuit, Gate } from 'exreg' */

const ROW = 34;
const COLUMN = 66;
const RADIUS = 10;
const MARGIN = 14;
const LETTER = 8.5;
const SIGNS = { and: '∧', or: '∨', not: '¬' };

/**
 * True is solid and false is hollow or dashed, so that colour is not needed to tell them apart.
 * @param {{ circuit: Circuit, point: (gate?: Gate) => void }} props
 */
export function Gates({ circuit, point }) {
  const { gates, value } = circuit;
  const spaced = useContext(Spaced);
  const { places, columns, rows } = layOut(gates);
  const longest = Math.max(1, ...gates.map(({ query }) => spell(query ?? '', spaced).length));
  const inputWidth = LETTER * longest + 64;
  /** Where a gate's output leaves it. @param {number} i */
  const at = (i) => ({
    x: MARGIN + inputWidth + COLUMN * places[i].column,
    y: MARGIN + ROW * (places[i].row + 0.25),
  });
  /** @param {boolean} truth */
  const wires = (truth) =>
    gates
      .flatMap(({ inputs }, i) =>
        inputs
          .filter((input) => gates[input].value === truth)
          .map((input) => {
            const [from, to] = [at(input), at(i)];
            const end = to.x - 2 * RADIUS;
            const bend = end - COLUMN / 3;
            return `M${from.x} ${from.y}H${end - COLUMN + 2 * RADIUS}C${bend} ${from.y} ${bend} ${to.y} ${end} ${to.y}`;
          }),
      )
      .join('');
  /** @param {string[]} words */
  const product = (words) =>
    words.map((word, i) => (
      <>
        {i > 0 && '·'}
        <tspan class={wordClass(word, spaced)}>{spell(word, spaced)}</tspan>
      </>
    ));
  const output = at(gates.length - 1);

  return (
    <Drawing
      name="circuit"
      description={`Circuit of ${gates.length} gates, whose output is ${value}`}
      width={MARGIN + inputWidth + COLUMN * columns}
      height={MARGIN + ROW * rows}
    >
      <path class="wires false" d={wires(false)} />
      <path class="wires true" d={wires(true)} />
      {gates.map((gate, i) => (
        <g
          key={i}
          class={`gate ${gate.value}`}
          transform={`translate(${at(i).x} ${at(i).y})`}
          onPointerEnter={() => point(gate)}
          onPointerLeave={() => point(undefined)}
        >
          {gate.kind === 'input' ? (
            <>
              <rect x={-inputWidth} y={-12} width={inputWidth} height={24} rx={2} />
              <text x={-inputWidth / 2} y={5}>
                {product(queried(circuit, gate))} {gate.value ? '∈' : '∉'}{' '}
                <tspan class="word">L</tspan>
              </text>
            </>
          ) : (
            <>
              <circle cx={-RADIUS} r={RADIUS} />
              <text class="sign" x={-RADIUS} y={4.5}>
                {gate.kind === 'constant' ? (gate.value ? '⊤' : '⊥') : SIGNS[gate.kind]}
              </text>
              <text class="about" x={-RADIUS} y={RADIUS + 10}>
                {product(gate.split ?? [gate.string])}
              </text>
            </>
          )}
        </g>
      ))}
      <text class="answer" x={output.x + 8} y={output.y + 5}>
        {String(value)}
      </text>
    </Drawing>
  );
}

/**
 * An input's string inside its context.
 * @param {Circuit} circuit
 * @param {Gate} gate
 */
function queried({ expression }, { path, string }) {
  const [, left, right] = /** @type {string[]} */ (partAt(expression, path));
  return [...(left ? [left] : []), string, ...(right ? [right] : [])];
}
