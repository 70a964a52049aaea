import { useEffect, useState } from 'preact/hooks';
import { counted } from '../../math/spelling.js';
import { SelectField } from '../../ui/fields.jsx';
import { readFile, saveFile } from '../../ui/files.js';
import { Problem } from '../../ui/problem.jsx';
import { useAnswer } from '../../ui/use-answer.js';
import { call } from '../../worker/client.js';
import { course } from '../course/index.js';
import { FilesButton, fileName, OpenButton } from '../parts.jsx';
import { allDrafts } from './drafts.js';
import { MarksTable } from './marks-table.jsx';

/** @import { ExerciseSet } from 'exreg' */
/** @typedef {{ name: string, text: string, failure?: string }} Loaded */

/**
 * @param {File} file
 * @returns {Promise<Loaded>}
 */
function load(file) {
  return readFile(file).then(
    (text) => ({ name: file.name, text }),
    (error) => ({ name: file.name, text: '', failure: error.message }),
  );
}

/**
 * The teacher's set that the most files name. Students' files never supply the set itself.
 * @param {ExerciseSet[]} sets
 * @param {Loaded[]} files
 */
function likeliest(sets, files) {
  const votes = sets.map(({ id }) => files.filter(({ text }) => text.includes(`"${id}"`)).length);
  return sets[votes.indexOf(Math.max(...votes))];
}

/** @param {(files: File[]) => void} onFiles called for files dropped anywhere on the page */
function useDrop(onFiles) {
  useEffect(() => {
    const ended = new AbortController();
    /** @param {DragEvent} event */
    const take = (event) => {
      event.preventDefault();
      if (event.type === 'drop') onFiles([...(event.dataTransfer?.files ?? [])]);
    };
    addEventListener('dragover', take, ended);
    addEventListener('drop', take, ended);
    return () => ended.abort();
  }, []);
}

export function MarkPage() {
  const [sets, setSets] = useState(() => [
    ...allDrafts(),
    { ...course, title: 'Built-in exercises' },
  ]);
  const [chosen, choose] = useState('');
  const [files, setFiles] = useState(/** @type {Loaded[]} */ ([]));
  const set = sets.find(({ id }) => id === chosen) ?? likeliest(sets, files);

  /** @param {File[]} more */
  const add = async (more) => {
    const loaded = await Promise.all(more.map(load));
    const keyOf = (/** @type {Loaded} */ { name, text }) => `${name}\n${text}`;
    setFiles((known) => [...new Map([...known, ...loaded].map((f) => [keyOf(f), f])).values()]);
  };
  useDrop(add);
  /** @param {string} text */
  const openSet = async (text) => {
    const opened = await call('readExerciseSet', [text]);
    setSets([opened, ...sets.filter(({ id }) => id !== opened.id)]);
    choose(opened.id);
    return undefined;
  };

  const readable = files.filter(({ failure }) => !failure);
  const {
    value: marks,
    error,
    pending,
  } = useAnswer(
    (signal) => (files.length > 0 ? call('markFiles', [set, readable], signal) : undefined),
    [set, files],
  );
  const rejected = [
    ...(marks?.rejected ?? []),
    ...files.flatMap(({ name, failure }) => (failure ? [{ file: name, message: failure }] : [])),
  ];
  const titles = sets.map(({ id, title }) => [`#${id}`, title || 'Untitled']);

  return (
    <div class="prose exercises marking">
      <p class="running-head">
        <a href="#exercises">Exercises</a> · <a href="#exercises/write">Your sets</a>
      </p>
      <h1>Mark a class</h1>
      <p>Every answer is graded again, here, against your own copy of the set.</p>
      <div class="row">
        <SelectField
          inline
          label="Set"
          options={Object.fromEntries(titles)}
          value={`#${set.id}`}
          onChange={(value) => choose(value.slice(1))}
        />
        <OpenButton label="Open a set’s file" onText={openSet} />
      </div>
      <div class="row drop-zone">
        <FilesButton multiple label="Choose answer files" onFiles={add} />
        <span class="muted">or drop them on this page.</span>
      </div>
      <p role="status">
        {files.length > 0 && pending && `Marking ${counted(files.length, 'file')}…`}
        {marks && !pending && `Marked ${marks.sheets.length} of ${counted(files.length, 'file')}.`}
      </p>
      <Problem error={error} />
      {marks && !pending && (
        <>
          {rejected.length > 0 && (
            <ul class="problem rejected" aria-label="Not marked">
              {rejected.map(({ file, message }, i) => (
                <li key={i}>
                  <strong>{file}</strong>: {message}
                </li>
              ))}
            </ul>
          )}
          <div class="row">
            <button
              type="button"
              onClick={() =>
                saveFile(fileName(set.title, 'marks').replace(/json$/, 'csv'), marks.csv)
              }
            >
              Save as CSV
            </button>
            <button type="button" class="quiet" onClick={() => setFiles([])}>
              Clear
            </button>
          </div>
          {marks.sheets.length > 0 && <MarksTable marks={marks} />}
        </>
      )}
    </div>
  );
}
