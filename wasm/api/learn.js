import { startRun } from './run.js';

/** @import { Run } from './run.js' */
/** @import { Options, Result } from './types/run.js' */

const MILLISECONDS_BETWEEN_PAUSES = 30;

/**
 * Steps a run until it is done, pausing now and then so that timers, events and signals get through.
 * @param {Run} run
 */
export async function finish(run) {
  let paused = performance.now();
  while (!run.done) {
    run.step();
    if (!run.done && performance.now() - paused > MILLISECONDS_BETWEEN_PAUSES) {
      await new Promise((resume) => setTimeout(resume));
      paused = performance.now();
    }
  }
}

/**
 * Learns a grammar. With a target, runs until settled or out of budget; with `examples`, takes them
 * in order.
 * @param {Options} options
 * @returns {Promise<Result>}
 */
export async function learn(options) {
  const run = await startRun(options);
  try {
    await finish(run);
    return run.result();
  } finally {
    run.close();
  }
}
