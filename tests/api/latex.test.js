import { compare, convertGrammar, finish, startRun } from 'exreg';
import { expect, test } from 'vitest';

// pdfLaTeX stops at a Greek letter or a mathematical sign that is written as a character.
const NOT_ASCII = /[^\n -~]/u;

test.each([...'αεϵλωΓΣΩ→↔∧∨¬≠≢≤∈∅⟨⊕ℕ…'])('LaTeX gets a command for the terminal %s', async (c) => {
  const grammar = `S -> '${c}' S 'x${c}x' | 'b'`;
  const latex = await convertGrammar(grammar, 'latex');
  expect(latex).not.toMatch(NOT_ASCII);
  expect(await compare(grammar, latex)).toMatchObject({ agrees: true });
});

test('expressions get the commands too', async () => {
  const run = await startRun({ target: 'S -> αTβ\nT -> γTδ | ε' });
  await finish(run);
  const latex = await run.export('latex');
  expect(latex).toMatch(/&= .*\\texttt\{\\ensuremath\{\\(alpha|beta)\}\}/);
  expect(latex).not.toMatch(NOT_ASCII);
});

test('a letter that has no command stays as it is', async () => {
  expect(await convertGrammar("S -> 'é'", 'latex')).toContain('\\texttt{é}');
});
