// Kanazawa and Yoshinaka, "The Strong, Weak, and Very Weak Finite Context and Kernel Properties"
// (2017). The talk defines L and L′ as sets; the grammars are ours.

// A is L1 = { w1#…#wn$wnᴿ…w1ᴿ }, P is L2 and Q is L3. B has the strings with as many a as b, X is
// cⁱdⁱeʲz and Y is cⁱdʲeʲz. U and R put any a, b and # before them.
const partsOfL = `A -> a A a | b A b | # A | $
P -> B a P | B X | B # U
Q -> B b Q | B Y | B # R
B -> ε | a B b B | b B a B
U -> X | a U | b U | # U
R -> Y | a R | b R | # R
X -> C E
Y -> D | c Y | Y a | Y b
C -> ε | c C d
D -> ε | d D e
E -> ε | e E | E a | E b`;

const grammarOfL = `S -> A | P | Q
${partsOfL}`;

// L4 and L5 follow L's three parts. N is eʲzcᵏ with j ≠ k.
const grammarOfLPrime = `S -> A | P | Q | V $ Z K % F | V C N % F
${partsOfL}
V -> ε | a V | b V | # V
Z -> ε | a Z | b Z
K -> ε | c K
N -> e N c | e E | Z c K
F -> ε | f F`;

const dyck = 'S -> ε | (S)S';

/** @type {import('./index.js').Entry[]} */
export const talk = [
  {
    id: 'dual',
    title: 'Dyck, by the dual learner',
    note: 'Nonterminals are sets of contexts. One context, (ε,ε), is enough here.',
    options: { target: dyck, engine: 'dual', k: 1, r: 2 },
    workbench: [{ title: 'The standard grammar', grammar: dyck, expressions: '' }],
  },
  {
    id: 'primal',
    title: 'Dyck, by the primal learner',
    note: 'Nonterminals are sets of strings, standing for all that can replace them.',
    options: { target: dyck, engine: 'primal', k: 1, r: 2 },
    workbench: [{ title: 'The standard grammar', grammar: dyck, expressions: '' }],
  },
  {
    id: 'regular',
    title: 'A regular set',
    note: 'Its minimal automaton gives a grammar with the strong FCP, its monoid one with the FKP.',
    options: { target: '/(ab|b)*/', class: 'intersection' },
  },
  {
    id: 'talk-l',
    title: 'L: weak, but not strong',
    note: 'The closure of the nonterminal for L₁ holds cⁱdⁱeⁱ, so no grammar derives just that.',
    options: { target: grammarOfL, class: 'intersection' },
    workbench: [{ title: 'Our grammar; A derives L₁', grammar: grammarOfL, expressions: '' }],
  },
  {
    id: 'talk-l-prime',
    title: 'L′: very weak, but not weak',
    note: 'The talk’s main result: finitely many contexts give a sound set, but never the closure.',
    options: { target: grammarOfLPrime, class: 'intersection' },
    workbench: [{ title: 'Our grammar; A derives L₁', grammar: grammarOfLPrime, expressions: '' }],
  },
];
