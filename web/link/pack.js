// Plain data in a form that fits a link: JSON, zlib, base64url. The checksum of zlib is what tells
// a link that was cut or mistyped from a different one.

/** No link inflates to more. Inflating stops here, however much more there is. */
export const MAX_UNPACKED_BYTES = 4 * 2 ** 20;

export const DAMAGED = 'This link is damaged. Perhaps only a part of it was copied.';

/** @param {unknown} data */
export async function pack(data) {
  const json = new Blob([JSON.stringify(data)]).stream();
  const zlib = await new Response(json.pipeThrough(new CompressionStream('deflate'))).arrayBuffer();
  const binary = Array.from(new Uint8Array(zlib), (byte) => String.fromCharCode(byte)).join('');
  return btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/**
 * @param {string} packed
 * @returns {Promise<unknown>} data from a stranger, whose shape the caller must check
 */
export async function unpack(packed) {
  let size = 0;
  const meter = new TransformStream({
    transform(chunk, output) {
      size += chunk.length;
      if (size > MAX_UNPACKED_BYTES) throw new RangeError();
      output.enqueue(chunk);
    },
  });
  try {
    const binary = atob(packed.replaceAll('-', '+').replaceAll('_', '/'));
    const json = inSlices(binary).pipeThrough(new DecompressionStream('deflate'));
    return await new Response(json.pipeThrough(meter)).json();
  } catch {
    if (size <= MAX_UNPACKED_BYTES) throw new Error(DAMAGED);
    throw new Error(
      `This link unpacks to more than ${MAX_UNPACKED_BYTES / 2 ** 20} MB, the limit for a link.`,
    );
  }
}

/**
 * A decompressor inflates all of a chunk at once, up to a thousandfold, so it is fed small ones.
 * @param {string} binary
 */
function inSlices(binary) {
  const SLICE = 1024;
  let start = 0;
  return new ReadableStream({
    pull(output) {
      const slice = binary.slice(start, start + SLICE);
      start += SLICE;
      if (slice) output.enqueue(Uint8Array.from(slice, (byte) => byte.charCodeAt(0)));
      else output.close();
    },
  });
}
