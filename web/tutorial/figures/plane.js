// A family of strings with two exponents, such as "a^m b^n", laid out as a plane.

/**
 * @typedef {object} Plane
 * @property {string} pattern
 * @property {string} up the exponent that grows upwards
 * @property {string} across
 * @property {string[][]} rows the strings, by `up` and then by `across`
 */

const ROWS = 10;
const COLUMNS = 16;
const POWER = /(\S)\^([a-z])/g;
const FIXED_POWER = /(\S)\^(\d\d?)/g;

/**
 * @param {string} pattern
 * @returns {Plane}
 */
export function readPlane(pattern) {
  const exponents = new Set(Array.from(pattern.matchAll(POWER), (match) => match[2]));
  if (exponents.size !== 2) throw new Error('“plane” needs two exponents, as in a^m b^n.');
  const [up, across] = exponents;
  const rows = Array.from({ length: ROWS }, (_, row) =>
    Array.from({ length: COLUMNS }, (_, column) =>
      pattern
        .replace(FIXED_POWER, (_, symbol, times) => symbol.repeat(Number(times)))
        .replace(POWER, (_, symbol, exponent) => symbol.repeat(exponent === up ? row : column))
        .replaceAll(' ', ''),
    ),
  );
  return { pattern, up, across, rows };
}
