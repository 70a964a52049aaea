import { readLesson } from './read-lesson.js';

const files = /** @type {Record<string, string>} */ (
  import.meta.glob('./lessons/*.md', { query: '?raw', import: 'default', eager: true })
);

/** Only the lesson on show is read whole. @param {string} source */
function openingOf(source) {
  const { title, summary } = readLesson(source.split(/\n\s*\n/, 3).join('\n\n'));
  return { title, summary };
}

/** In the order of their files' names. `04-algorithm.md` has the address `#tutorial/algorithm`. */
export const lessons = Object.keys(files)
  .toSorted((a, b) => a.localeCompare(b, 'en', { numeric: true }))
  .map((file, index) => ({
    id: file.replace(/^.*\/(?:\d+-)?|\.md$/g, ''),
    number: index + 1,
    source: files[file],
    ...openingOf(files[file]),
  }));

/** @typedef {(typeof lessons)[number]} NumberedLesson */
