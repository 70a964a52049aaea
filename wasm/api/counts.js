import { callNow } from './core.js';

/** @import { Counts, Settings, Step } from './types/run.js' */

/**
 * A history with its counts. A literal engine has them already. For the guided engine they can cost
 * more than the run did, so each entry computes its own when they are first read.
 * @param {Step[]} steps
 * @param {Counts[] | null} literalCounts
 * @param {Settings & { alphabet: number[], examples: number[][] }} data in the core's symbol numbers
 * @returns {(Step & Counts)[]}
 */
export function withCounts(steps, literalCounts, data) {
  return steps.map((step, i) => {
    if (literalCounts) return { ...step, ...literalCounts[i] };
    /** @type {Counts | undefined} */
    let known;
    const counts = () => {
      known ??= callNow('countCandidates', { ...data, examples: data.examples.slice(0, i + 1) });
      return /** @type {Counts} */ (known);
    };
    return {
      ...step,
      get nonterminals() {
        return counts().nonterminals;
      },
      get candidates() {
        return counts().candidates;
      },
      valid: null,
    };
  });
}
