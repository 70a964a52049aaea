// A layered drawing of a circuit, from left to right. A wire that skips a column has a slot of its
// own there, so that it never runs through a gate.

const GATE_HEIGHT = 26;
const WIRE_HEIGHT = 7;
const SWEEPS = 6;

/**
 * A gate's place or, in a later column, that of its output on its way past.
 * @typedef {object} Slot
 * @property {number} gate
 * @property {boolean} isWire
 * @property {number} y of its middle
 * @property {Slot[]} left the slots that feed it
 * @property {Slot[]} right the slots that it feeds
 */

/**
 * @param {{ kind: string, inputs: number[] }[]} gates inputs first, and the output last
 * @returns {{ columns: Slot[][], height: number }}
 */
export function layOut(gates) {
  const columns = slotsOf(gates);
  // Each column moves level with its neighbours on one side, then with those on the other.
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const column of columns.toReversed()) align(column, 'right');
    for (const column of columns) align(column, 'left');
  }
  const slots = columns.flat();
  const top = Math.min(...slots.map(({ y }) => y)) - GATE_HEIGHT / 2;
  for (const slot of slots) slot.y -= top;
  return { columns, height: Math.max(...slots.map(({ y }) => y)) + GATE_HEIGHT / 2 };
}

/**
 * The queries stand in the first column, and any other gate just left of the first that needs it.
 * @param {{ kind: string, inputs: number[] }[]} gates
 */
function slotsOf(gates) {
  const depths = gates.map(() => 0);
  for (let i = gates.length - 1; i >= 0; i--) {
    for (const input of gates[i].inputs) depths[input] = Math.max(depths[input], depths[i] + 1);
  }
  const last = Math.max(...depths);
  /** @type {Slot[][]} */
  const columns = Array.from({ length: last + 1 }, () => []);
  /** @param {number} gate */
  const home = (gate) => (gates[gate].kind === 'input' ? 0 : last - depths[gate]);

  /**
   * @param {number} gate
   * @param {number} column
   * @returns {Slot}
   */
  const slotAt = (gate, column) => {
    const known = columns[column].find((slot) => slot.gate === gate);
    if (known) return known;
    const isWire = column > home(gate);
    const left = (isWire ? [gate] : gates[gate].inputs).map((input) => slotAt(input, column - 1));
    const slot = { gate, isWire, y: columns[column].length, left, right: [] };
    for (const source of left) source.right.push(slot);
    columns[column].push(slot);
    return slot;
  };
  slotAt(gates.length - 1, last);
  return columns;
}

/**
 * Puts each slot as near to the middle of its neighbours as it can be without overlapping another:
 * slots that would overlap move as one block, to the mean of where they want to be.
 * @param {Slot[]} column
 * @param {'left' | 'right'} side
 */
function align(column, side) {
  for (const slot of column) {
    if (slot[side].length > 0) slot.y = mean(slot[side].map(({ y }) => y));
  }
  column.sort((a, b) => a.y - b.y);

  // With the room that the slots above it take subtracted, wishes must merely not decrease.
  let taken = 0;
  const offsets = column.map(({ isWire }) => {
    const height = isWire ? WIRE_HEIGHT : GATE_HEIGHT;
    taken += height;
    return taken - height / 2;
  });
  /** @type {number[][]} */
  const blocks = [];
  column.forEach(({ y }, i) => {
    let block = [y - offsets[i]];
    while (blocks.length > 0 && mean(blocks[blocks.length - 1]) > mean(block)) {
      block = block.concat(blocks.pop() ?? []);
    }
    blocks.push(block);
  });
  blocks
    .flatMap((block) => block.fill(mean(block)))
    .forEach((top, i) => {
      column[i].y = top + offsets[i];
    });
}

/** @param {number[]} numbers */
function mean(numbers) {
  return numbers.reduce((sum, number) => sum + number, 0) / numbers.length;
}
