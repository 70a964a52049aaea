// Which strings are in which sets: as plots on a plane, or as a table.

import '../../views/table.css';
import { useState } from 'preact/hooks';
import { Expression } from '../../math/expression.jsx';
import { Name } from '../../math/notation.jsx';
import { Word } from '../../math/word.jsx';
import { TextField } from '../../ui/fields.jsx';
import { Problem } from '../../ui/problem.jsx';
import { Scroller } from '../../ui/scroller.jsx';
import { EXPRESSION_SYMBOLS } from '../../ui/symbols.jsx';
import { useAnswer, useTyped } from '../../ui/use-answer.js';
import { call } from '../../worker/client.js';
import { Formula } from '../formula.jsx';
import { Plot } from './plot.jsx';

/** @import { ViewProps } from '../../views/view.js' */
/** @typedef {{ name?: string, expression: import('exreg').Expression, holds: boolean[] }} Found */

/**
 * The last set is the scene's expression, which the reader may change.
 * @param {Pick<ViewProps, 'scene' | 'update'> & { declared: import('../read-figure.js').Case }} props
 */
export function Sets({ declared: { sets, plane, strings: listed }, scene, update }) {
  const strings = plane?.rows.flat() ?? listed;
  const last = sets[sets.length - 1];
  const typed = useTyped(scene.expression).trim() || last.text;

  /**
   * @param {import('../read-figure.js').DeclaredSet} set
   * @param {AbortSignal} signal
   * @returns {Promise<Found>}
   */
  const find = async ({ name, text }, signal) => ({
    name,
    ...(await call('members', [{ target: scene.target, expression: text, strings }], signal)),
  });
  const fixed = useAnswer((signal) => Promise.all(sets.map((set) => find(set, signal))), []);
  const own = useAnswer(
    (signal) => (typed === last.text ? undefined : find({ text: typed }, signal)),
    [typed],
  );
  const found = own.value ? fixed.value?.with(-1, own.value) : fixed.value;

  return (
    <div class="stack" aria-busy={fixed.pending || own.pending}>
      {plane ? (
        <Plots plane={plane} found={found ?? []} />
      ) : (
        found && <Table strings={strings} found={found} />
      )}
      <div class="own-set">
        <TextField
          label="Last set"
          value={scene.expression}
          placeholder={last.text}
          symbols={EXPRESSION_SYMBOLS}
          invalid={Boolean(own.error)}
          onChange={(expression) => update({ expression })}
        />
      </div>
      <Problem error={fixed.error ?? own.error} />
    </div>
  );
}

/** @param {{ set: Found }} props */
function Title({ set: { name, expression } }) {
  return (
    <>
      {name && (
        <>
          <Name name={name} /> ={' '}
        </>
      )}
      <Expression expression={expression} />
    </>
  );
}

/** @param {{ plane: import('./plane.js').Plane, found: Found[] }} props */
function Plots({ plane, found }) {
  const [pointed, point] = useState(/** @type {string | undefined} */ (undefined));
  const index = pointed === undefined ? -1 : plane.rows.flat().indexOf(pointed);
  return (
    <div class="plots">
      {found.map((set, i) => (
        <div key={i}>
          <p>
            <Title set={set} />
          </p>
          <Plot plane={plane} holds={set.holds} pointed={pointed} point={point} />
          <p class="caption">
            {pointed === undefined ? (
              <>
                among the strings <Formula text={plane.pattern.replaceAll(' ', '')} />
              </>
            ) : (
              <>
                {set.holds[index] ? 'has' : 'lacks'} <Word word={pointed} />
              </>
            )}
          </p>
        </div>
      ))}
    </div>
  );
}

/** @param {{ strings: string[], found: Found[] }} props */
function Table({ strings, found }) {
  return (
    <Scroller label="Table of sets against strings" class="observations memberships">
      <table>
        <thead>
          <tr>
            <td />
            {strings.map((word) => (
              <th key={word} scope="col">
                <Word word={word} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {found.map((set, i) => (
            <tr key={i}>
              <th scope="row">
                <Title set={set} />
              </th>
              {set.holds.map((holds, j) => (
                <td key={j}>{holds ? '•' : ''}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}
