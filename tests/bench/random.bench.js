import { learn, readTarget } from 'exreg';
import { timed } from './harness.js';

export const title = 'seeded random grammars that the guided engine identifies, in shortlex order';

const LEAST_MEMBERS = 20;

/** Two or three nonterminals and letters; the first production of each has no nonterminal. */
function randomGrammar(below) {
  const heads = 'SAB'.slice(0, 2 + below(2));
  const letters = 'abc'.slice(0, 2 + below(2));
  const pick = (symbols) => symbols[below(symbols.length)];
  const body = (_, i) =>
    Array.from({ length: i === 0 ? below(3) : 1 + below(4) }, () =>
      pick(i > 0 && below(5) < 2 ? heads : letters),
    ).join('') || 'ε';
  const bodies = () => new Set(Array.from({ length: 2 + below(2) }, body));
  const rule = (head) => `${head} -> ${[...bodies()].join(' | ')}`;
  return [...heads].map(rule).join('\n');
}

/** Only grammars with no useless nonterminal and a language that is not tiny. */
async function randomGrammars(count, seed) {
  let state = seed;
  const below = (bound) => {
    state = (state * 48271) % 2147483647;
    return state % bound;
  };
  const grammars = [];
  while (grammars.length < count) {
    const target = randomGrammar(below);
    const { notes, members } = await readTarget(target, { members: LEAST_MEMBERS });
    if (notes.length === 0 && members.length === LEAST_MEMBERS) grammars.push(target);
  }
  return grammars;
}

async function measure(count, seed) {
  const targets = await randomGrammars(count, seed);
  const missed = [];
  await timed(async () => {
    for (const target of targets) {
      const { settled } = await learn({ target });
      if (!settled) missed.push(target.replaceAll('\n', ', '));
    }
  });
  for (const target of missed) console.error(`  missed: ${target}`);
  return { identified: count - missed.length, of: count };
}

export const cases = { '200 grammars': () => measure(200, 2027) };
