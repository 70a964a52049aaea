import { useEffect, useMemo, useState } from 'preact/hooks';

/** @typedef {Error & { line?: number, column?: number, field?: string }} Problem */

/**
 * @template T
 * @typedef {object} Answer
 * @property {T} [value] the latest value, which stays while the next one is worked out
 * @property {Problem} [error] why the latest question had no value
 * @property {boolean} pending whether `value` and `error` belong to an earlier question
 */

/**
 * Asks again whenever `inputs` change, and aborts the question before.
 * @template T
 * @param {(signal: AbortSignal) => Promise<T> | T} ask
 * @param {unknown[]} inputs
 * @returns {Answer<T>}
 */
export function useAnswer(ask, inputs) {
  const question = useMemo(() => new AbortController(), inputs);
  const [answer, setAnswer] = useState(
    /** @type {{ to?: AbortController, value?: T, error?: Problem }} */ ({}),
  );

  useEffect(() => {
    const { signal } = question;
    (async () => ask(signal))().then(
      (value) => signal.aborted || setAnswer({ to: question, value }),
      (error) => signal.aborted || setAnswer({ to: question, error }),
    );
    return () => question.abort();
  }, [question]);

  return { value: answer.value, error: answer.error, pending: answer.to !== question };
}

const TYPING_PAUSE_MS = 250;

/**
 * The value as it was when the user last paused.
 * @template T
 * @param {T} value
 * @returns {T}
 */
export function usePaused(value) {
  const [paused, setPaused] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setPaused(value), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return paused;
}

/**
 * The value at once or, while the user is in a text field, after a pause.
 * @template T
 * @param {T} value
 * @returns {T}
 */
export function useTyped(value) {
  const paused = usePaused(value);
  return document.activeElement?.matches('textarea, input:not([type="file"])') ? paused : value;
}
