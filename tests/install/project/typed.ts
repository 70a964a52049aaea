import { accepts, compare, type Expression, learn, type Result, startRun } from 'exreg';

const result: Result = await learn({
  oracle: (x) => x.length % 2 === 0,
  examples: ['aa'],
  class: 'star-free',
  signal: AbortSignal.timeout(1000),
  onStep: (step, index) => console.log(step.example.length + index),
});
export const heads: string[] = result.grammar.productions.map(({ head }) => head);
export const answers: boolean[] = await accepts('S -> a', ['a']);
export const missing: string | null = (await compare('/a/', '/b/')).missing;

const run = await startRun({ target: '/a*/' });
const target: Expression = ['and', ['query', '', ''], ['not', ['epsilon']]];
export const members: string[] = run.describe(0, target).members;

// @ts-expect-error: there is no such class
await learn({ target: '/a/', class: 'regular' });
// @ts-expect-error: without a target, this is null
export const settled: boolean = result.settled;
