import { call } from '../worker/client.js';

/**
 * A file's language as one would type it: a JFLAP file becomes its productions, and any other text
 * stays as it is. Throws if it cannot be read.
 * @param {string} text
 */
export async function editableLanguage(text) {
  const isJflap = (await call('readTarget', [text, { members: 0 }])).text !== text;
  return isJflap ? (await call('convertGrammar', [text, 'text'])).trimEnd() : text;
}
