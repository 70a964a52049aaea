// npm runs this before it packs the package, also for an install from a git address. It runs it too
// after `npm install` in a checkout, where nobody has asked for a build.

import { realpathSync } from 'node:fs';
import { root } from './shell.js';
import { buildModule, buildTypes } from './targets.js';

const { npm_command: command = '', npm_config_local_prefix: project = root } = process.env;
const isInCheckout = realpathSync(project) === realpathSync(root);

if (!isInCheckout || !['install', 'ci'].includes(command)) {
  buildModule('optimised');
  buildTypes();
}
