import { useRef } from 'preact/hooks';
import { Icon } from '../ui/icon.jsx';
import { saveSvg } from '../ui/save-svg.js';
import { Scroller } from '../ui/scroller.jsx';

// A drawing fits its box between these scales, and scrolls if that is too small.
const LARGEST_SCALE = 1.3;
const SMALLEST_SCALE = 0.72;

/**
 * A drawing of any size, which can be scrolled and saved. Its unit is a sixteenth of a rem.
 * @param {object} props
 * @param {string} props.name such as "parse tree"
 * @param {string} props.description for those who do not see it
 * @param {number} props.width
 * @param {number} props.height
 * @param {import('preact').ComponentChildren} props.children
 */
export function Drawing({ name, description, width, height, children }) {
  const svg = useRef(/** @type {SVGSVGElement | null} */ (null));
  const slug = name.replaceAll(' ', '-');
  return (
    <div class="canvas">
      <Scroller label={name}>
        <svg
          ref={svg}
          class={`drawing ${slug}`}
          role="img"
          aria-label={description}
          viewBox={`0 0 ${width} ${height}`}
          style={{
            width: `${(LARGEST_SCALE * width) / 16}rem`,
            minWidth: `${(SMALLEST_SCALE * width) / 16}rem`,
            minHeight: `${(SMALLEST_SCALE * height) / 16}rem`,
          }}
        >
          {children}
        </svg>
      </Scroller>
      <button
        type="button"
        aria-label={`Save the ${name} as SVG`}
        onClick={() => saveSvg(`${slug}.svg`, svg.current)}
      >
        <Icon name="save" /> SVG
      </button>
    </div>
  );
}
