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

/**
 * The text of a file as editors save it: UTF-8, or UTF-16 behind its byte-order mark.
 * @param {File} file
 */
export async function readFile(file) {
  if (file.size > MAX_FILE_BYTES) {
    throw new Error(
      `${file.name} is larger than ${MAX_FILE_BYTES / 2 ** 20} MB, the limit for a file.`,
    );
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { '255,254': 'utf-16le', '254,255': 'utf-16be' }[bytes.subarray(0, 2).join()];
  try {
    return new TextDecoder(encoding ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Error(`${file.name} is not a text file in UTF-8 or UTF-16.`);
  }
}
