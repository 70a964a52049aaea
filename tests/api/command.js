import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join, resolve } from 'node:path';
import { onTestFinished } from 'vitest';

/** A user's folder with these files and with exreg installed. It lasts for one test. */
export function workspace(files = {}) {
  const cwd = mkdtempSync(join(tmpdir(), 'exreg-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const bin = join(cwd, 'node_modules/.bin');
  mkdirSync(bin, { recursive: true });
  symlinkSync(resolve('.'), join(cwd, 'node_modules/exreg'));
  symlinkSync(resolve('wasm/cli/main.js'), join(bin, 'exreg'));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), content);
  }
  const env = { ...process.env, PATH: bin + delimiter + process.env.PATH };
  const run = (program, args, input) =>
    spawnSync(program, args, { cwd, env, input, encoding: 'utf8' });
  return { run, exreg: (...args) => run('exreg', args) };
}
