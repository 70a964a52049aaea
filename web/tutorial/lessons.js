import { readLesson } from './read-lesson.js';

const files = /** @type {Record<string, string>} */ (
  import.meta.glob('./lessons/*.md', { query: '?raw', import: 'default', eager: true })
);

/** In the order of their files' names. `04-algorithm.md` has the address `#tutorial/algorithm`. */
export const lessons = Object.keys(files)
  .toSorted((a, b) => a.localeCompare(b, 'en', { numeric: true }))
  .map((file, index) => ({
    id: file.replace(/^.*\/(?:\d+-)?|\.md$/g, ''),
    number: index + 1,
    source: files[file],
    ...readLesson(files[file]),
  }));

/** @typedef {(typeof lessons)[number]} NumberedLesson */
