import { returnConnection, takeConnection } from './pool.js';

// About what it costs to start a new worker.
export const GRACE_MS = 300;
// Long enough for a view to be drawn, and to ask what it needs next.
const LULL_MS = 35;
const LULL_ROUNDS = 3;

/** Requests that share a worker, answered in order. If the worker ends, the next gets a new one. */
export class Lane {
  /** @type {import('./pool.js').Connection | undefined} */
  #connection;
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();
  #onProgress;

  /** @param {(progress: import('exreg').Progress) => void} [onProgress] */
  constructor(onProgress) {
    this.#onProgress = onProgress;
  }

  /**
   * @param {import('./worker.js').Request} request
   * @param {AbortSignal} [signal] drops the request if it is waiting, and ends it if it is running
   * @param {number} [grace] an aborted request may finish within this time, which spares its worker
   * @returns {Promise<any>}
   */
  send(request, signal, grace = GRACE_MS) {
    const reply = this.#last.then(() => this.#perform(request, signal, grace));
    this.#last = reply.catch(() => {});
    return reply;
  }

  /** Waits until nothing has been asked for a moment, or at most a few such moments. */
  async lull() {
    for (let round = 0; round < LULL_ROUNDS; round++) {
      const last = this.#last;
      await last;
      await new Promise((resume) => setTimeout(resume, LULL_MS));
      if (last === this.#last) return;
    }
  }

  /** Gives up the worker after the requests sent so far. */
  release() {
    this.#last = this.#last.then(() => {
      if (this.#connection) returnConnection(this.#connection);
      this.#connection = undefined;
    });
  }

  /**
   * @param {import('./worker.js').Request} request
   * @param {AbortSignal | undefined} signal
   * @param {number} grace
   */
  async #perform(request, signal, grace) {
    signal?.throwIfAborted();
    while (!this.#connection || this.#connection.ended) this.#connection = takeConnection();
    const connection = this.#connection;

    /** @type {ReturnType<typeof setTimeout> | undefined} */
    let timer;
    const abort = () => {
      timer = setTimeout(() => connection.end(), grace);
    };
    signal?.addEventListener('abort', abort);
    try {
      return await connection.send(request, this.#onProgress);
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener('abort', abort);
    }
  }
}
