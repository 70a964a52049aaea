import { readLanguage, wholeNumber } from '../input.js';
import { print, printJson, shown } from '../output.js';

/** @param {import('commander').Command} program */
export function addRead(program) {
  program
    .command('read')
    .description('show how a language is read, and its first members')
    .argument('<target>', 'a language')
    .option('-n, --members <count>', 'how many members to list', wholeNumber, 10)
    .option('--json', 'print JSON')
    .action(async (target, { members, json }) => {
      const reading = await readLanguage(target, { members });
      if (json) return printJson(reading);
      print(`Read as (${reading.kind}):\n${reading.readAs.trimEnd()}\n`);
      print(`\nAlphabet: ${reading.alphabet.map(shown).join(' ')}`);
      const heading = reading.complete ? 'All members' : 'First members';
      print(`\n${heading}:\n${reading.members.map(shown).join('\n') || 'none'}`);
    });
}
