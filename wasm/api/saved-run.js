// A run as a file. Runs are deterministic, so the options and the examples are enough to replay one.

import { plainOptions } from './options.js';
import { FILES, readStored, stamped } from './stored.js';

/** @import { Run } from './run.js' */
/** @import { Options, SavedRun } from './types/run.js' */

/**
 * @param {Run} run
 * @param {Options} given
 */
export function writeRun(run, given) {
  const taken = run.history.filter((step) => !step.found).map((step) => step.example);
  const { target, examples } = given;
  const source = examples ? { examples: taken } : { first: taken };
  const options = { target, ...run.settings, ...source };
  const result = { ...run.result(), history: run.history };
  return `${JSON.stringify(stamped({ options, result }, FILES.run))}\n`;
}

/**
 * Opens a file written by `run.export('run')`.
 * @param {string} text
 * @returns {Promise<SavedRun>}
 */
export async function readRun(text) {
  const file = readStored(text, FILES.run);
  if (!file.options || !Array.isArray(file.result?.history)) {
    throw new Error('This saved run is damaged: its options or result are missing.');
  }
  // A file holds no function, so a stand-in takes the oracle's place while the options are checked.
  const oracle = file.options.target === undefined ? () => false : undefined;
  try {
    return { options: await plainOptions({ ...file.options, oracle }), result: file.result };
  } catch (cause) {
    throw new Error(`This saved run is damaged: ${/** @type {Error} */ (cause).message}`, {
      cause,
    });
  }
}
