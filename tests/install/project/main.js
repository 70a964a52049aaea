import { accepts, convertGrammar, learn } from 'exreg';

const { settled } = await learn({ target: '{ w in {a,b}* | |w|_a != |w|_b }' });
const answers = await accepts(await convertGrammar('S -> aSb | ε', 'jflap'), ['ab', 'ba']);
console.log(`settled: ${settled}, JFLAP: ${answers}`);
