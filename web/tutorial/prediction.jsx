import { Icon } from '../ui/icon.jsx';
import { Markdown } from './markdown.jsx';

/** The reader asked to see the figure without choosing. */
export const NO_GUESS = -1;

/**
 * @param {object} props
 * @param {import('./read-lesson.js').Prediction} props.prediction
 * @param {number} [props.guessed]
 * @param {(choice: number) => void} props.onGuess
 */
export function Prediction({ prediction: { question, choices, explanation }, guessed, onGuess }) {
  const isOpen = guessed === undefined;
  const verdict =
    isOpen || guessed === NO_GUESS ? '' : choices[guessed]?.right ? 'Yes.' : 'Not so.';

  /**
   * @param {boolean} right
   * @param {number} index
   */
  const mark = (right, index) => {
    if (!isOpen && right) return <Icon name="yes" label="Right answer:" />;
    return index === guessed ? <Icon name="no" label="Your answer:" /> : <Icon name="ring" />;
  };
  // The buttons stay enabled after a guess, so that the keyboard keeps its place.
  return (
    <fieldset class="prediction">
      <legend class="label">Predict</legend>
      <Markdown tokens={question} />
      <div class="guesses">
        {choices.map(({ tokens, right }, index) => (
          <button
            key={index}
            type="button"
            class={!isOpen && right ? 'right' : undefined}
            aria-disabled={!isOpen}
            onClick={() => isOpen && onGuess(index)}
          >
            {mark(right, index)}
            <span>
              <Markdown tokens={tokens} />
            </span>
          </button>
        ))}
        {isOpen && (
          <button type="button" class="quiet skip" onClick={() => onGuess(NO_GUESS)}>
            Just show me
          </button>
        )}
      </div>
      <div class="solution" aria-live="polite">
        {verdict && <strong>{verdict}</strong>}
        {!isOpen && <Markdown tokens={explanation} />}
      </div>
    </fieldset>
  );
}
