import { SetBuilder } from './set-builder.jsx';

const LONGEST_SHOWN = 20_000;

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
