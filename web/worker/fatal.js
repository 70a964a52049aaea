/**
 * Whether the module ran out of memory or stack, or could not be loaded, so that its worker is of no
 * further use.
 * @param {unknown} error
 */
export function isFatal(error) {
  return error instanceof WebAssembly.RuntimeError || error instanceof RangeError;
}
