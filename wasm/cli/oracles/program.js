import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

// A shell's codes for a command that it could not run.
const NOT_RUN = [126, 127];

function temporaryFile() {
  const folder = mkdtempSync(join(tmpdir(), 'exreg-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return join(folder, 'query');
}

/**
 * Runs a command for each query. The string never becomes a part of the command.
 * @param {string} command
 * @param {number} seconds
 * @returns {import('./index.js').Oracle}
 */
export function programOracle(command, seconds) {
  const file = command.includes('{}') ? temporaryFile() : undefined;
  // Quotes of the user's own around {} would end up in the file's name.
  const line = file ? command.replace(/(['"]?)\{\}\1/g, () => `"${file}"`) : command;
  return (string) => {
    if (file) writeFileSync(file, string);
    const { status, signal, stderr, error } = spawnSync(line, {
      shell: true,
      input: file ? '' : string,
      stdio: ['pipe', 'ignore', 'pipe'],
      timeout: 1000 * seconds,
    });
    const code = /** @type {NodeJS.ErrnoException | undefined} */ (error)?.code;
    if (code === 'ETIMEDOUT') throw new Error(`no answer in ${seconds} s (see --oracle-timeout)`);
    // A program may decide before it has read all of its input.
    if (error && code !== 'EPIPE') throw error;
    if (status === null) throw new Error(`the command was ended by ${signal}`);
    if (NOT_RUN.includes(status)) throw new Error(stderr.toString().trim());
    return status === 0;
  };
}
