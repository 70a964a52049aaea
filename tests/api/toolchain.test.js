import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

const [, pinned] = /emscripten=(\S+)/.exec(readFileSync('environment.yml', 'utf8'));

/** Looks for the toolchain on a machine that has only an emsdk. */
function withEmsdk(version) {
  const folder = mkdtempSync(join(tmpdir(), 'exreg-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, 'upstream/emscripten'), { recursive: true });
  writeFileSync(join(folder, 'upstream/emscripten/emscripten-version.txt'), `"${version}"\n`);
  const script = "import('./wasm/scripts/toolchain.js').then(({ toolchain }) => toolchain())";
  const env = { EMSDK: folder, XDG_CACHE_HOME: folder, PATH: folder };
  return spawnSync(process.execPath, ['--eval', script], { env, encoding: 'utf8' });
}

test('an emsdk is used only if it has the pinned version', () => {
  expect(withEmsdk(pinned).status).toBe(0);
  const { status, stderr } = withEmsdk('4.0.16');
  expect(stderr).toContain(`emsdk install ${pinned}`);
  expect(status).toBe(1);
});
