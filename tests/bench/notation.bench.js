import assert from 'node:assert';
import { accepts, convertGrammar, readExamples, readTarget } from 'exreg';
import { atTwoSizes, timed } from './harness.js';

export const title = 'reading, exporting, and the members of sets and regular expressions';

const range = (n, item) => Array.from({ length: n }, (_, i) => item(i));
const chain = (n) => range(n / 2, (i) => `N_${i} -> a N_${(i + 1) % (n / 2)} b | c`).join('\n');
const letters = (i) => i.toString(2).replaceAll('0', 'a').replaceAll('1', 'b');
const jflap = (n) =>
  `<structure><type>grammar</type>${range(
    n,
    (i) => `<production><left>S</left><right>${letters(i)}S</right></production>`,
  ).join('')}<production><left>S</left><right/></production></structure>`;

const reading = (name, size, text, member) =>
  atTwoSizes(`read ${name}`, size, async (n) => {
    const written = text(n);
    assert.deepEqual(await timed(() => accepts(written, [member])), [true]);
  });

const matching = (name, target, member) =>
  atTwoSizes(`match ${name}, 1,000 strings of 200`, 100, async (n) => {
    const strings = range(1000, () => member(n));
    assert((await timed(() => accepts(target, strings))).every(Boolean));
  });

const listing = (name, target, count) =>
  atTwoSizes(`first ${count} of ${name}`, count, async (members) => {
    assert.equal((await timed(() => readTarget(target, { members }))).members.length, members);
  });

const unequal = '{ w in {a,b}* | |w|_a != |w|_b }';
const blocks = (n) => 'a'.repeat(n) + 'b'.repeat(n);

export const cases = {
  ...reading('a grammar of 500 productions', 500, chain, 'acb'),
  ...reading('a JFLAP file of 500 productions', 500, jflap, 'ba'),
  ...reading('a set of 50 strings', 50, (n) => `{${range(n, letters).join(', ')}}`, 'ba'),
  ...reading('a regex of 500 strings', 500, (n) => `/${range(n, letters).join('|')}/`, 'ba'),
  ...atTwoSizes('read 1,000 examples', 1000, async (n) => {
    const list = range(n, letters).join('\r\n');
    assert.equal((await timed(() => readExamples(list, unequal))).length, n);
  }),
  ...atTwoSizes('export 500 productions as LaTeX', 500, async (n) => {
    const grammar = chain(n);
    assert.match(await timed(() => convertGrammar(grammar, 'latex')), /N_\{249\}/);
  }),
  ...matching('blocks', '{ a^m b^n | 1 <= m and (m = n or 2m <= n) }', blocks),
  ...matching('counts', unequal, (n) => `${'ab'.repeat(n)}a`),
  ...matching('w w^R', '{ w w^R | w in {a,b}* }', (n) => 'ab'.repeat(n / 2) + 'ba'.repeat(n / 2)),
  ...matching('a regex', '/(a|b)*b(a|b)(a|b)/', blocks),
  ...listing('counts', unequal, 1000),
  ...listing('three blocks', '{ a^i b^j c^k | i = j or j = k }', 200),
  ...listing('a^n b^{10n}', '{ a^n b^{10n} }', 9),
  ...listing('a regex', '/(ab|ba)*c?/', 1000),
};
