/** @import { Options, Progress } from './types/run.js' */

/**
 * The caller's functions, made safe to call from C++. A JavaScript exception would pass through C++
 * without running its handlers, so it is kept here and thrown again once C++ has returned.
 */
export class Callbacks {
  #options;
  /** @type {{ error: unknown } | undefined} */
  #failure;
  #busy = false;

  /** @param {Options} options */
  constructor(options) {
    this.#options = options;
  }

  /**
   * @param {string} string
   * @returns {boolean | undefined} undefined stops the run
   */
  oracle = (string) => {
    try {
      const answer = this.#options.oracle?.(string);
      if (answer instanceof Promise) {
        answer.catch(() => {});
        throw new TypeError('it returned a promise, but must answer at once');
      }
      return Boolean(answer);
    } catch (cause) {
      const why = cause instanceof Error ? cause.message : String(cause);
      const message = `The oracle failed on ${JSON.stringify(string)}: ${why}`;
      this.#failure = { error: new Error(message, { cause }) };
      return undefined;
    }
  };

  /**
   * @param {Progress} progress
   * @returns {boolean} false stops the run
   */
  progress = (progress) => {
    try {
      this.#options.onProgress?.(progress);
      this.#options.signal?.throwIfAborted();
      return true;
    } catch (error) {
      this.#failure = { error };
      return false;
    }
  };

  /**
   * Makes a call into C++ that may call back.
   * @template T
   * @param {() => T} call
   */
  during(call) {
    if (this.#busy) throw new Error('A run cannot be used from its own oracle or onProgress.');
    this.#busy = true;
    try {
      return call();
    } catch (error) {
      throw this.#failure ? this.#failure.error : error;
    } finally {
      this.#busy = false;
      this.#failure = undefined;
    }
  }
}
