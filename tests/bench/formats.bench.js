import { accepts, finish, startRun } from 'exreg';
import { catalogue } from '../../web/catalogue/index.js';
import { oracles } from '../../web/catalogue/oracles.js';
import { atTwoSizes, timed } from './harness.js';

export const title = 'JSON from JSON.parse; recall is on 300 random documents that it did not see';

/** A document of at least `length` symbols, all of which are in the demo's examples. */
function randomDocument(length, below) {
  const pick = (items) => items[below(items.length)];
  const some = (make) => Array.from({ length: below(4) }, make);
  const string = () => some(() => pick([...'abcefklnrstuy 0123456789:,"\\\n'])).join('');
  const value = (depth) =>
    pick([
      () => pick([null, true, false]),
      () => (below(2000) - 1000) * pick([1, 0.125, 1e-9, 1e30]),
      string,
      () => (depth > 0 ? some(() => value(depth - 1)) : []),
      () => (depth > 0 ? Object.fromEntries(some(() => [string(), value(depth - 1)])) : {}),
    ])();
  let document = value(3);
  while (JSON.stringify(document).length < length) document = [document, value(3)];
  return JSON.stringify(document, null, below(4) === 0 ? 1 : 0);
}

function randomDocuments(count, length, seed) {
  let state = seed;
  const below = (bound) => {
    state = (state * 48271) % 2147483647;
    return state % bound;
  };
  return Array.from({ length: count }, () => randomDocument(length, below));
}

async function measure(examples) {
  const run = await timed(async () => {
    const started = await startRun({ oracle: oracles.json, examples, class: 'pump' });
    await finish(started);
    return started;
  });
  const derived = await accepts(await run.export('text'), randomDocuments(300, 0, 7));
  return { queries: run.result().queries, recall: derived.filter(Boolean).length / derived.length };
}

const demo = catalogue.find(({ id }) => id === 'json').options.examples;

export const cases = {
  "the demo's examples": () => measure(demo),
  ...atTwoSizes('30 random documents, 30 symbols or more', 30, (length) =>
    measure(randomDocuments(30, length, 1)),
  ),
};
