import assert from 'node:assert';
import { learn, readTarget, startRun } from 'exreg';
import { paperLanguages, textbookLanguages } from '../api/languages.js';
import { forEach, timed } from './harness.js';

export const title =
  'the literal engines: whole runs, and one update as the data grows (Theorem 7)';

const ENGINES = { literal: { k: 3, r: 1 }, dual: { k: 2, r: 1 }, primal: { k: 2, r: 1 } };
const EXAMPLE_1 = {
  target: paperLanguages['Example 1'].target,
  engine: 'literal',
  class: 'boolean',
  k: 4,
  r: 1,
};

const pair = (n) => 'a'.repeat(n) + 'b'.repeat(n);

/** Times the step that takes the last of the examples. */
async function update(options, examples, rebuilds) {
  const run = await startRun({ ...options, examples, budget: { work: 1e11 } });
  for (let i = 1; i < examples.length; i++) run.step();
  const queriesBefore = run.history.at(-1)?.queries ?? 0;
  // The run still has an example to take, so no verdict is timed with the step.
  const [step] = await timed(() => run.step(examples.at(-1)));
  assert.equal(step.rebuilt, rebuilds);
  const { nonterminals, candidates } = run.counts(examples.length - 1);
  const symbols = examples.join('').length;
  return { symbols, nonterminals, candidates, queries: step.queries - queriesBefore };
}

async function converge(options) {
  const { settled, history, queries } = await timed(() => learn(options));
  assert(settled);
  const { nonterminals, candidates } = history.at(-1);
  return { examples: history.length, nonterminals, candidates, queries };
}

async function lastPage(stepsBack) {
  const { members } = await readTarget(EXAMPLE_1.target, { members: 40 });
  const run = await startRun({ ...EXAMPLE_1, examples: members });
  while (!run.done) run.step();
  const step = members.length - 1 - stepsBack;
  const { candidates } = run.counts(step);
  const page = await timed(() => run.candidates(step, { offset: Number(candidates) - 50 }));
  assert.equal(page.candidates.length, 50);
  return { candidates };
}

export const cases = {
  'literal: Example 1, boolean, k = 4, r = 1': () => converge(EXAMPLE_1),
  ...forEach({ 'last page of the last step': 0, 'last page of an earlier step': 10 }, lastPage),
};

for (const [engine, bounds] of Object.entries(ENGINES)) {
  for (const name of ['aⁿbⁿ', 'Dyck', 'palindromes']) {
    cases[`${engine}: ${name}`] = () => converge({ target: textbookLanguages[name], engine });
  }
  const options = { target: textbookLanguages.aⁿbⁿ, engine, ...bounds };
  for (const n of [1, 2, 4, 6]) {
    cases[`${engine}: rebuild on aⁿbⁿ, n = ${n}`] = () => update(options, [pair(n)], true);
  }
  for (const n of [8, 16, 32, 64, 128]) {
    cases[`${engine}: prune on aⁿbⁿ, n = ${n}`] = () => update(options, ['ab', pair(n)], false);
  }
}
