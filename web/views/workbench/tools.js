// The workbench's questions: what each needs, which function of the package it calls, and how its
// answer is drawn.

import { Check, Closure, Properties, Regular, Search } from './answers.jsx';

/** @import { Scene } from '../../link/scene.js' */

/**
 * @typedef {object} Tool
 * @property {string} title
 * @property {string} purpose
 * @property {string[]} inputs see inputs.jsx
 * @property {'checkExpressions' | 'findExpressions' | 'testProperties' | 'closure' | 'regularGrammars'} call
 * @property {(scene: Scene) => object | ''} options '' while there is nothing to ask
 * @property {import('preact').FunctionComponent<{ finding: any, update: import('../view.js').ViewProps['update'] }>} Answer
 */

/** @param {Scene} scene */
const bounds = ({ searchK, searchLength }) => ({
  k: searchK ?? undefined,
  length: searchLength ?? undefined,
});

/** @type {Record<Scene['tool'], Tool>} */
export const tools = {
  check: {
    title: 'Check expressions',
    purpose:
      'Is every production valid for these sets, with L as the start symbol’s? Then they are a sound pre-fixed point.',
    inputs: ['grammar', 'expressions'],
    call: 'checkExpressions',
    options: ({ target, grammar, expressions }) =>
      grammar.trim() && { target, grammar, expressions },
    Answer: Check,
  },
  find: {
    title: 'Find expressions',
    purpose: 'Searches a class for expressions that make every production valid.',
    inputs: ['grammar', 'class', 'bounds'],
    call: 'findExpressions',
    options: (scene) =>
      scene.grammar.trim() && {
        target: scene.target,
        grammar: scene.grammar,
        class: scene.searchClass,
        ...bounds(scene),
      },
    Answer: Search,
  },
  properties: {
    title: 'Context and kernel properties',
    purpose: 'Can each nonterminal be described by at most k contexts, or by at most k strings?',
    inputs: ['grammar', 'bounds'],
    call: 'testProperties',
    options: (scene) => scene.grammar.trim() && { grammar: scene.grammar, ...bounds(scene) },
    Answer: Properties,
  },
  closure: {
    title: 'Closure',
    purpose:
      'The contexts that accept all of a set X, and the strings that all those contexts accept.',
    inputs: ['strings', 'set', 'nonterminal', 'within', 'grammar'],
    call: 'closure',
    options: ({ target, grammar, setAs, set, within }) =>
      set.trim() && { target, within, [setAs]: set, ...(setAs === 'nonterminal' && { grammar }) },
    Answer: Closure,
  },
  regular: {
    title: 'Regular sets',
    purpose:
      'For a target that is a /regular expression/: the grammars of its minimal automaton and of its syntactic monoid.',
    inputs: [],
    call: 'regularGrammars',
    options: ({ target }) => target.trim() && { target },
    Answer: Regular,
  },
};
