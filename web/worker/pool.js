// Workers, each with its own copy of the learner. The page never computes anything itself, so it
// never freezes, and any computation can be ended by ending its worker.

/** @typedef {import('./worker.js').Request} Request */
/** @typedef {import('./worker.js').Reply} Reply */

const DIED = 'The learner stopped unexpectedly, or could not be loaded. Your text is kept.';

let noteAnswer = () => {};
/** Settles once a worker has loaded the learner and answered. @type {Promise<void>} */
export const firstAnswer = new Promise((resolve) => {
  noteAnswer = resolve;
});

/** One worker, which takes one request at a time. */
export class Connection {
  #worker = new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
  /** @type {((reply: Reply) => void) | undefined} */
  #receive;
  ended = false;

  constructor() {
    this.#worker.onmessage = ({ data }) => this.#receive?.(data);
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.end();
    };
  }

  /**
   * @param {Request} request
   * @param {(progress: import('exreg').Progress) => void} [onProgress]
   */
  async send(request, onProgress) {
    /** @type {Reply} */
    const reply = await new Promise((resolve) => {
      this.#receive = (reply) => (reply.progress ? onProgress?.(reply.progress) : resolve(reply));
      this.#worker.postMessage(request);
    });
    noteAnswer();
    if (!reply.error) return reply.value;
    if (reply.fatal) this.end();
    throw Object.assign(new Error(), reply.error);
  }

  end() {
    this.ended = true;
    this.#worker.terminate();
    this.#receive?.({ error: { message: DIED } });
  }
}

// Starting a worker takes longer than most requests, so a few are kept warm.
const SPARES = 2;
/** @type {Connection[]} */
const spares = [];

export function takeConnection() {
  return spares.pop() ?? new Connection();
}

/** @param {Connection} connection one with no request under way */
export function returnConnection(connection) {
  if (connection.ended) return;
  if (spares.length < SPARES) spares.push(connection);
  else connection.end();
}
