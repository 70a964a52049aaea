import { Lane } from './lane.js';

/** @typedef {typeof import('exreg')} Package */

const lane = new Lane();

/**
 * Calls a function of the package in a worker. Arguments and results are plain data, and an error
 * keeps its `message`, `line` and `column`.
 * @template {keyof Package} Name
 * @param {Name} name
 * @param {Package[Name] extends (...args: infer Args) => unknown ? Args : never} args
 * @param {AbortSignal} [signal] ends the call, however long it would take
 * @returns {Promise<Package[Name] extends (...args: any) => infer Result ? Awaited<Result> : never>}
 */
export function call(name, args, signal) {
  const reply = lane.send({ name, args }, signal);
  lane.release();
  return reply;
}
