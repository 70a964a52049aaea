import { readFile } from 'node:fs/promises';
import instantiate from '#compiled';

export async function loadFull() {
  const file = new URL('../../dist/wasm/exreg.wasm', import.meta.url);
  return instantiate({ wasmBinary: await readFile(file) });
}

// There is no download to save.
export const loadSmall = loadFull;
