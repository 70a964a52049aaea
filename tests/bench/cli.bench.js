import assert from 'node:assert';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { writeExerciseSet } from 'exreg';
import { paperLanguages, textbookLanguages } from '../api/languages.js';
import { atTwoSizes } from './harness.js';
import { answerFiles, brackets, codedPairs, firstMembers, homework, RUNS } from './workloads.js';

export const title = 'the command line, from start to exit';

// Makes a Node process report its own peak memory as it exits.
const REPORT_MEMORY =
  'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

function exreg(args, files = {}) {
  const cwd = mkdtempSync(join(tmpdir(), 'exreg-'));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  const command = ['--import', REPORT_MEMORY, join(process.cwd(), 'wasm/cli/main.js'), ...args];
  const began = performance.now();
  const { status, stderr } = spawnSync(process.execPath, command, { cwd, maxBuffer: 2 ** 30 });
  const ms = performance.now() - began;
  rmSync(cwd, { recursive: true });
  assert.equal(status, 0, stderr.toString());
  const queries = /([\d,]+) queries/.exec(stderr)?.[1].replaceAll(',', '');
  const peak = Number(/\d+\n$/.exec(stderr)[0]) / 1024;
  return { ms, 'process MB': peak, ...(queries && { queries: Number(queries) }) };
}

const pairs = (count) =>
  Array.from({ length: count }, (_, i) => 'a'.repeat(1 + (i % 16)) + 'b'.repeat(1 + (i % 16))).join(
    '\n',
  );

const isPair = "(x) => /^a+b+$/.test(x) && x.indexOf('b') * 2 === x.length";
const oracles = {
  'examples.txt': pairs(6),
  'module.mjs': `export default ${isPair};`,
  'lines.mjs': `import { createInterface } from 'node:readline';
    for await (const line of createInterface(process.stdin)) console.log((${isPair})(JSON.parse(line)));`,
  'once.awk': '{ x = $0 } END { exit !(x ~ /^a+b+$/ && (index(x, "b") - 1) * 2 == length(x)) }',
};
const learnFrom = (...oracle) => exreg(['learn', '--examples', 'examples.txt', ...oracle], oracles);
const { target } = paperLanguages['Theorem 8'];

const engines = RUNS.map(({ engine, target, usual }) =>
  atTwoSizes(`engine ${engine}, ${usual} examples`, usual, async (count) => {
    const files = { 'examples.json': JSON.stringify(await firstMembers(target, count)) };
    return exreg(['learn', target, '--engine', engine, '--examples', 'examples.json'], files);
  }),
);

const TOOLS = {
  check: ['grammar', 'expressions', '--target', 'target'],
  find: ['grammar', '--target', 'target', '--length', '6'],
  properties: ['grammar', '--length', '6'],
  closure: ['--target', 'target', '--grammar', 'grammar', '--nonterminal', 'A0'],
};
const workbench = Object.entries(TOOLS).map(([tool, args]) =>
  atTwoSizes(`workbench ${tool}, 3 nonterminals`, 3, (count) =>
    exreg(['workbench', tool, ...args], codedPairs(count)),
  ),
);

function grade(students) {
  const { set, files } = answerFiles(homework, students);
  const texts = Object.fromEntries(files.map(({ name, text }) => [name, text]));
  return exreg(['grade', 'set', ...Object.keys(texts)], { set: writeExerciseSet(set), ...texts });
}

export const cases = {
  '--version': () => exreg(['--version']),
  'learn Theorem 8': () => exreg(['learn', target]),
  'learn Theorem 8 --json': () => exreg(['learn', target, '--json']),
  'learn from a module': () => learnFrom('--oracle-module', 'module.mjs'),
  'learn from a program that stays': () => learnFrom('--oracle-lines', 'node lines.mjs'),
  'learn from a program for each query': () => learnFrom('--oracle', 'awk -f once.awk'),
  ...Object.assign({}, ...engines, ...workbench),
  ...atTwoSizes('compare, 3 nonterminals', 3, (count) =>
    exreg(['compare', 'target', 'grammar'], codedPairs(count)),
  ),
  compare: () => exreg(['compare', 'S -> (S)S | ε', 'S -> SS | (S) | ε']),
  ...atTwoSizes('grade 30 files', 30, grade),
  ...atTwoSizes('test a string of 500 symbols', 500, (length) =>
    exreg(['test', textbookLanguages.Dyck, brackets(length)]),
  ),
  ...atTwoSizes('test 5,000 strings', 5000, (count) =>
    exreg(['test', 'S -> aSb | ab', '--file', 'list.txt'], { 'list.txt': pairs(count) }),
  ),
};
