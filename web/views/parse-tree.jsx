import './parse-tree.css';
import { useContext, useMemo } from 'preact/hooks';
import { Spaced, useMark } from '../math/notation.jsx';
import { numeral, spell } from '../math/spelling.js';
import { wordClass } from '../math/word.jsx';
import { Drawing } from './drawing.jsx';

/** @typedef {NonNullable<import('exreg').Trial['tree']>} Tree */
/** @typedef {{ symbol: string, isLeaf: boolean, x: number, depth: number, parent?: Node }} Node */

const MOST_NODES = 400;
const LEVEL = 36;
const MARGIN = 16;

/** @param {{ tree: Tree }} props */
export function ParseTree({ tree }) {
  const spaced = useContext(Spaced);
  const layout = useMemo(() => (tree.length <= MOST_NODES ? layOut(tree) : undefined), [tree]);
  if (!layout)
    return (
      <p class="caption">Its parse tree has {numeral(tree.length)} nodes, too many to draw.</p>
    );

  const { nodes, width, depth } = layout;
  /** The leaves stand on one line, where they spell the string. @param {Node} node */
  const y = (node) => MARGIN + LEVEL * (node.isLeaf ? depth : node.depth);
  /** @param {Node} node */
  const edge = (node) =>
    node.parent
      ? `M${node.parent.x} ${y(node.parent) + 5}L${node.x} ${MARGIN + LEVEL * node.depth - 15}V${y(node) - 15}`
      : '';
  return (
    <Drawing
      name="parse tree"
      description={`Parse tree: ${bracketed(tree, 0)}`}
      width={width}
      height={2 * MARGIN + LEVEL * depth - 6}
    >
      <path d={nodes.map(edge).join('')} />
      {nodes.map((node, i) =>
        node.isLeaf ? (
          <text key={i} x={node.x} y={y(node)} class={wordClass(node.symbol, spaced)}>
            {spell(node.symbol, spaced)}
          </text>
        ) : (
          <Branch key={i} name={node.symbol} x={node.x} y={y(node)} />
        ),
      )}
    </Drawing>
  );
}

/** @param {{ name: string, x: number, y: number }} props */
function Branch({ name, x, y }) {
  const width = 9 * name.length + 8;
  return (
    <g class="branch" {...useMark(name)}>
      <rect x={x - width / 2} y={y - 14} width={width} height={18} rx={2} />
      <text x={x} y={y}>
        {name}
      </text>
    </g>
  );
}

/**
 * Leaves from left to right, and each other node midway over its children.
 * @param {Tree} tree
 */
function layOut(tree) {
  /** @type {Node[]} */
  const nodes = [];
  let right = MARGIN;
  /**
   * @param {Tree[number]} subtree
   * @param {Node} [parent]
   * @returns {Node}
   */
  const place = ({ symbol, children }, parent) => {
    const node = { symbol, isLeaf: !children, x: 0, depth: parent ? parent.depth + 1 : 0, parent };
    nodes.push(node);
    if (children) {
      const below = children.length > 0 ? children.map((index) => tree[index]) : [{ symbol: '' }];
      const xs = below.map((child) => place(child, node).x);
      node.x = (xs[0] + xs[xs.length - 1]) / 2;
    } else {
      const width = Math.max(28, 9 * symbol.length + 12);
      node.x = right + width / 2;
      right += width;
    }
    return node;
  };
  place(tree[0]);
  return { nodes, width: right + MARGIN, depth: Math.max(...nodes.map((node) => node.depth)) };
}

/**
 * @param {Tree} tree
 * @param {number} index
 * @returns {string}
 */
function bracketed(tree, index) {
  const { symbol, children } = tree[index];
  return children
    ? `${symbol}[${children.map((child) => bracketed(tree, child)).join(' ')}]`
    : symbol;
}
