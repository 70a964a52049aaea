// Markdown's tokens as elements. HTML in a lesson is shown as the text that it is.

import { h } from 'preact';
import { Scroller } from '../ui/scroller.jsx';
import { Formula } from './formula.jsx';
import { readMarkdown } from './read-lesson.js';

/** @import { MarkedToken, Token } from 'marked' */
/** @typedef {MarkedToken | { type: 'formula' | 'display', text: string }} Known */

const SAFE_ADDRESS = /^(?:#|https?:\/\/)/i;

/**
 * @param {{ tokens: Token[] }} props
 * @returns {import('preact').ComponentChildren}
 */
export function Markdown({ tokens }) {
  return tokens.map((token) => element(/** @type {Known} */ (token)));
}

/** One paragraph of Markdown, without the paragraph around it. @param {{ text: string }} props */
export function Phrase({ text }) {
  const tokens = readMarkdown(text).flatMap((token) =>
    token.type === 'paragraph' ? (token.tokens ?? []) : token,
  );
  return <Markdown tokens={tokens} />;
}

/** @param {Known} token */
function element(token) {
  const inside = 'tokens' in token && token.tokens && <Markdown tokens={token.tokens} />;
  switch (token.type) {
    case 'paragraph':
      return <p>{inside}</p>;
    case 'heading':
      return h(`h${Math.max(token.depth, 2)}`, null, inside);
    case 'strong':
    case 'em':
    case 'del':
    case 'blockquote':
      return h(token.type, null, inside);
    case 'br':
    case 'hr':
      return h(token.type, null);
    case 'link':
      return SAFE_ADDRESS.test(token.href) ? <a href={token.href}>{inside}</a> : inside;
    case 'codespan':
      return <code>{token.text}</code>;
    case 'code':
      return <pre>{token.text}</pre>;
    case 'list':
      return h(
        token.ordered ? 'ol' : 'ul',
        null,
        token.items.map(({ tokens }) => (
          <li>
            <Markdown tokens={tokens} />
          </li>
        )),
      );
    case 'table':
      return <Table table={token} />;
    case 'formula':
      return <Formula text={token.text} />;
    case 'display':
      return <Display text={token.text} />;
    default:
      return inside || ('text' in token && token.text);
  }
}

/** @param {{ text: string }} props */
function Display({ text }) {
  return (
    <p class="display">
      {text.split('\n').map((line) => (
        <Formula text={line} />
      ))}
    </p>
  );
}

/** @param {{ table: import('marked').Tokens.Table }} props */
function Table({ table: { header, rows } }) {
  /** @param {'th' | 'td'} tag */
  const cell =
    (tag) =>
    (/** @type {{ tokens: Token[] }} */ { tokens }) =>
      h(tokens.length > 0 ? tag : 'td', null, <Markdown tokens={tokens} />);
  return (
    <Scroller label="Table">
      <table class="ruled">
        <thead>
          <tr>{header.map(cell('th'))}</tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr>{row.map(cell('td'))}</tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}
