import { checkExpressions, findExpressions, testProperties } from 'exreg';
import { catalogue } from '../../web/catalogue/index.js';
import { timed } from './harness.js';

export const title = 'the workbench on the papers’ grammars';

const IDS = ['example-1', 'theorem-8', 'theorem-9', 'theorem-10', 'section-5', 'talk-l'];

export const cases = Object.fromEntries(
  catalogue
    .filter(({ id }) => IDS.includes(id))
    .flatMap(({ id, options: { target, class: name }, workbench: [{ grammar, expressions }] }) => [
      [`check ${id}`, () => expectYes(() => checkExpressions({ target, grammar, expressions }))],
      [`find ${id}`, () => expectYes(() => findExpressions({ target, grammar, class: name }))],
      [
        `properties ${id}`,
        async () => {
          const { context } = await timed(() => testProperties({ grammar }));
          return { 'very weak FCP': context.veryWeak.finding };
        },
      ],
    ]),
);

async function expectYes(ask) {
  const { holds, found, summary } = await timed(ask);
  if (!holds && !found) throw new Error(summary);
  return {};
}
