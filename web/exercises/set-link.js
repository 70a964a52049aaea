// An exercise set as part of a fragment: v1/~ and the students' file, packed.

import { DAMAGED, pack, unpack } from '../link/pack.js';
import { call } from '../worker/client.js';

const VERSION = 1;

/**
 * Model answers are left out.
 * @param {import('exreg').ExerciseSet} set
 */
export async function writeSetLink(set) {
  return `v${VERSION}/~${await pack(JSON.parse(await call('writeExerciseSet', [set])))}`;
}

/**
 * @param {string} link
 * @param {AbortSignal} [signal]
 */
export async function readSetLink(link, signal) {
  const [, version, packed] = /^v(\d+)\/(?:~|%7e)(.+)$/is.exec(link) ?? [];
  if (Number(version) > VERSION) {
    throw new Error('This link was made by a newer version of exreg than this site has.');
  }
  if (!packed) throw new Error(DAMAGED);
  return call('readExerciseSet', [JSON.stringify(await unpack(packed))], signal);
}
