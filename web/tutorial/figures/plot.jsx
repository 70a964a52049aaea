import { spell } from '../../math/spelling.js';

const CELL = 16;
const LEFT = 30;
const BOTTOM = 30;
const NUMBERED_EVERY = 3;
const MEMBERS_NAMED = 8;

/**
 * A set as dots on a plane of strings.
 * @param {object} props
 * @param {import('./plane.js').Plane} props.plane
 * @param {boolean[]} props.holds row after row
 * @param {string} [props.pointed] a string to ring
 * @param {(string: string) => void} props.point
 */
export function Plot({ plane: { rows, up, across }, holds, pointed, point }) {
  const columns = rows[0].length;
  const [width, height] = [LEFT + columns * CELL, rows.length * CELL];
  const x = (/** @type {number} */ column) => LEFT + (column + 0.5) * CELL;
  const y = (/** @type {number} */ row) => height - (row + 0.5) * CELL;
  const numbered = (/** @type {unknown[]} */ list) =>
    [...list.keys()].filter((i) => i % NUMBERED_EVERY === 0);

  const members = rows.flat().filter((_, i) => holds[i]);
  const first = members.slice(0, MEMBERS_NAMED).map((string) => spell(string, false));
  const description = `Holds ${members.length} of ${holds.length} strings. ${first.join(', ')}`;
  return (
    <svg
      class="drawing plot"
      viewBox={`0 0 ${width} ${height + BOTTOM}`}
      role="img"
      aria-label={description}
    >
      <path d={`M${LEFT} 0V${height}H${width}`} />
      {numbered(rows).map((row) => (
        <text x={LEFT - 8} y={y(row) + 4}>
          {row}
        </text>
      ))}
      {numbered(rows[0]).map((column) => (
        <text x={x(column)} y={height + 13}>
          {column}
        </text>
      ))}
      <text class="word" x={6} y={height / 2 + 4}>
        {up}
      </text>
      <text class="word" x={(LEFT + width) / 2} y={height + BOTTOM - 3}>
        {across}
      </text>
      {rows.flatMap((strings, row) =>
        strings.map((string, column) => {
          const isMember = holds[row * columns + column];
          return (
            <g transform={`translate(${x(column)} ${y(row)})`} onPointerEnter={() => point(string)}>
              <circle class={string === pointed ? 'ring pointed' : 'ring'} r={CELL / 2} />
              <circle class={isMember ? 'member' : 'other'} r={isMember ? 4.6 : 1.1} />
            </g>
          );
        }),
      )}
    </svg>
  );
}
