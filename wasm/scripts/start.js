// npm start [-- VITE OPTIONS]   builds the module and serves the page

import { runDependency } from './shell.js';
import { buildModule } from './targets.js';

buildModule('optimised');
runDependency('vite', ['web', ...process.argv.slice(2)]);
