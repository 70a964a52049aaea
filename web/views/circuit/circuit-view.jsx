/** @param {Omit<import('../view.js').ViewProps, 'run'> & { run?: unknown }} _props */
export function CircuitView(_props) {
  return null;
}
