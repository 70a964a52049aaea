import { call } from './core.js';
import { languageText } from './language.js';
import { requireKeys, requireStrings } from './validation.js';

/** @import { Expression } from './types/grammar.js' */

/**
 * Which of the strings are in an expression's set.
 * @param {{ target: string, expression: Expression | string, strings: string[] }} options
 * @returns {Promise<{ expression: Expression, holds: boolean[] }>} the expression as it was read
 */
export async function members(options) {
  requireKeys(options, 'options', ['target', 'expression', 'strings']);
  requireStrings(options.strings, 'strings');
  return call('members', { ...options, target: await languageText(options.target) });
}
