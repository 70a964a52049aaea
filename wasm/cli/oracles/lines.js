import { createSyncFn } from 'synckit';

/**
 * Keeps one command running for all queries. The learner cannot wait for a promise, so a worker
 * thread talks to the command while this one blocks.
 * @param {string} command
 * @param {number} seconds
 * @returns {import('./index.js').Oracle}
 */
export function linesOracle(command, seconds) {
  const ask = createSyncFn(new URL('./lines-worker.js', import.meta.url));
  return (string) => ask(command, seconds, string);
}
