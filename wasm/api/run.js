import { Callbacks } from './callbacks.js';
import { call, callNow } from './core.js';
import { withCounts } from './counts.js';
import { toJflap } from './jflap.js';
import { plainOptions } from './options.js';
import { writeRun } from './saved-run.js';

/** @import { Expression, GrammarFormat, Meaning } from './types/grammar.js' */
/** @import * as Views from './types/inspection.js' */
/** @import { Counts, Options, Result, Settings, Step, Verdict } from './types/run.js' */

/** @typedef {{ delete(): void }} Handle */

const unreachableRuns = new FinalizationRegistry((/** @type {Handle} */ handle) => handle.delete());

/**
 * A learner and its source of examples, advanced one example at a time. Steps are indices into
 * `history`. Only `step` changes a run: all else puts its queries to a separate oracle.
 */
export class Run {
  /** @type {Handle | undefined} */
  #handle;
  #callbacks;
  #options;
  #plainOptions;
  /** @type {Step[]} */
  history = [];
  /** The run has settled, or has run out of examples or budget. */
  done = false;

  /**
   * Use `startRun`.
   * @param {{ handle: Handle, settings: Settings, spaced: boolean }} started
   * @param {Callbacks} callbacks
   * @param {Options} options
   * @param {Options} plain
   */
  constructor({ handle, settings, spaced }, callbacks, options, plain) {
    this.#handle = handle;
    this.#callbacks = callbacks;
    this.#options = options;
    this.#plainOptions = plain;
    this.settings = settings;
    /** Strings have spaces between their symbols. */
    this.spaced = spaced;
    unreachableRuns.register(this, handle, this);
  }

  /**
   * @param {string} name
   * @param {object} [args]
   */
  #call(name, args) {
    if (!this.#handle) throw new Error('This run is closed.');
    return this.#callbacks.during(() => callNow(name, { ...args, run: this.#handle }));
  }

  /**
   * Takes the next example, or this one. A run that is done still takes one's own examples.
   * @param {string} [example]
   * @returns {Step[]} the new entries of the history
   */
  step(example) {
    this.#options.signal?.throwIfAborted();
    const from = this.history.length;
    const { steps, done } = this.#call('step', { example, from });
    this.history.push(...steps);
    this.done = done;
    for (let i = from; i < this.history.length; i++) this.#options.onStep?.(this.history[i], i);
    return steps;
  }

  /** @returns {Verdict} on the latest hypothesis */
  verdict() {
    return this.#call('verdict');
  }

  /** @returns {Result} which stays usable after the run is closed */
  result() {
    const { literalCounts, alphabet, examples, ...learned } = this.#call('result');
    const history = withCounts(this.history, literalCounts, {
      ...this.settings,
      alphabet,
      examples,
    });
    return {
      examples: history.map((step) => step.example),
      ...learned,
      ...this.verdict(),
      history,
    };
  }

  /**
   * @param {number} step
   * @returns {Counts}
   */
  counts(step) {
    return this.#call('counts', { step });
  }

  /**
   * @param {number} step
   * @returns {Views.Hypothesis}
   */
  hypothesis(step) {
    return this.#call('hypothesis', { step });
  }

  /**
   * Why a step happened, and how the grammar changed.
   * @param {number} step
   * @returns {Views.Explanation}
   */
  explain(step) {
    return this.#call('explain', { step });
  }

  /**
   * @param {number} step
   * @returns {Views.Errors}
   */
  errors(step) {
    return this.#call('errors', { step });
  }

  /**
   * @param {number} step
   * @param {Views.CandidateFilter} [filter]
   * @returns {Views.CandidatePage}
   */
  candidates(step, filter) {
    return this.#call('candidates', { ...filter, step });
  }

  /**
   * "Why not this one?"
   * @param {number} step
   * @param {string} production over the step's nonterminals, such as `S -> aSb`
   * @returns {Views.Candidate & { sentence: string }}
   */
  judge(step, production) {
    return this.#call('judge', { step, production });
  }

  /**
   * The shortest members and non-members of any expression or subexpression.
   * @param {number} step
   * @param {Meaning | string} expression as data or as text
   * @param {number} [count] of each
   * @returns {Views.Members & Views.Description}
   */
  describe(step, expression, count = 6) {
    return this.#call('describe', { step, expression, count });
  }

  /**
   * @param {number} step
   * @param {{ contexts?: number, substrings?: number }} [size] at most; default 40 of each
   * @returns {Views.Table}
   */
  table(step, { contexts = 40, substrings = 40 } = {}) {
    return this.#call('table', { step, contexts, substrings });
  }

  /**
   * @param {number} step
   * @param {string} string
   * @returns {Views.Trial}
   */
  tryString(step, string) {
    return this.#call('tryString', { step, string });
  }

  /**
   * The Boolean circuit that decides whether a string is in an expression's set.
   * @param {Expression | string} expression as data or as text
   * @param {string} string
   */
  circuit(expression, string) {
    return this.#call('circuit', { expression, string });
  }

  /**
   * A step's grammar, the history as CSV, or the whole run as a file for `readRun`.
   * @param {GrammarFormat | 'csv' | 'run'} format
   * @param {number} [step] default: the last
   * @returns {Promise<string>}
   */
  async export(format, step) {
    if (format === 'run') return writeRun(this, this.#plainOptions);
    if (format === 'csv') return this.#call('historyCsv');
    const written = this.#call('writeHypothesis', { step, format });
    return format === 'jflap' ? toJflap(written) : written;
  }

  /** Gives the run's memory back now. Otherwise the garbage collector does. */
  close() {
    this.#callbacks.during(() => this.#handle?.delete());
    this.#handle = undefined;
    unreachableRuns.unregister(this);
  }
}

/**
 * A run that has not taken an example yet.
 * @param {Options} options
 * @returns {Promise<Run>}
 */
export async function startRun(options) {
  const plain = await plainOptions(options);
  const callbacks = new Callbacks(options);
  const oracle = options.oracle && callbacks.oracle;
  const started = await call('startRun', { ...plain, oracle, progress: callbacks.progress });
  return new Run(started, callbacks, options, plain);
}
