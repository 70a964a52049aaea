import { accepts, finish, startRun } from 'exreg';
import { expect, test } from 'vitest';
import { catalogue } from '../../web/catalogue/index.js';
import { oracles } from '../../web/catalogue/oracles.js';

test('the JSON demo learns a grammar that agrees with JSON.parse on texts it never saw', async () => {
  const { examples, class: className } = catalogue.find(({ id }) => id === 'json').options;
  const run = await startRun({ oracle: oracles.json, examples, class: className });
  await finish(run);

  const documents = [
    '{"a":true,"b":null,"c":[1,{"k":-20.75e+3}]}',
    '[ "a\\u12ab\\n" ,\n\t{ "key" : [ ] , "": { } } , 0.001 ]',
    ' true ',
  ];
  const withOneSymbolLess = (x) => [...x].map((_, i) => x.slice(0, i) + x.slice(i + 1));
  const texts = [...documents, ...documents.flatMap(withOneSymbolLess)];
  expect(await accepts(await run.export('text'), texts)).toEqual(texts.map(oracles.json));
}, 120_000);
