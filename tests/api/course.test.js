import { gradeAnswers, readExercise, readExerciseSet, writeExerciseSet } from 'exreg';
import { expect, test } from 'vitest';
import { course } from '../../web/exercises/course/index.js';
import { courseAnswers } from './course-answers.js';

test('the course is a well-formed set with every kind of exercise', () => {
  expect(readExerciseSet(writeExerciseSet(course)).exercises).toHaveLength(28);
  expect(new Set(course.exercises.map(({ kind }) => kind)).size).toBe(6);
  expect(course.exercises.map(({ id }) => id)).toEqual(Object.keys(courseAnswers));
});

test.for(course.exercises)('$id: two right answers pass, a near miss fails', async (exercise) => {
  const { right, miss } = courseAnswers[exercise.id];
  await readExercise(exercise);
  const [first, second, near] = await gradeAnswers(exercise, [...right, miss[0]]);
  expect(first.mark, first.message).toBe('right');
  expect(second.mark, second.message).toBe('right');
  expect(near, near.message).toMatchObject({ mark: 'wrong', ...miss[1] });
});
