// Finds the compilers: an activated emsdk of the pinned version, or else environment.yml created in
// the user's cache.

import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fail, root, run } from './shell.js';

/**
 * @typedef {object} Toolchain
 * @property {NodeJS.ProcessEnv} env the environment that its programs run in
 * @property {string[]} cmake CMake arguments for every build
 * @property {string[]} native further ones for a native build
 */

const HEADERS = ['ankerl', 'doctest', 'utf8', 'utf8.h'];

const specification = join(root, 'environment.yml');
// Link settings and the loader's interface change between versions: 4 drops -sTEXTDECODER=0.
const EMSCRIPTEN = /emscripten=(\S+)/.exec(readFileSync(specification, 'utf8'))?.[1];

const HOW_TO_GET_ONE = `Building exreg needs Emscripten ${EMSCRIPTEN}. Either of these will do:
  - a conda client (micromamba, mamba or conda) on PATH, with which this command installs the rest:
    https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html
  - CMake 3.25 or later and an emsdk, after emsdk install ${EMSCRIPTEN} and emsdk activate ${EMSCRIPTEN}:
    https://emscripten.org/docs/getting_started/downloads.html`;

/** @param {string} prefix */
function createEnvironment(prefix) {
  const client = ['micromamba', 'mamba', 'conda'].find(
    (name) => spawnSync(name, ['--version']).status === 0,
  );
  if (!client) fail(HOW_TO_GET_ONE);
  console.error(`Installing the toolchain in ${prefix}. This takes a few minutes, once.`);
  rmSync(prefix, { recursive: true, force: true });
  run(client, ['env', 'create', '--yes', '--quiet', '--prefix', prefix, '--file', specification]);
  // The environment's whole include folder would leak the host's headers into the wasm build.
  mkdirSync(join(prefix, 'exreg-headers'));
  for (const name of HEADERS) {
    symlinkSync(join(prefix, 'include', name), join(prefix, 'exreg-headers', name));
  }
  writeFileSync(join(prefix, '.ready'), '');
}

/** @returns {Toolchain} */
function condaToolchain() {
  const hash = createHash('sha256').update(readFileSync(specification)).digest('hex');
  const cache = process.env.XDG_CACHE_HOME || join(homedir(), '.cache');
  const prefix = join(cache, 'exreg', `toolchain-${hash.slice(0, 16)}`);
  if (!existsSync(join(prefix, '.ready'))) createEnvironment(prefix);
  return {
    env: {
      ...process.env,
      PATH: join(prefix, 'bin') + delimiter + process.env.PATH,
      // An emsdk of another version must have no say.
      EMSDK: undefined,
      EM_CONFIG: undefined,
      // Lets all clones share their compiled objects.
      CCACHE_BASEDIR: root,
      CCACHE_NOHASHDIR: '1',
    },
    cmake: [
      '-GNinja',
      '-DCMAKE_CXX_COMPILER_LAUNCHER=ccache',
      `-DEXREG_HEADERS=${join(prefix, 'exreg-headers')}`,
    ],
    native: [
      `-DCMAKE_CXX_COMPILER=${join(prefix, 'bin/clang++')}`,
      `-DCMAKE_EXE_LINKER_FLAGS=-fuse-ld=lld -Wl,-rpath,${join(prefix, 'lib')}`,
    ],
  };
}

function hasPinnedEmsdk() {
  const { EMSDK } = process.env;
  const file = EMSDK && join(EMSDK, 'upstream/emscripten/emscripten-version.txt');
  if (!file || !existsSync(file)) return false;
  return /[\d.]+/.exec(readFileSync(file, 'utf8'))?.[0] === EMSCRIPTEN;
}

/** @returns {Toolchain} */
export function toolchain() {
  // With an emsdk, the other programs are the system's and CMake fetches the header libraries.
  return hasPinnedEmsdk() ? { env: process.env, cmake: [], native: [] } : condaToolchain();
}
