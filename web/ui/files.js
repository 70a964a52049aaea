import { decodeText } from '../../wasm/api/decode-text.js';

/**
 * Hands a file to the browser to save.
 * @param {string} name
 * @param {string} text
 */
export function saveFile(name, text) {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

const MAX_FILE_BYTES = 16 * 2 ** 20;

/** @param {File} file */
export async function readFile(file) {
  if (file.size > MAX_FILE_BYTES) {
    throw new Error(
      `${file.name} is larger than ${MAX_FILE_BYTES / 2 ** 20} MB, the limit for a file.`,
    );
  }
  return decodeText(new Uint8Array(await file.arrayBuffer()), file.name);
}
