export const GRAMMAR_SYMBOLS = ['ε', '→', '|'];
export const EXPRESSION_SYMBOLS = ['ε', '◁', '∩', '∪', '¬', '∅'];

/**
 * Buttons that type what keyboards lack.
 * @param {{ symbols: string[], into: string }} props `into` is the id of a text field
 */
export function SymbolButtons({ symbols, into }) {
  /** @param {string} symbol */
  const insert = (symbol) => {
    document.getElementById(into)?.focus();
    // The only way to insert text that the browser's undo knows of.
    document.execCommand('insertText', false, symbol);
  };
  return (
    <span class="symbols">
      {symbols.map((symbol) => (
        <button
          key={symbol}
          type="button"
          class="quiet"
          aria-label={`Insert ${symbol}`}
          onClick={() => insert(symbol)}
        >
          {symbol}
        </button>
      ))}
    </span>
  );
}
