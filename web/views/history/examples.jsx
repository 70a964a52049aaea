import { useLayoutEffect, useRef } from 'preact/hooks';
import { Word } from '../../math/word.jsx';

/** @import { Step } from 'exreg' */

// Only the examples near the current one are drawn; the chart reaches the rest.
const WINDOW = 30;

/** @param {Step} step */
export function eventOf({ rebuilt, changed }) {
  if (rebuilt) return 'rebuilt';
  return changed ? 'pruned' : 'kept';
}

/** @param {import('./player.jsx').Position} props */
export function Examples({ steps, step, goTo }) {
  const strip = useRef(/** @type {HTMLOListElement | null} */ (null));
  const from = Math.max(0, (Math.floor(step / WINDOW) - 1) * WINDOW);

  useLayoutEffect(() => {
    const box = strip.current;
    const item = /** @type {HTMLElement | undefined} */ (box?.children[step - from]);
    if (!box || !item) return;
    // Unlike scrollIntoView, this never moves the page around a figure.
    const margin = box.clientWidth / 5;
    const [least, most] = [
      item.offsetLeft + item.offsetWidth + margin - box.clientWidth,
      item.offsetLeft - margin,
    ];
    box.scrollLeft = Math.min(Math.max(box.scrollLeft, least), most);
  }, [step, steps]);

  return (
    <div class="examples">
      <span class="label">examples</span>
      <ol ref={strip} start={from + 1} aria-label="Examples">
        {steps.slice(from, from + 3 * WINDOW).map((entry, i) => (
          <li key={from + i} class={from + i > step ? 'unseen-yet' : undefined}>
            <button
              type="button"
              class={`plain event ${eventOf(entry)}${entry.found ? ' found' : ''}`}
              title={`Step ${from + i + 1}: ${eventOf(entry)}${entry.found ? ', found by queries' : ''}`}
              aria-current={from + i === step ? 'step' : undefined}
              tabIndex={from + i === step ? 0 : -1}
              onClick={() => goTo(from + i)}
            >
              <Word word={entry.example} />
            </button>
          </li>
        ))}
      </ol>
    </div>
  );
}

/** @param {{ steps: Step[] }} props */
export function Legend({ steps }) {
  return (
    <p class="legend label">
      <span class="event rebuilt">rebuilt</span>
      {steps.some((step) => eventOf(step) === 'pruned') && <span class="event pruned">pruned</span>}
      <span class="event kept">kept</span>
      {steps.some((step) => step.found) && <span class="found">found by queries</span>}
    </p>
  );
}
