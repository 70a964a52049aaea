// Results go to standard output, and everything about them to standard error.

/** @import { InputError, Note } from '../api/index.js' */

export const NO = 1;
export const BAD_INPUT = 2;

/** @param {string} text */
export function print(text) {
  process.stdout.write(text.endsWith('\n') ? text : `${text}\n`);
}

/** @param {unknown} data */
export function printJson(data) {
  print(JSON.stringify(data, null, 2));
}

/**
 * A string so that it can be seen, even if it is empty or has spaces at its ends.
 * @param {string} string
 */
export function shown(string) {
  if (string === '') return 'ε';
  return string === 'ε' || /^\s|\s$|\p{Cc}/u.test(string) ? JSON.stringify(string) : string;
}

/**
 * @param {number} n
 * @param {string} one
 * @param {string} [many]
 */
export function counted(n, one, many = `${one}s`) {
  return `${n.toLocaleString('en-US')} ${n === 1 ? one : many}`;
}

/**
 * "FILE:LINE:COLUMN: message", as compilers write it.
 * @param {Note} note
 * @param {string} [file]
 */
export function located({ message, line, column }, file) {
  if (line === undefined) return file ? `${file}: ${message}` : message;
  return file
    ? `${file}:${line}:${column}: ${message}`
    : `line ${line}, column ${column}: ${message}`;
}

/**
 * The place of an error with some of its line, and a mark under it.
 * @param {string} text
 * @param {number} line
 * @param {number} column
 */
function excerpt(text, line, column) {
  const characters = [...(text.replace(/^\uFEFF/, '').split(/\r\n?|\n/)[line - 1] ?? '')];
  const from = Math.max(0, column - 60);
  const part = characters.slice(from, column + 30).join('');
  return `  ${part.replace(/\p{Cc}/gu, ' ')}\n  ${' '.repeat(column - 1 - from)}^`;
}

/**
 * @param {unknown} thrown
 * @param {boolean} asJson
 */
export function printError(thrown, asJson) {
  /** @type {InputError & { source?: import('./input.js').Source }} */
  const error = thrown instanceof Error ? thrown : new Error(String(thrown));
  const { message, line, column, source } = error;
  if (asJson) printJson({ error: { message, file: source?.file, line, column } });
  console.error(`exreg: ${located(error, source?.file)}`);
  if (source && line && column) console.error(excerpt(source.text, line, column));
}
