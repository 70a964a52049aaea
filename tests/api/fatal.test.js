import { startRun } from 'exreg';
import { expect, test } from 'vitest';
import { load } from '#load';
import { callIn } from '../../wasm/api/core.js';
import { isFatal } from '../../web/worker/fatal.js';

function thrownBy(act) {
  try {
    act();
  } catch (error) {
    return error;
  }
  throw new Error('nothing was thrown');
}

const overflow = () => 1 + overflow();

test.each([
  ['a full stack', overflow, /call stack/],
  ['a full memory', () => new ArrayBuffer(2 ** 52), /allocation failed/],
  // Firefox throws this string.
  ['a failure that is no Error', () => (function* () {})().throw('out of memory'), /out of memory/],
])('%s in the middle of C++ ends the worker', async (_, fail, message) => {
  // Only C++ reads a field that is not enumerable.
  const args = Object.defineProperty({}, 'target', { get: fail });
  const compiled = await load();
  const error = thrownBy(() => callIn(compiled, 'readTarget', args));
  expect(error.message).toMatch(message);
  expect(isFatal(error)).toBe(true);
});

test('an ordinary RangeError does not, nor does bad input', async () => {
  const run = await startRun({ target: 'S -> a' });
  const error = thrownBy(() => run.counts(7));
  expect(error).toBeInstanceOf(RangeError);
  expect(isFatal(error)).toBe(false);
  expect(isFatal(thrownBy(() => run.hypothesis(7)))).toBe(false);
});
