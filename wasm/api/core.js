// The one door to the compiled C++. A browser first loads a small module, and the full one only for
// the literal engines, the workbench and grading.

import { loadFull, loadSmall } from '#load';

/** @import { Compiled } from '#compiled' */

/** @type {Map<() => Promise<Compiled>, Promise<Compiled>>} */
const modules = new Map();

/**
 * Loads a module, once. A failed download is tried again by the next call.
 * @param {'small' | 'full'} [size]
 */
export function ready(size = 'small') {
  const load = size === 'full' || modules.has(loadFull) ? loadFull : loadSmall;
  const loading = modules.get(load) ?? load();
  modules.set(load, loading);
  loading.catch(() => modules.delete(load));
  return loading;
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
 * Calls a function of wasm/bindings in a module that is ready.
 * @param {Compiled} compiled
 * @param {string} name
 * @param {object} args
 * @returns {any}
 */
export function callIn(compiled, name, args) {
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
  const compiled = await ready();
  return callIn(name in compiled ? compiled : await ready('full'), name, args);
}
