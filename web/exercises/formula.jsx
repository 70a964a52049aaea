// Formulas in mathematical type. Only their look can go wrong here.

const SCRIPT = /([_^])(\{[^{}]*\}|.)/u;
// A dollar sign next to a letter is more likely a terminal.
const INLINE = /(?<![\p{L}\p{N}])\$(\S(?:[^$]*[^$\s])?)\$(?![\p{L}\p{N}])/u;
const WORD = /('[^']*'|\p{L}+)/u;
const CONNECTIVES = /^(?:and|or|not|is|odd|even|mod|prime|contains|starts|ends|with)$/;

/** A language as exreg read it. @param {{ reading: import('exreg').TargetReading }} props */
export function Definition({ reading: { kind, readAs } }) {
  if (kind !== 'set-builder') return <code class="as-typed">{readAs.trim()}</code>;
  return <Formula text={readAs.trim()} />;
}

/** A teacher's words, in which $…$ is mathematics. @param {{ text: string }} props */
export function Prose({ text }) {
  return text.split(INLINE).map((part, i) => (i % 2 === 0 ? part : <Formula text={part} />));
}

/** @param {{ text: string }} props */
function Formula({ text }) {
  const parts = text.split(SCRIPT);
  return (
    <span class="typeset">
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
