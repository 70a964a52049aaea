import assert from 'node:assert';
import { compare, finish, readTarget, startRun } from 'exreg';
import { paperLanguages } from '../api/languages.js';
import { atTwoSizes, timed } from './harness.js';

export const title = "questions about a run on Theorem 8's language with 60 examples, or 600";

const { target } = paperLanguages['Theorem 8'];

const everyStep = (method) => (run) => run.history.map((_, step) => run[method](step));
const QUESTIONS = {
  'every hypothesis': everyStep('hypothesis'),
  'every explanation': everyStep('explain'),
  'errors of every step': everyStep('errors'),
  'counts of every step': everyStep('counts'),
  'a page of candidates': (run, step) => run.candidates(step),
  'why not this one': (run, step) => run.judge(step, 'S -> aSb'),
  'members of an expression': (run, step) => run.describe(step, '(,)< & (~(,b)<)*'),
  table: (run, step) => run.table(step),
  'a parse tree': (run, step) => run.tryString(step, `${'ab'.repeat(step)}a`),
  CSV: (run) => run.export('csv'),
  'saved run': (run) => run.export('run'),
};

export const cases = Object.assign(
  {},
  ...Object.entries(QUESTIONS).map(([name, ask]) =>
    atTwoSizes(name, 60, async (members) => {
      const run = await startRun({
        target,
        examples: (await readTarget(target, { members })).members,
      });
      await finish(run);
      await timed(() => ask(run, run.history.length - 1));
    }),
  ),
  atTwoSizes('compare, differing first at n = 30', 30, async (n) => {
    const { surplus } = await timed(() => compare(`{ a^n b^n | n != ${n} }`, 'S -> aSb | ε'));
    assert.equal(surplus.length, 2 * n);
  }),
);
