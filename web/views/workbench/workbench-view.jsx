/** @param {Omit<import('../view.js').ViewProps, 'run'> & { run?: unknown }} _props */
export function WorkbenchView(_props) {
  return null;
}
