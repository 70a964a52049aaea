// The one door to the compiled C++.

import load from '#load';

/** @type {Promise<import('#compiled').Compiled> | undefined} */
let loading;
/** @type {import('#compiled').Compiled} */
let compiled;

/** Loads the module, once. A failed download is tried again by the next call. */
export async function ready() {
  loading ??= load().catch((error) => {
    loading = undefined;
    throw error;
  });
  compiled = await loading;
}

/** An empty place for a run in the module's memory, after `ready()`. The caller deletes it. */
export function newSession() {
  return new compiled.Session();
}

/**
 * Half a surrogate pair is no Unicode character, and would be corrupted on its way into C++.
 * @param {unknown} value
 */
function refuseLoneSurrogates(value) {
  if (typeof value === 'string' && !value.isWellFormed()) {
    const lines = value.slice(0, value.search(/\p{Surrogate}/u)).split('\n');
    const place = { line: lines.length, column: [...lines[lines.length - 1]].length + 1 };
    throw Object.assign(new Error('This is not Unicode text: it has a lone surrogate.'), place);
  }
  if (Array.isArray(value)) value.forEach(refuseLoneSurrogates);
}

/**
 * Calls a function of wasm/bindings, after `ready()`.
 * @param {string} name
 * @param {object} args
 * @returns {any}
 */
export function callNow(name, args) {
  refuseLoneSurrogates(Object.values(args));
  const reply = compiled[name](args);
  if ('error' in reply) throw Object.assign(new Error(reply.error.message), reply.error);
  return reply.value;
}

/**
 * Calls a function of wasm/bindings.
 * @param {string} name
 * @param {object} args
 * @returns {Promise<any>}
 */
export async function call(name, args) {
  await ready();
  return callNow(name, args);
}
