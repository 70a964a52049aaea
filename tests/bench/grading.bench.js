import { markFiles, writeAnswerSheet } from 'exreg';
import { course } from '../../web/exercises/course/index.js';
import { courseAnswers } from '../api/course-answers.js';
import { atTwoSizes, timed } from './harness.js';

export const title =
  'marking 300 answer files: three answers to each exercise, reworded by every student; or all different';

const ONE_OF_EACH_KIND = [
  'balance',
  'complement',
  'wrap',
  'example-1',
  'first-lesson',
  'exception',
];

/** Students choose their own names for nonterminals, and leave their own spaces. */
function reworded(answer, { kind }, student) {
  const own = ['grammar', 'guess'].includes(kind)
    ? answer.replace(/[A-Z]/g, `$&_{${student}}`)
    : answer;
  return own + ' '.repeat(student % 60) + '\n'.repeat(student / 60);
}

/** A needless production of its own makes each student's grammar a different one. */
function restructured(answer, _, student) {
  const balanced = [...student.toString(2)].map((bit) => (bit === '0' ? 'ab' : 'ba')).join('');
  return `${answer} | ${balanced}`;
}

async function mark(exercises, students, vary = reworded) {
  const set = { ...course, exercises };
  const files = Array.from({ length: students }, (_, student) => {
    const answers = exercises.map((exercise) => {
      const { right, miss } = courseAnswers[exercise.id];
      const answer = vary([...right, miss[0]][student % 3], exercise, student);
      return { exercise: exercise.id, answer };
    });
    return {
      name: `${student}.json`,
      text: writeAnswerSheet({ set, student: `${student}`, answers }),
    };
  });
  const { sheets } = await timed(() => markFiles(set, files));
  const right = sheets.reduce((sum, { score }) => sum + score, 0);
  if (right !== (exercises.length * students * 2) / 3) throw new Error(`${right} right answers`);
  return { answers: exercises.length * students };
}

const homework = course.exercises.filter(({ id }) => ONE_OF_EACH_KIND.includes(id));
const balance = course.exercises.filter(({ id }) => id === 'balance');

export const cases = {
  ...atTwoSizes('one exercise of each kind', 300, (students) => mark(homework, students)),
  '300 different grammars': () => mark(balance, 300, restructured),
  'all 28 exercises': () => mark(course.exercises, 300),
};
