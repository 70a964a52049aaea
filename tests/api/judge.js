// A plain second opinion on a learned grammar. It shares nothing with the core.

export function wordsUpTo(alphabet, length) {
  if (length === 0) return [''];
  return ['', ...wordsUpTo(alphabet, length - 1).flatMap((x) => [...alphabet].map((c) => c + x))];
}

const byLength = (words) => words.toSorted((x, y) => x.length - y.length);

/** Every way to give some letters these lengths: a³b⁰c¹² and so on. */
export function blockWords(letters, lengths) {
  if (letters === '') return [''];
  const rests = blockWords(letters.slice(1), lengths);
  return lengths.flatMap((n) => rests.map((rest) => letters[0].repeat(n) + rest));
}

/** Fills in which nonterminals derive which spans, shortest spans first. */
export function derives({ start, productions }, x) {
  const spans = Array.from({ length: x.length + 1 }, () =>
    Array.from({ length: x.length + 1 }, () => new Set()),
  );
  function matches(production, part, from, to) {
    const string = production.strings[part];
    if (!x.startsWith(string, from)) return false;
    const at = from + string.length;
    if (part === production.nonterminals.length) return at === to;
    for (let end = at; end <= to; end++) {
      const name = production.nonterminals[part];
      if (spans[at][end].has(name) && matches(production, part + 1, end, to)) return true;
    }
    return false;
  }
  for (let length = 0; length <= x.length; length++) {
    for (let from = 0; from + length <= x.length; from++) {
      const heads = spans[from][from + length];
      for (let before = -1; heads.size > before; ) {
        before = heads.size;
        for (const p of productions) if (matches(p, 0, from, from + length)) heads.add(p.head);
      }
    }
  }
  return spans[0][x.length].has(start);
}

/** Whether x is in the set of an expression, straight from the paper's definition. */
export function holds(expression, x, language) {
  const [operator, first, second, third] = expression;
  const is = (e, y) => holds(e, y, language);
  const cuts = (least) => Array.from({ length: x.length + 1 - least }, (_, i) => i + least);
  switch (operator) {
    case 'query':
      return language(first + x + second);
    case 'empty':
      return false;
    case 'epsilon':
      return x === '';
    case 'symbol':
      return x === first;
    case 'not':
      return !is(first, x);
    case 'and':
      return is(first, x) && is(second, x);
    case 'or':
      return is(first, x) || is(second, x);
    case 'concat':
      return cuts(0).some((i) => is(first, x.slice(0, i)) && is(second, x.slice(i)));
    case 'star': {
      const reached = [0];
      for (const i of cuts(1)) if (reached.some((j) => is(first, x.slice(j, i)))) reached.push(i);
      return reached.at(-1) === x.length;
    }
    case 'quotient':
      return is(third, first + x + second);
    case 'pump':
      return [...cuts(0), x.length + 1].every((n) =>
        is(third, first.repeat(n) + x + second.repeat(n)),
      );
  }
  throw new Error(`unknown operator ${operator}`);
}

export const operatorsOf = (e) => [e[0], ...e.filter(Array.isArray).flatMap(operatorsOf)];

export const wrongStrings = (grammar, language, strings) =>
  strings.filter((x) => derives(grammar, x) !== language(x));

/** Productions that put a member among `strings`, beside short ones, and leave their head's set. */
export function invalidProductions({ nonterminals, productions }, language, strings) {
  const sets = Object.fromEntries(nonterminals.map(({ name, expression }) => [name, expression]));
  const members = Object.fromEntries(
    nonterminals.map(({ name }) => [
      name,
      byLength(strings).filter((x) => holds(sets[name], x, language)),
    ]),
  );
  function products(production, open, part = 0) {
    const string = production.strings[part];
    if (part === production.nonterminals.length) return [string];
    const choices = members[production.nonterminals[part]].slice(0, part === open ? undefined : 2);
    return products(production, open, part + 1).flatMap((rest) =>
      choices.map((x) => string + x + rest),
    );
  }
  return productions.filter((production) =>
    production.strings.some((_, open) =>
      products(production, open).some((x) => !holds(sets[production.head], x, language)),
    ),
  );
}
