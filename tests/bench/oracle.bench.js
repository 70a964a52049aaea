import { learn, readTarget } from 'exreg';
import { paperLanguages } from '../api/languages.js';
import { atTwoSizes, timed } from './harness.js';

export const title = 'from a JavaScript oracle and the first 50 strings, or the first 500';

export const cases = Object.assign(
  {},
  ...Object.entries(paperLanguages).map(([name, { target, contains, class: needed }]) =>
    atTwoSizes(name, 50, async (members) => {
      const examples = (await readTarget(target, { members })).members;
      const options = { oracle: contains, examples, class: needed === 'pump' ? 'pump' : 'exreg' };
      const { queries, grammar } = await timed(() => learn(options));
      return { queries, productions: grammar.productions.length };
    }),
  ),
);
