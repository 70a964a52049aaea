// Runs one case for wasm/scripts/bench.js.

import { ready } from '../../wasm/api/core.js';
import { measured } from './harness.js';

const [file, name] = process.argv.slice(2);
const { cases } = await import(file);
await ready();
const figures = await cases[name]();
process.send({ ...measured, ...figures }, () => process.exit());
