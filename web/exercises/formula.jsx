// A language's definition, as exreg read it, in mathematical type. Only its look can go wrong here.

const SCRIPT = /([_^])(\{[^{}]*\}|.)/u;
const WORD = /('[^']*'|\p{L}+)/u;
const CONNECTIVES = /^(?:and|or|not|is|odd|even|mod|prime|contains|starts|ends|with)$/;

/** @param {{ reading: import('exreg').TargetReading }} props */
export function Definition({ reading: { kind, readAs } }) {
  if (kind !== 'set-builder') return <code class="definition-text">{readAs.trim()}</code>;
  const parts = readAs.trim().split(SCRIPT);
  return (
    <span>
      {parts.map((part, i) => {
        if (i % 3 === 0) return letters(part);
        if (i % 3 === 1) return null;
        const Script = parts[i - 1] === '^' ? 'sup' : 'sub';
        const content = part.replace(/^\{(.*)\}$/, '$1').replaceAll(' ', '');
        return content === '*' ? '*' : <Script>{letters(content)}</Script>;
      })}
    </span>
  );
}

/** @param {string} text */
function letters(text) {
  return text
    .replaceAll(' - ', ' − ')
    .split(WORD)
    .map((part, i) => (i % 2 === 0 || CONNECTIVES.test(part) ? part : <i>{part}</i>));
}
