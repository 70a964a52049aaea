import { call } from '../core.js';
import { checkedSet, readAnswerSheet } from './files.js';
import { gradeAnswers } from './grading.js';

/** @import { ExerciseSet, MarkedSheet, Marks } from '../types/exercises.js' */

const inOrder = new Intl.Collator('en', { numeric: true, sensitivity: 'base' }).compare;

/**
 * @param {ExerciseSet} set
 * @param {{ name: string, text: string }} file
 * @returns {MarkedSheet} without its grades
 */
function sheetOf(set, { name, text }) {
  const sheet = readAnswerSheet(text);
  if (sheet.set.id !== set.id) {
    throw new Error(`These are answers to another set, “${sheet.set.title.slice(0, 80)}”.`);
  }
  const given = new Map(sheet.answers.map(({ exercise, answer }) => [exercise, answer]));
  return {
    file: name.toWellFormed(),
    student: sheet.student.trim().slice(0, 200).toWellFormed(),
    score: 0,
    answers: set.exercises.map(({ id }) => given.get(id) ?? ''),
    grades: [],
    repeated: false,
  };
}

/**
 * A right answer counts 1, any other 0, and a blank one leaves its cell empty.
 * @param {string[]} titles
 * @param {MarkedSheet[]} sheets
 * @returns {Promise<string>}
 */
function toCsv(titles, sheets) {
  const heads = titles.map((title, index) => `Exercise ${index + 1}${title && `: ${title}`}`);
  const rows = sheets.map(({ student, file, score, grades }) => [
    student,
    file,
    score,
    ...grades.map(({ mark }) => (mark === 'blank' ? null : Number(mark === 'right'))),
  ]);
  return call('writeCsv', { rows: [['Student', 'File', 'Score', ...heads], ...rows] });
}

/**
 * Grades a class's answer files. Only their answers are read, never a score, and a file that
 * cannot be read is listed and passed over.
 * @param {ExerciseSet} exerciseSet
 * @param {{ name: string, text: string }[]} files
 * @returns {Promise<Marks>}
 */
export async function markFiles(exerciseSet, files) {
  const set = checkedSet(exerciseSet);
  const sheets = [];
  const rejected = [];
  for (const file of files) {
    try {
      sheets.push(sheetOf(set, file));
    } catch (error) {
      rejected.push({ file: file.name, message: /** @type {Error} */ (error).message });
    }
  }
  sheets.sort((x, y) => inOrder(x.student, y.student) || inOrder(x.file, y.file));

  for (const [index, exercise] of set.exercises.entries()) {
    const answers = sheets.map((sheet) => sheet.answers[index]);
    const grades = await gradeAnswers(exercise, answers).catch((cause) => {
      throw new Error(`Exercise ${index + 1} of the set is faulty. ${cause.message}`, { cause });
    });
    for (const [row, sheet] of sheets.entries()) {
      sheet.grades.push(grades[row]);
      sheet.score += Number(grades[row].mark === 'right');
    }
  }
  for (const [row, sheet] of sheets.entries()) {
    const neighbours = [sheets[row - 1], sheets[row + 1]];
    sheet.repeated =
      sheet.student !== '' &&
      neighbours.some((other) => other && inOrder(other.student, sheet.student) === 0);
  }
  const exercises = set.exercises.map(({ title }) => title);
  return { exercises, sheets, rejected, csv: await toCsv(exercises, sheets) };
}
