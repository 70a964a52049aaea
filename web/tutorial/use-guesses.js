// A reader's guesses are kept with the browser's history entry, so that a reload or a visit to the
// playground loses none, while a fresh visit to a lesson starts afresh.

import { useState } from 'preact/hooks';

/** @typedef {{ guesses?: Record<number, number>, leftAt?: number }} Visit */

/** @returns {Visit} */
function visit() {
  return history.state?.lesson ?? {};
}

/** @param {Visit} changes */
function note(changes) {
  history.replaceState({ lesson: { ...visit(), ...changes } }, '');
}

/** Figures are known by their numbers, and guesses are indices of choices. */
export function useGuesses() {
  const [guesses, setGuesses] = useState(visit().guesses ?? {});
  return {
    guesses,
    /** @param {Record<number, number>} more */
    guess(more) {
      note({ guesses: { ...guesses, ...more } });
      setGuesses({ ...guesses, ...more });
    },
    /** The figure that the reader last used. */
    leftAt: visit().leftAt,
    /** @param {number} leftAt */
    use: (leftAt) => leftAt !== visit().leftAt && note({ leftAt }),
  };
}
