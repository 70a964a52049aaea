// How strings and numbers are written for reading.

const UNSEEN = /** @type {Record<string, string>} */ ({
  ' ': '␣',
  '\n': '↵',
  '\t': '⇥',
  '\r': '␍',
});
const LONGEST_SHOWN = 400;

/** @param {number} n */
function superscript(n) {
  return Array.from(String(n), (digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'[Number(digit)]).join('');
}

/**
 * A string with nothing invisible in it, and long runs of a letter as powers: ε, a␣b, a⁶b¹⁷.
 * @param {string} word
 * @param {boolean} spaced
 */
export function spell(word, spaced) {
  if (word === '') return 'ε';
  const runs = /^[a-z]*$/.test(word) && /(.)\1{5}/.test(word) ? /(.)\1+/g : /([a-z])\1{5,}/g;
  const visible = spaced
    ? word
    : word
        .replace(runs, (run, letter) => letter + superscript(run.length))
        .replace(/[\p{Z}\p{C}]/gu, (c) => UNSEEN[c] ?? `\\u{${c.codePointAt(0)?.toString(16)}}`);
  return visible.length > LONGEST_SHOWN
    ? `${visible.slice(0, LONGEST_SHOWN).toWellFormed()}…`
    : visible;
}

/**
 * 83,640 in full, and 1.9·10²⁰ once the digits are too many to read.
 * @param {string | number} count
 * @param {number} [mostDigits]
 */
export function numeral(count, mostDigits = 12) {
  const digits = String(count);
  if (digits.length <= mostDigits) return digits.replace(/\B(?=(\d{3})+$)/g, ',');
  const [mantissa, carry] = (Number(digits.slice(0, 4)) / 1000).toExponential(1).split('e');
  return `${mantissa}·10${superscript(digits.length - 1 + Number(carry))}`;
}

/**
 * "1 step", "2,000 steps"
 * @param {string | number} count
 * @param {string} one
 * @param {string} [many]
 */
export function counted(count, one, many = `${one}s`) {
  return `${numeral(count)} ${String(count) === '1' ? one : many}`;
}
