import { useState } from 'preact/hooks';
import { numeral } from '../math/spelling.js';

/**
 * The first few of many items, and a button for as many more, so that no drawing takes long.
 * @template Item
 * @param {Item[]} items
 * @param {number} count
 */
export function useFirst(items, count) {
  const [shown, setShown] = useState(count);
  const more = items.length > shown && (
    <button type="button" onClick={() => setShown(shown + count)}>
      Show more ({numeral(items.length - shown)} left)
    </button>
  );
  return { first: items.slice(0, shown), more };
}
