// npm run bench                     every file tests/bench/NAME.bench.js
// npm run bench -- NAME[:CASE]...   these files, or their cases whose names contain CASE
// npm run bench -- --no-build ...   with whatever was built last
//
// tests/bench/harness.js says how to write one.

import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { fail, installDependencies, root } from './shell.js';
import { buildModule, buildSite, compile } from './targets.js';

/** @typedef {Record<string, string | number | boolean>} Figures */

const folder = join(root, 'tests/bench');
const NEEDS = { site: buildSite, native: () => compile('native', 'native_learn') };

/**
 * A process of its own gives each case a cold start and its own peak memory.
 * @param {string} file
 * @param {string} name
 * @returns {Promise<Figures>}
 */
async function runCase(file, name) {
  const child = fork(join(folder, 'run-case.js'), [file, name], { cwd: root });
  /** @type {Figures} */
  let figures = { failed: true };
  child.on('message', (message) => {
    figures = /** @type {Figures} */ (message);
  });
  const [status] = await once(child, 'close');
  if (status !== 0) process.exitCode = 1;
  return figures;
}

/** @param {Figures[string]} figure */
function rounded(figure) {
  if (typeof figure !== 'number') return figure;
  return figure >= 100 ? Math.round(figure) : Number(figure.toPrecision(3));
}

/**
 * @param {string} file
 * @param {string[]} cases
 */
async function runCases(file, cases) {
  /** @type {Record<string, Figures>} */
  const rows = {};
  for (const name of cases) {
    const figures = await runCase(file, name);
    const usual = name.endsWith(' ×10') && rows[name.slice(0, -4)];
    if (usual) figures['× usual'] = Number(figures.ms) / Number(usual.ms);
    rows[name] = Object.fromEntries(Object.entries(figures).map(([key, x]) => [key, rounded(x)]));
  }
  console.table(rows);
}

const { values, positionals } = parseArgs({
  options: { 'no-build': { type: 'boolean' } },
  allowPositionals: true,
});
const all = readdirSync(folder).flatMap((file) => file.match(/^(.*)\.bench\.js$/)?.[1] ?? []);
const wanted = (positionals.length > 0 ? positionals : all).map((choice) => choice.split(':'));
const unknown = wanted.find(([name]) => !all.includes(name));
if (unknown) fail(`There is no benchmark "${unknown[0]}". Choose from ${all.join(', ')}.`);

installDependencies();
if (!values['no-build']) buildModule('optimised');
const benchmarks = [];
for (const [name, part = ''] of wanted) {
  const file = pathToFileURL(join(folder, `${name}.bench.js`)).href;
  benchmarks.push({ name, part, file, ...(await import(file)) });
}
for (const [need, build] of Object.entries(NEEDS)) {
  if (!values['no-build'] && benchmarks.some(({ needs }) => needs?.includes(need))) build();
}

console.log(`\n${cpus()[0]?.model}, Node ${process.version}`);
for (const { name, part, file, title, cases } of benchmarks) {
  console.log(`\n${name}: ${title}`);
  await runCases(
    file,
    Object.keys(cases).filter((key) => key.includes(part)),
  );
}
