// The exercises that come with the site. Students' progress is filed under these ids, so an id
// never changes. Right answers stand only in the tests.

import { easy } from './easy.js';
import { hard } from './hard.js';
import { medium } from './medium.js';

/** @type {import('exreg').ExerciseSet} */
export const course = {
  id: 'course',
  title: 'Exercises',
  exercises: Object.entries({ easy, medium, hard }).flatMap(([level, exercises]) =>
    exercises.map((exercise) => ({
      ...exercise,
      level: /** @type {import('exreg').Exercise['level']} */ (level),
    })),
  ),
};
