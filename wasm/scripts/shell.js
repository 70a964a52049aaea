// Running other programs from the project's root.

import { spawnSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message);
  process.exit(1);
}

/**
 * Runs a program on this terminal, and ends the script if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 */
export function run(program, args, env = process.env) {
  const { status, error } = spawnSync(program, args, { cwd: root, env, stdio: 'inherit' });
  if (error) fail(`Cannot run ${program}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/** Installs the npm dependencies if they are missing, or older than the lock file. */
export function installDependencies() {
  const installed = join(root, 'node_modules/.package-lock.json');
  const wanted = statSync(join(root, 'package-lock.json')).mtimeMs;
  if (!existsSync(installed) || statSync(installed).mtimeMs < wanted) {
    run('npm', ['install', '--no-save', '--ignore-scripts', '--include=dev', '--no-audit']);
  }
}

/**
 * Runs a program from the project's npm dependencies.
 * @param {string} program
 * @param {string[]} args
 */
export function runDependency(program, args) {
  installDependencies();
  run(join(root, 'node_modules/.bin', program), args);
}
