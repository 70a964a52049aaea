import { counted } from '../../math/spelling.js';
import { call } from '../../worker/client.js';
import { OpenButton, StorageWarning } from '../parts.jsx';
import { useRecords } from '../store.js';
import { allDrafts, draftOf, newSet, removeDraft, saveDraft } from './drafts.js';

/** @import { ExerciseSet } from 'exreg' */

/** @param {ExerciseSet} set */
function edit(set) {
  saveDraft(set);
  location.hash = `exercises/write/${set.id}`;
}

/** @param {string} text */
async function open(text) {
  const set = await call('readExerciseSet', [text]);
  const question = `This browser has “${draftOf(set.id)?.title}” already. Replace it with the file’s version?`;
  if (!draftOf(set.id) || confirm(question)) edit(set);
  return undefined;
}

/** @param {ExerciseSet} set */
function remove(set) {
  if (confirm(`Delete “${set.title || 'Untitled'}” from this browser?`)) removeDraft(set);
}

export function SetsPage() {
  useRecords();
  const drafts = allDrafts();
  return (
    <div class="prose exercises">
      <p class="running-head">
        <a href="#exercises">Exercises</a> · For teachers
      </p>
      <h1>Your exercise sets</h1>
      <p>
        Write a set, and give your students its link. They work in their own browsers and hand in a
        file each, which you then <a href="#exercises/mark">mark here</a>. Nothing goes to a server.
      </p>
      <StorageWarning>Save your own copy of a set before you leave.</StorageWarning>
      {drafts.length > 0 && (
        <ul class="listing">
          {drafts.map((set) => (
            <li key={set.id}>
              <a href={`#exercises/write/${set.id}`}>{set.title || 'Untitled'}</a>
              <span class="kind">{counted(set.exercises.length, 'exercise')}</span>
              <button type="button" class="quiet" onClick={() => remove(set)}>
                Delete
              </button>
            </li>
          ))}
        </ul>
      )}
      <div class="row">
        <button type="button" class="primary" onClick={() => edit(newSet())}>
          New set
        </button>
        <OpenButton label="Open a set’s file" onText={open} />
      </div>
    </div>
  );
}
