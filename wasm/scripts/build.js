// npm run build              the package (dist/wasm, dist/types) and the site (dist/site)
// npm run build -- package   the package alone
// npm run build -- quick     dist/wasm alone, linked quickly, for work on the C++

import { fail } from './shell.js';
import { buildModule, buildSite, buildTypes } from './targets.js';

const [what = 'all'] = process.argv.slice(2);
if (!['all', 'package', 'quick'].includes(what)) fail('Usage: npm run build [-- package | quick]');

buildModule(what === 'quick' ? 'quick' : 'optimised');
if (what !== 'quick') buildTypes();
if (what === 'all') buildSite();
