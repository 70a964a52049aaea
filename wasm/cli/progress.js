import { counted } from './output.js';

const MILLISECONDS_BETWEEN_UPDATES = 100;

/** One line on a terminal, written over and over. A quick run never shows it. */
export class ProgressLine {
  #enabled;
  #updated = performance.now();

  /** @param {boolean} enabled */
  constructor(enabled) {
    this.#enabled = enabled;
  }

  /**
   * @param {number} steps
   * @param {number} queries
   */
  show(steps, queries) {
    if (!this.#enabled || performance.now() - this.#updated < MILLISECONDS_BETWEEN_UPDATES) return;
    this.#updated = performance.now();
    this.clear();
    process.stderr.write(
      `Learning: ${counted(steps, 'example')}, ${counted(queries, 'query', 'queries')}`,
    );
  }

  clear() {
    if (!this.#enabled) return;
    process.stderr.cursorTo(0);
    process.stderr.clearLine(0);
  }
}
