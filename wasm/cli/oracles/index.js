// Oracles outside exreg: a program run for each query, one that stays, or a JavaScript module.

import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { Option } from 'commander';
import { wholeNumber } from '../input.js';
import { programOracle } from './program.js';

/** @typedef {(string: string) => unknown} Oracle */

/** @param {import('commander').Command} command */
export function addOracleOptions(command) {
  const program = new Option(
    '--oracle <command>',
    'run for each string, which is on standard input or in the file {}; exit code 0 means yes',
  );
  const lines = new Option(
    '--oracle-lines <command>',
    'run once; reads each string as a line of JSON, and answers with a line: 1 or 0',
  );
  command
    .optionsGroup('An oracle in place of a target:')
    .addOption(program.conflicts(['oracleLines', 'oracleModule']))
    .addOption(lines.conflicts('oracleModule'))
    .option('--oracle-module <file>', 'JavaScript whose default export takes a string')
    .option('--oracle-timeout <seconds>', 'for one answer of a command', wholeNumber, 10);
}

/**
 * @param {string} file
 * @returns {Promise<Oracle>}
 */
async function moduleOracle(file) {
  if (!existsSync(file)) throw new Error(`There is no file ${file}.`);
  const { default: oracle } = await import(pathToFileURL(file).href);
  if (typeof oracle !== 'function')
    throw new Error(`The default export of ${file} must be a function.`);
  return oracle;
}

/**
 * @param {{ oracle?: string, oracleLines?: string, oracleModule?: string, oracleTimeout: number }} flags
 * @returns {Promise<Oracle | undefined>}
 */
export async function openOracle({ oracle, oracleLines, oracleModule, oracleTimeout }) {
  if (oracle) return programOracle(oracle, oracleTimeout);
  if (oracleLines) return (await import('./lines.js')).linesOracle(oracleLines, oracleTimeout);
  return oracleModule ? moduleOracle(oracleModule) : undefined;
}
