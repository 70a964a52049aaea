import { readFileSync } from 'node:fs';
import { readTarget } from 'exreg';
import { expect, test } from 'vitest';

test('the manual states every limit', () => {
  const header = readFileSync('core/support/limits.h', 'utf8');
  const stated = [...header.matchAll(/Limit k\w+\{\s*([\d']+),\s*"([^"]+)"/g)].map(
    ([, most, what]) => `| ${Number(most.replaceAll("'", '')).toLocaleString('en')} | ${what} |`,
  );
  expect(stated).toContain('| 200 | levels of nesting |');
  const manual = readFileSync('docs/notation.md', 'utf8').split('\n');
  expect(stated.filter((row) => !manual.includes(row))).toEqual([]);
});

// JFLAP's XML is parsed in JavaScript, before the core can measure it.
test('a JFLAP file has the limit of any other text', async () => {
  const padding = ' '.repeat(2_000_000);
  const refusal = (text) => readTarget(text).catch(({ message }) => message);
  const limit = await refusal(`S -> a${padding}`);
  expect(limit).toMatch(/too large/);
  expect(await refusal(`<structure>${padding}</structure>`)).toBe(limit);
  expect(await refusal(`<structure>${'é'.repeat(1_000_000)}</structure>`)).toBe(limit);
});
