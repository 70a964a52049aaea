import { Option } from 'commander';
import { convertGrammar } from '../../api/index.js';
import { readLanguage } from '../input.js';
import { print } from '../output.js';
import { GRAMMAR_FORMATS } from '../report.js';

/** @param {import('commander').Command} program */
export function addConvert(program) {
  program
    .command('convert')
    .description("write a grammar in another tool's notation")
    .argument('<grammar>', 'a grammar in any notation')
    .addOption(
      new Option('--format <format>', 'what to write').choices(GRAMMAR_FORMATS).default('text'),
    )
    .action(async (grammar, { format }) => {
      print(await convertGrammar((await readLanguage(grammar)).text, format));
    });
}
