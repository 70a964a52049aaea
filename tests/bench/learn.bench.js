import assert from 'node:assert';
import { learn } from 'exreg';
import { paperLanguages, textbookLanguages } from '../api/languages.js';
import { forEach, timed } from './harness.js';

export const title = 'from a definition to a settled grammar, verdict included, on a cold module';

async function measure(options, settles = true) {
  const { settled, reason, examples, queries, grammar } = await timed(() => learn(options));
  assert.equal(settled, settles, reason);
  return { examples: examples.length, queries, productions: grammar.productions.length };
}

const outside = Object.entries(paperLanguages)
  .filter(([, language]) => language.outside)
  .map(([name, { target, outside }]) => [
    `${name}, outside ${outside}`,
    { target, class: outside },
  ]);

export const cases = {
  ...forEach(paperLanguages, ({ target, class: needed }) =>
    measure({ target, class: needed === 'pump' ? 'pump' : 'exreg' }),
  ),
  ...forEach(textbookLanguages, (target) => measure({ target })),
  ...forEach(Object.fromEntries(outside), (options) => measure(options, false)),
  'aⁿbⁿcⁿ, not context-free': () => measure({ target: '{ a^n b^n c^n }' }, false),
};
