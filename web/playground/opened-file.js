import { makeScene } from '../link/scene.js';
import { editableLanguage } from '../ui/editable-language.js';
import { readFile } from '../ui/files.js';
import { call } from '../worker/client.js';
import { retarget } from './target-editor.jsx';

/** @import { Scene } from '../link/scene.js' */

/**
 * What opening a file does to a scene: it holds a saved run, a language, a list of examples or a
 * grammar for the workbench.
 * @param {File} file
 * @param {import('./use-files.js').Purpose} purpose
 * @param {Scene} scene
 * @returns {Promise<Partial<Scene>>}
 */
export async function changesFrom(file, purpose, scene) {
  const text = (await readFile(file)).replace(/\r\n?/g, '\n');
  /** @type {Partial<Scene>} */
  const asList = { list: text, order: 'list', examples: null, first: [], step: null };
  if (purpose === 'list') return asList;
  /** @param {string} text */
  const place = (text) => (purpose === 'grammar' ? { grammar: text } : retarget(scene, text));
  try {
    if (/^\s*\{\s*"/.test(text) && text.includes('"format"'))
      return { ...(await savedRun(text)), view: scene.view };
    return place(await editableLanguage(text));
  } catch (error) {
    if (await isListOfMembers(text, scene)) return asList;
    // A slip in a grammar is best seen, and mended, in the editor.
    if (/** @type {import('exreg').InputError} */ (error).line && !file.name.endsWith('.jff'))
      return place(text);
    throw new Error(`${file.name} could not be opened. ${/** @type {Error} */ (error).message}`);
  }
}

/** @param {string} text */
async function savedRun(text) {
  const { options } = await call('readRun', [text]);
  const { oracle = '' } = JSON.parse(text).options;
  if (options.target === undefined && !oracle) {
    throw new Error('Its oracle was a program, which a file cannot hold.');
  }
  return makeScene({ ...options, oracle });
}

/**
 * @param {string} text
 * @param {Scene} scene
 */
async function isListOfMembers(text, { target }) {
  try {
    const strings = await call('readExamples', [text, target]);
    return (await call('accepts', [target, strings])).includes(true);
  } catch {
    return false;
  }
}
