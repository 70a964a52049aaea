// A lesson's Markdown as data. docs/lessons.md describes the format.

import { Marked } from 'marked';
import { readFigure } from './read-figure.js';

/** @import { MarkedToken, Token, TokenizerExtension, Tokens } from 'marked' */
/** @import { FigureDeclaration } from './read-figure.js' */

/**
 * @typedef {object} Prediction
 * @property {Token[]} question
 * @property {{ tokens: Token[], right: boolean }[]} choices
 * @property {Token[]} explanation
 */

/**
 * A figure, which its prediction hides until the reader has answered. A declaration that cannot be
 * read spoils only its own place in the lesson.
 * @typedef {object} Exhibit
 * @property {number} number from 1
 * @property {Prediction} [prediction]
 * @property {FigureDeclaration} [figure]
 * @property {Error} [error]
 */

/**
 * @typedef {object} Lesson
 * @property {string} title
 * @property {Token[]} summary its first paragraph
 * @property {({ text: Token } | { exhibit: Exhibit })[]} blocks all that follows
 */

/** @type {TokenizerExtension[]} */
const formulas = [
  {
    name: 'display',
    level: 'block',
    tokenizer(source) {
      const match = /^\$\$\s*(.+?)\s*\$\$(?:\n|$)/s.exec(source);
      return match ? { type: 'display', raw: match[0], text: match[1] } : undefined;
    },
  },
  {
    name: 'formula',
    level: 'inline',
    start: (source) => source.indexOf('$'),
    tokenizer(source) {
      const match = /^\$((?:\\.|[^\\$])+)\$/.exec(source);
      return match ? { type: 'formula', raw: match[0], text: match[1] } : undefined;
    },
  },
];
const markdown = new Marked({ extensions: formulas });

/** @param {string} text */
export function readMarkdown(text) {
  return withoutSpace(markdown.lexer(text));
}

/**
 * @param {string} source
 * @returns {Lesson}
 */
export function readLesson(source) {
  const tokens = readMarkdown(source.replace(/^\uFEFF/, ''));
  const title = tokens[0]?.type === 'heading' ? tokens.shift()?.raw.replace(/^#+/, '') : 'Untitled';
  const summary = tokens.splice(0, tokens[0]?.type === 'paragraph' ? 1 : 0);

  /** @type {Lesson['blocks']} */
  const blocks = [];
  let number = 0;
  for (const [i, token] of tokens.entries()) {
    if (isFigure(token)) {
      const prediction = readPrediction(tokens[i - 1]);
      if (prediction) blocks.pop();
      blocks.push({ exhibit: { number: ++number, prediction, ...attempt(token.text) } });
    } else {
      blocks.push({ text: token });
    }
  }
  return { title: title?.trim() ?? '', summary, blocks };
}

/**
 * @param {Token} token
 * @returns {token is Tokens.Code}
 */
function isFigure(token) {
  return token.type === 'code' && token.lang === 'figure';
}

/** @param {string} declaration */
function attempt(declaration) {
  try {
    return { figure: readFigure(declaration) };
  } catch (error) {
    return { error: /** @type {Error} */ (error) };
  }
}

/**
 * A quotation with a task list in it: the question, the choices, and then the explanation.
 * @param {Token | undefined} token
 * @returns {Prediction | undefined}
 */
function readPrediction(token) {
  if (token?.type !== 'blockquote') return undefined;
  const parts = /** @type {MarkedToken[]} */ (withoutSpace(token.tokens ?? []));
  const at = parts.findIndex((part) => part.type === 'list' && part.items[0].task);
  if (at < 0) return undefined;
  const { items } = /** @type {Tokens.List} */ (parts[at]);
  return {
    question: parts.slice(0, at),
    choices: items.map(({ tokens, checked }) => ({
      tokens: tokens.filter(({ type }) => type !== 'checkbox'),
      right: Boolean(checked),
    })),
    explanation: parts.slice(at + 1),
  };
}

/** @param {Token[]} tokens */
function withoutSpace(tokens) {
  return tokens.filter(({ type }) => type !== 'space');
}
