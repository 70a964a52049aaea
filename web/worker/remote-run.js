import { GRACE_MS, Lane } from './lane.js';

/** @import { Progress, Run, Settings, Step, Verdict } from 'exreg' */
/** @import { Advance, RunOptions } from './held-run.js' */

/** @typedef {{ [Name in keyof Run]: Run[Name] extends Function ? Name : never }[keyof Run]} Method */

let runsStarted = 0;

/** The page's side of a run that lives in a worker. It starts learning at once. */
export class RemoteRun {
  /** @type {'running' | 'stopped' | 'failed' | 'done'} */
  status = 'running';
  /** Replaced, never changed, when steps arrive. @type {Step[]} */
  steps = [];
  spaced = false;
  /** Known from the first answer on. @type {Settings | undefined} */
  settings;
  /** Once done. @type {Verdict | undefined} */
  verdict;
  /** Once failed. @type {Error | undefined} */
  error;
  /** During a long step. @type {Progress | undefined} */
  progress;

  #id = ++runsStarted;
  #onChange;
  #closed = false;
  #learning = new AbortController();
  #lane = new Lane((progress) => this.#set({ progress }));
  // Ending the worker costs a replay, so an unwanted answer is waited for about as long as that.
  #replayMs = GRACE_MS;

  /**
   * @param {RunOptions} options
   * @param {() => void} onChange called after any of the fields above has changed
   */
  constructor(options, onChange) {
    this.options = options;
    this.#onChange = onChange;
    this.#learn();
  }

  /**
   * Calls a method of the package's `Run`.
   * @template {Method} Name
   * @param {Name} name
   * @param {Parameters<Run[Name]>} args
   * @param {AbortSignal} [signal]
   * @returns {Promise<Awaited<ReturnType<Run[Name]>>>}
   */
  ask(name, args, signal) {
    const reply = this.#lane.send({ name, args, run: this.#state() }, signal, this.#replayMs);
    if (this.#closed) this.#lane.release();
    return reply;
  }

  /** The steps so far can still be inspected. */
  stop() {
    this.#learning.abort();
    if (this.status === 'running') this.#set({ status: 'stopped' });
  }

  /** Carries on after a stop or a failure. */
  resume() {
    this.#set({ status: 'running', error: undefined });
    this.#learn();
  }

  /** Gives up the worker. A later question borrows one. */
  close() {
    this.#closed = true;
    this.#onChange = () => {};
    this.stop();
    this.#lane.release();
  }

  async #learn() {
    this.#learning = new AbortController();
    const { signal } = this.#learning;
    try {
      while (this.status === 'running') {
        const began = performance.now();
        const request = { name: 'advance', args: [], run: this.#state() };
        /** @type {Advance} */
        const { steps, failure, ...known } = await this.#lane.send(request, signal);
        signal.throwIfAborted();
        this.#replayMs += performance.now() - began;
        const status = known.verdict ? 'done' : 'running';
        this.#set({ ...known, steps: this.steps.concat(steps), status, progress: undefined });
        if (failure) throw new Error(failure);
        // The worker answers nothing during a step, so the views ask their questions first.
        if (status === 'running') await this.#lane.lull();
      }
    } catch (error) {
      if (!signal.aborted) this.#set({ status: 'failed', error: /** @type {Error} */ (error) });
    }
  }

  #state() {
    return { id: this.#id, options: this.options, steps: this.steps.length };
  }

  /** @param {Partial<RemoteRun>} fields */
  #set(fields) {
    Object.assign(this, fields);
    this.#onChange();
  }
}
