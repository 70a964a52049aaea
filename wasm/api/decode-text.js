/**
 * The text of a file as editors save it: UTF-8, or UTF-16 behind its byte-order mark.
 * @param {Uint8Array} bytes
 * @param {string} file its name, for the error message
 */
export async function decodeText(bytes, file) {
  const { getBOMEncoding } = await import('@exodus/bytes/encoding-lite.js');
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new Error(`${file} is not UTF-8 or UTF-16 text. Save it as UTF-8.`, { cause });
  }
}
