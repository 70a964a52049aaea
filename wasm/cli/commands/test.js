import { accepts } from '../../api/index.js';
import { readLanguage, readStrings } from '../input.js';
import { NO, print, printJson, shown } from '../output.js';

/**
 * @param {string} target
 * @param {string[]} given
 * @param {{ file?: string, json?: boolean }} options
 */
async function test(target, given, { file, json }) {
  if (given.length === 0 && !file)
    throw new Error("Give some strings to test ('' is ε), or --file.");
  const { text } = await readLanguage(target);
  const strings = [...given, ...(file ? await readStrings(file, text) : [])];
  const answers = await accepts(text, strings);
  if (json) printJson(strings.map((string, i) => ({ string, accepted: answers[i] })));
  else
    print(strings.map((string, i) => `${answers[i] ? 'yes' : 'no '}  ${shown(string)}`).join('\n'));
  if (answers.includes(false)) process.exitCode = NO;
}

/** @param {import('commander').Command} program */
export function addTest(program) {
  program
    .command('test')
    .description('say which strings are in a language')
    .argument('<target>', 'a language')
    .argument('[strings...]', 'put -- before them if one begins with a dash')
    .option('--file <list>', 'test the strings of a file too')
    .option('--json', 'print JSON')
    .action(test);
}
