export { accepts, compare, convertGrammar, readExamples, readTarget } from './language.js';
export { finish, learn } from './learn.js';
export { Run, startRun } from './run.js';
export { readRun } from './saved-run.js';
export * from './types/grammar.js';
export * from './types/inspection.js';
export * from './types/language.js';
export * from './types/run.js';
