import { Sentence } from '../math/sentence.jsx';
import { Icon } from '../ui/icon.jsx';
import { MARK_NAMES } from './kinds.js';

/**
 * @param {object} props
 * @param {import('exreg').Grade} props.grade
 * @param {string[]} [props.names] of the exercise's nonterminals
 * @param {string} [props.verdict] in place of the mark's usual name
 */
export function Feedback({ grade, names, verdict = MARK_NAMES[grade.mark] }) {
  const { mark, message, missing, surplus, witness, notes, readAs } = grade;
  const words = [missing, surplus, ...witness].filter((word) => word !== null);
  return (
    <div class={`feedback ${mark}`}>
      <p>
        <strong>
          <Icon name={mark === 'right' ? 'yes' : 'no'} /> {verdict}.
        </strong>{' '}
        {mark !== 'blank' && <Sentence text={message} words={words} names={names} />}
      </p>
      {notes.map((note) => (
        <p key={note.message} class="small">
          {note.message}
        </p>
      ))}
      {readAs && mark !== 'right' && (
        <p class="read-as-text">
          <span class="label">Read as</span> <code class="as-typed">{readAs.trim()}</code>
        </p>
      )}
    </div>
  );
}
