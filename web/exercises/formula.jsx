import { SetBuilder } from '../math/set-builder.jsx';

// A dollar sign next to a letter is more likely a terminal.
const INLINE = /(?<![\p{L}\p{N}])\$(\S(?:[^$]*[^$\s])?)\$(?![\p{L}\p{N}])/u;

/** A language as exreg read it. @param {{ reading: import('exreg').TargetReading }} props */
export function Definition({ reading: { kind, readAs } }) {
  if (kind !== 'set-builder') return <code class="as-typed">{readAs.trim()}</code>;
  return <SetBuilder text={readAs.trim()} />;
}

/** A teacher's words, in which $…$ is mathematics. @param {{ text: string }} props */
export function Prose({ text }) {
  return text
    .split(INLINE)
    .map((part, i) => (i % 2 === 0 ? part : <SetBuilder text={part.replaceAll(' - ', ' − ')} />));
}
