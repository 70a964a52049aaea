// Formulas in mathematical type. Only their look can go wrong here.

import './math.css';

// An apostrophe after a letter is a prime. The italic font has no other Greek letters.
const PIECE = /((?<![a-zA-Z]'*)'(?:[^'\\]|\\.)*'|[_^](?:\{[^{}]*\}|\d+|\S)|[a-zA-Zελ]+)/u;
const WORDS = /^(?:and|or|not|mod|is|odd|even|prime|contains|starts|ends|with)$/;

/**
 * The text of a set, or of a part of one, with its powers raised and its indices lowered.
 * @param {{ text: string }} props
 * @returns {import('preact').ComponentChildren}
 */
export function SetBuilder({ text }) {
  return text.split(PIECE).map((piece, i) => {
    if (i % 2 === 0 || WORDS.test(piece)) return piece;
    if (piece.startsWith("'")) return <span class="word literal cited">{piece}</span>;
    if (!/^[_^]/.test(piece)) return <i>{piece}</i>;
    const script = piece.slice(1).replace(/^\{(.*)\}$/, '$1');
    if (script === '*') return script;
    const Script = piece.startsWith('^') ? 'sup' : 'sub';
    return (
      <Script class="script">
        <SetBuilder text={script} />
      </Script>
    );
  });
}
