// A benchmark is a file NAME.bench.js that exports:
//
//   title   what it measures
//   needs   optional: 'site' (dist/site) or 'native' (build/native), to be built first
//   cases   { 'name': async () => figures }
//
// Each case runs in a fresh process with the module loaded. It wraps the part that counts in
// `timed`, which gives the columns for time and memory, and returns any other figures. A case that
// throws fails the command, so check that the answer is right.

import { call } from '../../wasm/api/core.js';

const MEGABYTE = 2 ** 20;

/** The figures of the last `timed`. */
export const measured = {};

export async function timed(task) {
  const cpuBefore = process.cpuUsage();
  const began = performance.now();
  const result = await task();
  const ms = performance.now() - began;
  const { user, system } = process.cpuUsage(cpuBefore);
  Object.assign(measured, {
    ms,
    'cpu ms': (user + system) / 1000,
    'wasm MB': (await call('memory', {})).size / MEGABYTE,
    'process MB': (process.resourceUsage().maxRSS * 1024) / MEGABYTE,
  });
  return result;
}

/** Cases for `measure(size)` and `measure(10 * size)`. The table shows the ratio of their times. */
export function atTwoSizes(name, size, measure) {
  return { [name]: () => measure(size), [`${name} ×10`]: () => measure(10 * size) };
}

/** One case for each entry of `inputs`. */
export function forEach(inputs, measure) {
  return Object.fromEntries(
    Object.entries(inputs).map(([name, input]) => [name, () => measure(input)]),
  );
}
