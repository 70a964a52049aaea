const PIECE = /('(?:[^'\\]|\\.)*'|[_^](?:\{[^{}]*\}|\d+|\S)|[a-zA-Z]+)/u;
const LONGEST_SHOWN = 20_000;
const WORDS = /^(?:and|or|not|mod|is|odd|even|prime|contains|starts|ends|with)$/;

/**
 * A language's definition as it was read.
 * @param {{ reading: import('exreg').TargetReading }} props
 */
export function ReadAs({ reading: { kind, readAs } }) {
  const text =
    readAs.length > LONGEST_SHOWN ? `${readAs.slice(0, LONGEST_SHOWN)}…` : readAs.trimEnd();
  return (
    <pre class="definition-text">{kind === 'set-builder' ? <SetBuilder text={text} /> : text}</pre>
  );
}

/**
 * The canonical text of a set, with its powers raised and its indices lowered.
 * @param {{ text: string }} props
 * @returns {import('preact').ComponentChildren}
 */
function SetBuilder({ text }) {
  return text.split(PIECE).map((piece, i) => {
    if (i % 2 === 0 || WORDS.test(piece)) return piece;
    if (piece.startsWith("'")) return <span class="word literal cited">{piece}</span>;
    if (piece === '^*') return '*';
    const script = <SetBuilder text={piece.slice(1).replace(/^\{(.*)\}$/, '$1')} />;
    if (piece.startsWith('^')) return <sup>{script}</sup>;
    return piece.startsWith('_') ? <sub>{script}</sub> : <i>{piece}</i>;
  });
}
