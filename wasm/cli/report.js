// Runs a learner and prints what came of it.

import { writeFileSync } from 'node:fs';
import { Option } from 'commander';
import { finish, startRun } from '../api/index.js';
import { wholeNumber } from './input.js';
import { counted, NO, print, printJson, shown } from './output.js';
import { ProgressLine } from './progress.js';

/** @import { GrammarFormat, Options, Result, Run } from '../api/index.js' */

/**
 * @typedef {object} ReportFlags
 * @property {boolean} [json]
 * @property {GrammarFormat | 'csv'} [format]
 * @property {boolean} [history]
 * @property {number} [candidates]
 * @property {string} [save]
 * @property {boolean} [quiet]
 */

export const GRAMMAR_FORMATS = ['text', 'nltk', 'jflap', 'grammophone', 'latex'];

/** @param {import('commander').Command} command */
export function addReportOptions(command) {
  const format = new Option('--format <format>', 'print only the grammar or, as csv, the history');
  command
    .optionsGroup('Output:')
    .option('--json', 'print the result as JSON')
    .addOption(
      format.choices([...GRAMMAR_FORMATS, 'csv']).conflicts(['json', 'history', 'candidates']),
    )
    .option('--history', 'say what happened at each step')
    .option('--candidates <count>', "list the last step's first candidate productions", wholeNumber)
    .option('--save <file>', 'save the run, for exreg replay or the page')
    .option('-q, --quiet', 'no progress and no remarks');
}

/** @param {Run} run */
function historyLines(run) {
  return run.history.map((entry, step) => {
    const { nonterminals, candidates, valid } = entry.examined === null ? run.counts(step) : {};
    const counts = valid ? ` (${nonterminals} nonterminals, ${valid} of ${candidates} valid)` : '';
    return `${step + 1}. ${shown(entry.example)}: ${run.explain(step).sentence}${counts}`;
  });
}

/**
 * @param {Run} run
 * @param {number} limit
 */
function candidateLines(run, limit) {
  const { total, candidates } = run.candidates(run.history.length - 1, { limit });
  const lines = candidates.map(
    ({ status, text, why }) => `${status.padEnd(7)}  ${text}${why ? `   ${why}` : ''}`,
  );
  return [`Candidates (${candidates.length} of ${total}):`, ...lines];
}

/** @param {Run} run */
function expressionLines(run) {
  const { nonterminals, partial } = run.hypothesis(run.history.length - 1);
  const lines = nonterminals.map(({ name, text }) => `${name} = ${text}`);
  return partial
    ? ['This is only a part of the grammar, one that derives the examples.', ...lines]
    : lines;
}

/** @param {Result} result */
function summary({ history, queries, settled, settledSince, tested, reason }) {
  const effort = `${counted(history.length, 'example')} and ${counted(queries, 'query', 'queries')}`;
  if (settled === null) return `Learned from ${effort}. ${reason ?? ''}`.trimEnd();
  if (!settled) return `Not settled after ${effort}. ${reason}`;
  const isEarlier = settledSince !== null && settledSince + 1 < history.length;
  return `Settled after ${effort}${isEarlier ? `, unchanged since step ${settledSince + 1}` : ''}. ${tested}`;
}

/**
 * Everything but the grammar is a comment, so the output can be read back as a grammar.
 * @param {Run} run
 * @param {ReportFlags} flags
 */
async function readableReport(run, { history, candidates }) {
  /** @type {(lines: string[]) => string} */
  const comment = (lines) => lines.map((line) => `# ${line.replaceAll('\n', '\\n')}`).join('\n');
  const began = run.history.length > 0;
  const parts = [
    history && comment(historyLines(run)),
    (await run.export('text')).trimEnd(),
    began && comment(expressionLines(run)),
    began && candidates && comment(candidateLines(run, candidates)),
  ];
  return parts.filter(Boolean).join('\n\n');
}

/**
 * @param {Options} options
 * @param {ReportFlags} flags
 */
export async function runAndReport(options, flags) {
  const progress = new ProgressLine(process.stderr.isTTY && !flags.quiet);
  const run = await startRun({
    ...options,
    onStep: ({ queries }, step) => progress.show(step + 1, queries),
    onProgress: ({ steps, queries }) => progress.show(steps, queries),
  });
  await finish(run).finally(() => progress.clear());

  const result = run.result();
  const last = run.history.length - 1;
  if (flags.json && flags.candidates && last >= 0) {
    printJson({ ...result, candidates: run.candidates(last, { limit: flags.candidates }) });
  } else if (flags.json) {
    printJson(result);
  } else {
    print(flags.format ? await run.export(flags.format) : await readableReport(run, flags));
    if (!flags.quiet) console.error(`\n${summary(result)}`);
  }
  if (flags.save) writeFileSync(flags.save, await run.export('run'));
  if (result.reason !== null) process.exitCode = NO;
}
