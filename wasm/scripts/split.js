// Splits dist/wasm in two for the site. The first part has the functions that run while the
// playground opens, which are found by doing the same work here with an instrumented module.
// web/worker/load-in-parts.js fetches the rest when one of its functions is first called.

import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import instantiate from '#compiled';
import { readLink } from '../../web/link/link.js';
import { runOptions } from '../../web/link/scene.js';
import { ready } from '../api/core.js';
import { readTarget, startRun } from '../api/index.js';
import { root, run } from './shell.js';

const FEATURES = ['exception-handling', 'bulk-memory', 'nontrapping-float-to-int'];

const whole = join(root, 'dist/wasm/exreg.wasm');
/** @param {string} name */
const part = (name) => join(root, 'dist/parts', name);

/** @param {string[]} args */
function wasmSplit(...args) {
  const { EMSDK } = process.env;
  const program = EMSDK ? join(EMSDK, 'upstream/bin/wasm-split') : 'wasm-split';
  run(program, [whole, ...FEATURES.map((feature) => `--enable-${feature}`), ...args]);
}

/** Asks all that the playground's first screen does. */
async function openPlayground() {
  const scene = await readLink('');
  await readTarget(scene.target, { members: 8 });
  const learning = await startRun({ ...runOptions(scene), oracle: undefined, onProgress() {} });
  while (!learning.done) learning.step();
  learning.verdict();
  for (const step of learning.history.keys()) {
    learning.explain(step);
    learning.errors(step);
    learning.counts(step);
    learning.candidates(step, { status: 'refuted' });
    const { nonterminals } = learning.hypothesis(step);
    for (const { expression } of nonterminals) if (expression) learning.describe(step, expression);
  }
  learning.close();
}

/**
 * Which functions `work` calls, in the format of wasm-split.
 * @param {string} instrumented a file
 * @param {() => Promise<void>} work
 */
async function profile(instrumented, work) {
  const module = new WebAssembly.Module(readFileSync(instrumented));
  /** @type {Record<string, any>} */
  let exports = {};
  await ready(() =>
    instantiate({
      instantiateWasm(imports, receive) {
        exports = receive(new WebAssembly.Instance(module, imports));
        return exports;
      },
    }),
  );
  await work();
  // The module is of no further use, so its memory can be overwritten.
  const { buffer } = exports.memory;
  return new Uint8Array(buffer, 0, exports.__write_profile(0, buffer.byteLength));
}

mkdirSync(part(''), { recursive: true });
wasmSplit('--instrument', '-o', part('instrumented.wasm'));
writeFileSync(part('profile'), await profile(part('instrumented.wasm'), openPlayground));
wasmSplit('--profile', part('profile'), '-o1', part('exreg.wasm'), '-o2', part('exreg-rest.wasm'));
copyFileSync(join(root, 'dist/wasm/exreg.js'), part('exreg.js'));
