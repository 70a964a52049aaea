import { useEffect, useRef, useState } from 'preact/hooks';
import { Scroller } from './scroller.jsx';
import { useSize } from './use-size.js';

// Browsers do not lay out a much taller box. In a longer list one pixel of the scroll bar stands for
// several, and the wheel and the keys are handled here, so that they still reach every row.
const TALLEST_PX = 4_000_000;
const SPARE_ROWS = 2;

/**
 * A list of any length, of which only the rows in sight exist. Its box gets its height from outside.
 * @param {object} props
 * @param {string} props.label
 * @param {number} props.length
 * @param {number} props.rowRems the height of every row
 * @param {(index: number) => import('preact').ComponentChildren} props.row
 * @param {(from: number, to: number) => void} props.onRange told which rows are wanted
 */
export function VirtualList({ label, length, rowRems, row, onRange }) {
  const { ref, height, rem } = useSize();
  const rowHeight = Math.round(rowRems * rem);
  const fullHeight = length * rowHeight;
  const boxHeight = Math.min(fullHeight, TALLEST_PX);
  const range = Math.max(0, fullHeight - height);
  const scale = fullHeight > TALLEST_PX ? range / (boxHeight - height) : 1;

  // `offset` is how far the whole list is scrolled, and `top` how far its box is.
  const [, redraw] = useState({});
  const place = useRef({ offset: 0, top: 0 }).current;
  const offset = Math.min(place.offset, range);
  const from = Math.max(0, Math.floor(offset / rowHeight) - SPARE_ROWS);
  const to = Math.min(length, Math.ceil((offset + height) / rowHeight) + SPARE_ROWS);
  const shift = scale === 1 ? 0 : place.top - offset;
  useEffect(() => onRange(from, to), [from, to]);

  /** @param {HTMLElement} box */
  const follow = ({ scrollTop }) => {
    if (scrollTop === place.top) return;
    Object.assign(place, { offset: scrollTop * scale, top: scrollTop });
    redraw({});
  };
  /**
   * @param {Event} event
   * @param {number | undefined} pixels
   */
  const nudge = (event, pixels) => {
    if (scale === 1 || !pixels || !ref.current) return;
    event.preventDefault();
    place.offset = Math.max(0, Math.min(range, place.offset + pixels));
    ref.current.scrollTop = place.offset / scale;
    place.top = ref.current.scrollTop;
    redraw({});
  };
  /** @type {Record<string, number>} */
  const keys = { ArrowDown: rowHeight, ArrowUp: -rowHeight, PageDown: height, PageUp: -height };

  return (
    <Scroller
      box={ref}
      class="virtual-list"
      label={label}
      onScroll={(event) => follow(event.currentTarget)}
      onWheel={(event) => nudge(event, event.deltaY)}
      onKeyDown={(event) => nudge(event, keys[event.key])}
    >
      <ul style={{ height: `${boxHeight}px` }}>
        {Array.from({ length: Math.max(0, to - from) }, (_, i) => from + i).map((index) => (
          <li
            key={index}
            aria-setsize={length}
            aria-posinset={index + 1}
            style={{ top: `${shift + index * rowHeight}px`, height: `${rowHeight}px` }}
          >
            {row(index)}
          </li>
        ))}
      </ul>
    </Scroller>
  );
}
