// Places a circuit's gates from left to right, with the queries in the first column.

/**
 * @param {{ kind: string, inputs: number[] }[]} gates inputs first, and the output last
 * @returns {{ places: { column: number, row: number }[], columns: number, rows: number }}
 */
export function layOut(gates) {
  // A gate stands just left of the first gate that needs it.
  const depths = gates.map(() => 0);
  for (let i = gates.length - 1; i >= 0; i--) {
    for (const input of gates[i].inputs) depths[input] = Math.max(depths[input], depths[i] + 1);
  }
  const last = Math.max(...depths.map((depth, i) => depth + (gates[i].kind === 'input' ? 0 : 1)));
  const places = gates.map(({ kind }, i) => ({
    column: kind === 'input' ? 0 : last - depths[i],
    row: -1,
  }));

  // Gates without inputs get a row each, in the order in which the output comes to them.
  let rows = 0;
  const seen = new Set();
  /** @param {number} i */
  const visit = (i) => {
    if (seen.has(i)) return;
    seen.add(i);
    if (gates[i].inputs.length === 0) places[i].row = rows++;
    gates[i].inputs.forEach(visit);
  };
  visit(gates.length - 1);

  // Any other gate is level with the middle of its inputs, as far as its neighbours allow.
  for (let column = 1; column <= last; column++) {
    gates.forEach(({ inputs }, i) => {
      if (places[i].column !== column || inputs.length === 0) return;
      places[i].row = inputs.reduce((sum, input) => sum + places[input].row, 0) / inputs.length;
    });
    spread(places.filter((place) => place.column === column));
  }
  return { places, columns: last + 1, rows: Math.max(...places.map(({ row }) => row)) + 1 };
}

/** Moves gates down until each has a row to itself. @param {{ row: number }[]} column */
function spread(column) {
  let free = 0;
  for (const place of column.toSorted((a, b) => a.row - b.row)) {
    place.row = Math.max(place.row, free);
    free = place.row + 1;
  }
}
