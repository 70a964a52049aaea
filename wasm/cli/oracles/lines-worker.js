import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { runAsWorker } from 'synckit';

const ANSWERS = new Map([
  ...['1', 'true', 'yes'].map((word) => /** @type {const} */ ([word, true])),
  ...['0', 'false', 'no'].map((word) => /** @type {const} */ ([word, false])),
]);

/** @param {string} command */
function start(command) {
  const child = spawn(command, { shell: true, stdio: ['pipe', 'pipe', 'inherit'] });
  // If the command has ended, the missing answer says so.
  child.stdin.on('error', () => {});
  return { child, lines: createInterface({ input: child.stdout })[Symbol.asyncIterator]() };
}

/** @type {ReturnType<typeof start> | undefined} */
let running;

runAsWorker(
  /** @type {(command: string, seconds: number, string: string) => Promise<boolean>} */
  async (command, seconds, string) => {
    running ??= start(command);
    running.child.stdin.write(`${JSON.stringify(string)}\n`);
    let timer;
    const silence = new Promise((resolve) => {
      if (seconds > 0) timer = setTimeout(resolve, 1000 * seconds);
    });
    const line = await Promise.race([running.lines.next(), silence]);
    clearTimeout(timer);
    if (!line) {
      running.child.kill();
      throw new Error(
        `no answer in ${seconds} s. Does the command flush its output after each line?`,
      );
    }
    if (line.done) throw new Error('the command ended without an answer');
    const answer = ANSWERS.get(line.value.trim().toLowerCase());
    if (answer === undefined) throw new Error(`the command answered "${line.value}", not 1 or 0`);
    return answer;
  },
);
