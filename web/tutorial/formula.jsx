// Mathematics in a lesson's text, in the type of the figures. It is typed as it reads, in Unicode,
// with ^ to raise, _ to lower and ¬ for an overline, each over one character or a {group}.

import '../math/math.css';

const TOKEN = /\\.|"[^"]*"|[▷◁]+|\b(?:Sub|Con|EXREG|pump|quotient|and|or)(?![a-z])|\d+|./gsu;
const LONGEST_UNBROKEN = 26;

/** @typedef {import('preact').ComponentChildren} Children */

/** @param {{ text: string }} props */
export function Formula({ text }) {
  const unbroken = text.length <= LONGEST_UNBROKEN ? ' claim' : '';
  return <span class={`expression${unbroken}`}>{sequence(text.match(TOKEN) ?? [])}</span>;
}

/**
 * Takes tokens from the front, up to the brace that closes this group.
 * @param {string[]} tokens
 * @returns {Children[]}
 */
function sequence(tokens, isGroup = false) {
  const items = [];
  while (tokens.length > 0 && !(isGroup && tokens[0] === '}')) items.push(item(tokens));
  tokens.shift();
  return items;
}

/**
 * @param {string[]} tokens
 * @returns {Children}
 */
function item(tokens) {
  const token = tokens.shift() ?? '';
  const operand = () => {
    if (tokens[0] !== '{') return item(tokens);
    tokens.shift();
    return sequence(tokens, true);
  };
  if (token === '^') return <sup>{operand()}</sup>;
  if (token === '_') return <sub>{operand()}</sub>;
  if (token === '¬')
    return (
      <span class="not">
        <span class="unseen">¬(</span>
        {operand()}
        <span class="unseen">)</span>
      </span>
    );
  if (/^[▷◁]/.test(token)) return <sup>{token}</sup>;
  if (/^[a-zε]$/i.test(token)) return <i>{token}</i>;
  return token.replace(/^\\(.)$|^"(.*)"$/su, '$1$2');
}
