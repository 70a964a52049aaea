import { readFile } from 'node:fs/promises';
import instantiate from '#compiled';

export async function load() {
  const file = new URL('../../dist/wasm/exreg.wasm', import.meta.url);
  return instantiate({ wasmBinary: await readFile(file) });
}
