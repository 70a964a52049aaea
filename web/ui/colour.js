// Colours for the editor, by the look of the text alone. They never decide how it is read.

/** @type {[string, RegExp][]} */
const kinds = [
  ['comment', /^\s*(?:#\s|\/\/).*/u],
  ['quoted', /(?<!\w)'[^']*'|"[^"]*"|‘[^’]*’|“[^”]*”/u],
  ['keyword', /\b(?:and|or|not|in|mod|is|odd|even)\b|\\[a-zA-Z]+/u],
  ['sign', /-+>|=>|::=|[<>!]=|[→⟶|{}^_∩∪◁¬∈≠≤≥∧∨]/u],
  ['nonterminal', /<[\w -]+>|\p{Lu}[\p{Lu}\p{N}']*(?:_\w)?/u],
];
const pattern = new RegExp(kinds.map(([, kind]) => `(${kind.source})`).join('|'), 'gu');

/**
 * @param {string} line
 * @returns {[kind: string, text: string][]} all of the line, in runs; plain ones have kind ''
 */
export function colour(line) {
  /** @type {[string, string][]} */
  const runs = [];
  let end = 0;
  for (const match of line.matchAll(pattern)) {
    const [kind] = kinds[match.slice(1).findIndex(Boolean)];
    runs.push(['', line.slice(end, match.index)], [kind, match[0]]);
    end = match.index + match[0].length;
  }
  return [...runs, ['', line.slice(end)]];
}
