import { startRun } from 'exreg';
import { expect, test } from 'vitest';
import { CLASSES, ENGINES, ORDERS } from '../../wasm/api/names.js';

test.each([
  ['class', CLASSES],
  ['engine', ENGINES],
  ['order', ORDERS],
])('JavaScript offers the same choice of %s as the core', async (option, names) => {
  await expect(startRun({ target: 'S -> a', [option]: 'none' })).rejects.toThrow(
    `must be one of ${names.join(', ')}.`,
  );
});
