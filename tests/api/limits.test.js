import { readFileSync } from 'node:fs';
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
