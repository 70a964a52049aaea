// A student's work, one record for each exercise. docs/formats.md describes it.

import * as v from 'valibot';
import { readRecord, writeRecord } from '../store.js';

/** @import { ExerciseSet } from 'exreg' */

const PREFIX = 'exreg/progress/v1/';
const NAME = `${PREFIX}student`;

const text = v.fallback(v.string(), '');
const schema = v.object({
  answer: text,
  checked: text, // the answer as it was when last checked
  right: v.fallback(v.boolean(), false),
  hints: v.fallback(v.pipe(v.number(), v.minValue(0)), 0),
  queries: v.fallback(v.array(v.string()), []),
});

/** @typedef {v.InferOutput<typeof schema>} Progress */

/**
 * @param {ExerciseSet} set
 * @param {string} id of the exercise
 * @returns {Progress}
 */
export function progressOf(set, id) {
  return v.parse(schema, { ...Object(readRecord(`${PREFIX}${set.id}/${id}`)) });
}

/**
 * @param {ExerciseSet} set
 * @param {string} id of the exercise
 * @param {Partial<Progress>} change
 */
export function record(set, id, change) {
  writeRecord(`${PREFIX}${set.id}/${id}`, { ...progressOf(set, id), ...change });
}

/** @param {Progress} progress */
export function isSolved({ answer, checked, right }) {
  return right && answer === checked;
}

export function studentName() {
  return v.parse(text, readRecord(NAME));
}

/** @param {string} name */
export function setStudentName(name) {
  writeRecord(NAME, name);
}
