import { useState } from 'preact/hooks';
import { counted } from '../../math/spelling.js';
import { saveFile } from '../../ui/files.js';
import { Problem } from '../../ui/problem.jsx';
import { call } from '../../worker/client.js';
import { fileName, OpenButton } from '../parts.jsx';
import { progressOf, record, setStudentName, studentName } from './progress.js';

/** @import { ExerciseSet } from 'exreg' */

/** @param {ExerciseSet} set */
async function save(set) {
  const student = studentName().trim();
  const answers = set.exercises
    .map(({ id }) => ({ exercise: id, answer: progressOf(set, id).answer }))
    .filter(({ answer }) => answer.trim());
  const sheet = { set: { id: set.id, title: set.title }, student, answers };
  saveFile(fileName(set.title, student, 'answers'), await call('writeAnswerSheet', [sheet]));
}

/**
 * An answer that is here already is never replaced.
 * @param {ExerciseSet} set
 * @param {string} text
 */
async function restore(set, text) {
  const sheet = await call('readAnswerSheet', [text]);
  if (sheet.set.id !== set.id) {
    throw new Error(`These are answers to another set, “${sheet.set.title}”.`);
  }
  if (!studentName()) setStudentName(sheet.student);
  let [taken, kept] = [0, 0];
  for (const { exercise: id, answer } of sheet.answers) {
    const exercise = set.exercises.find((each) => each.id === id);
    const own = progressOf(set, id).answer;
    if (!exercise || own === answer) continue;
    if (own.trim()) {
      kept++;
      continue;
    }
    const [{ mark }] = await call('gradeAnswers', [exercise, [answer]]);
    record(set, id, { answer, checked: answer, right: mark === 'right' });
    taken++;
  }
  const differing = kept > 0 ? ` Kept ${counted(kept, 'different one')} from this browser.` : '';
  return `Took ${counted(taken, 'answer')} from the file.${differing}`;
}

/** @param {{ set: ExerciseSet }} props */
export function HandIn({ set }) {
  const [error, setError] = useState(/** @type {Error | undefined} */ (undefined));
  /** @param {Event} event */
  const submit = (event) => {
    event.preventDefault();
    save(set).then(() => setError(undefined), setError);
  };
  return (
    <>
      <h2>Hand in</h2>
      <p>
        Your work stays in this browser. Save it as a file to give to your teacher, or to carry on
        elsewhere.
      </p>
      <form class="row" onSubmit={submit}>
        <label class="inline-field">
          <span class="label">Your name</span>
          <input
            required
            autocomplete="name"
            value={studentName()}
            onInput={(event) => setStudentName(event.currentTarget.value)}
          />
        </label>
        <button type="submit" class="primary">
          Save answer file
        </button>
        <OpenButton label="Open answer file" onText={(text) => restore(set, text)} />
      </form>
      <Problem error={error} />
    </>
  );
}
