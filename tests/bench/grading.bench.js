import { markFiles } from 'exreg';
import { course } from '../../web/exercises/course/index.js';
import { atTwoSizes, timed } from './harness.js';
import { answerFiles, homework } from './workloads.js';

export const title =
  'marking 300 answer files: three answers to each exercise, reworded by every student; or all different';

/** A needless production of its own makes each student's grammar a different one. */
function restructured(answer, _, student) {
  const balanced = [...student.toString(2)].map((bit) => (bit === '0' ? 'ab' : 'ba')).join('');
  return `${answer} | ${balanced}`;
}

async function mark(exercises, students, vary) {
  const { set, files } = answerFiles(exercises, students, vary);
  const { sheets } = await timed(() => markFiles(set, files));
  const right = sheets.reduce((sum, { score }) => sum + score, 0);
  if (right !== (exercises.length * students * 2) / 3) throw new Error(`${right} right answers`);
  return { answers: exercises.length * students };
}

const balance = course.exercises.filter(({ id }) => id === 'balance');

export const cases = {
  ...atTwoSizes('one exercise of each kind', 300, (students) => mark(homework, students)),
  '300 different grammars': () => mark(balance, 300, restructured),
  'all 28 exercises': () => mark(course.exercises, 300),
};
