// npm test               the suites that need only the toolchain: core and api
// npm test -- SUITE...   the suites named

import { join } from 'node:path';
import { fail, run, runDependency } from './shell.js';
import { buildModule, buildSite, buildTypes, compile } from './targets.js';

/** @param {string} folder */
function testPackage(folder) {
  buildModule('optimised');
  runDependency('vitest', ['run', folder]);
}

/** @type {Record<string, () => void>} */
const SUITES = {
  core: () => run(process.execPath, [join(compile('wasm', 'core_tests'), 'tests/core_tests.cjs')]),
  sanitized: () => run(join(compile('sanitized', 'core_tests'), 'tests/core_tests'), []),
  api: () => testPackage('tests/api/'),
  browser: () => {
    buildModule('optimised');
    buildSite();
    testPackage('tests/browser/');
  },
  install: () => {
    buildTypes();
    testPackage('tests/install/');
  },
};

const names = process.argv.length > 2 ? process.argv.slice(2) : ['core', 'api'];
const unknown = names.find((name) => !Object.hasOwn(SUITES, name));
if (unknown) fail(`There is no suite "${unknown}". Choose from ${Object.keys(SUITES).join(', ')}.`);
for (const name of names) SUITES[name]();
