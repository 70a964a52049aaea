// Checks of the types of arguments. What the values mean is checked by the core.

/**
 * @param {unknown} value
 * @param {string} name
 * @returns {string}
 */
export function requireText(value, name) {
  if (typeof value !== 'string') throw new TypeError(`"${name}" must be a string.`);
  return value;
}

/**
 * @param {unknown} value
 * @param {string} name
 */
export function requireStrings(value, name) {
  if (!Array.isArray(value) || [...value].some((item) => typeof item !== 'string')) {
    throw new TypeError(`"${name}" must be an array of strings.`);
  }
}

/**
 * A misspelt option would otherwise be ignored without a word.
 * @param {unknown} value
 * @param {string} name
 * @param {string[]} keys
 */
export function requireKeys(value, name, keys) {
  const choices = keys.join(', ');
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    throw new TypeError(`"${name}" must be an object with some of these keys: ${choices}.`);
  }
  const unknown = Object.keys(value).find((key) => !keys.includes(key));
  if (unknown) throw new TypeError(`"${name}" has no key "${unknown}". Its keys are ${choices}.`);
}
