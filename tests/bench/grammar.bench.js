import assert from 'node:assert';
import { accepts, readTarget } from 'exreg';
import { wordsUpTo } from '../api/judge.js';
import { atTwoSizes, timed } from './harness.js';

export const title = 'recognition and enumeration';

const AMBIGUOUS = 'S -> aSbS | bSaS | ε';
const LETTERS = [...'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789'];

const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));

/** A list of statements, each with a keyword of its own, and a string that uses them in turn. */
function statements(productions, symbols) {
  const keyword = (i) => [...String(i).padStart(4, '0')].map((digit) => LETTERS[digit]).join('');
  const rules = times(productions - 5, (i) => `T -> ${keyword(i)}E!`);
  const grammar = ['S -> TS | ε', 'E -> x | (E) | E+x', ...rules].join('\n');
  return [
    grammar,
    [times(symbols / 10, (i) => `${keyword((7 * i) % rules.length)}(x+x)!`).join('')],
  ];
}

async function recognise(grammar, strings) {
  const answers = await timed(() => accepts(grammar, strings));
  assert(answers.includes(true));
  return { symbols: strings.join('').length };
}

async function enumerate(grammar, count) {
  const { members } = await timed(() => readTarget(grammar, { members: count }));
  assert.equal(members.length, count);
  return { symbols: members.join('').length };
}

const short = wordsUpTo('ab', 10);
const scattered = (count) => times(count, (i) => short[(997 * i) % short.length]);

export const cases = {
  ...atTwoSizes('10,000 short strings, ambiguous', 10000, (n) =>
    recognise(AMBIGUOUS, scattered(n)),
  ),
  ...atTwoSizes('5,000 symbols, 500 productions', 5000, (n) => recognise(...statements(500, n))),
  ...atTwoSizes('500 productions, 5,000 symbols', 500, (n) => recognise(...statements(n, 5000))),
  ...atTwoSizes('5,000 symbols, right recursion', 5000, (n) =>
    recognise('S -> Aa\nA -> aA | ε', ['a'.repeat(n)]),
  ),
  ...atTwoSizes('5,000 symbols, nested', 5000, (n) =>
    recognise('S -> (S)S | ε', ['('.repeat(n / 2) + ')'.repeat(n / 2)]),
  ),
  ...atTwoSizes('500 symbols, every split a parse', 500, (n) =>
    recognise('S -> SS | a', ['a'.repeat(n)]),
  ),
  ...atTwoSizes('list 1,000, ambiguous', 1000, (n) => enumerate(AMBIGUOUS, n)),
  ...atTwoSizes('list 1,000, 500 productions', 1000, (n) => enumerate(statements(500, 0)[0], n)),
  ...atTwoSizes('list 1,000, 62 letters, 50 symbols', 1000, (n) =>
    enumerate(`S -> ${'X '.repeat(50)}\nX -> ${LETTERS.map((c) => `'${c}'`).join(' | ')}`, n),
  ),
  ...atTwoSizes('list 5, sparse', 5, (n) => enumerate('S -> aSbbbbbbbbbb | ε', n)),
};
