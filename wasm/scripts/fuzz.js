// npm run fuzz                           each reader for ten minutes, under ASan and UBSan
// npm run fuzz -- [SECONDS] [READER...]
//
// The inputs that a fuzzer keeps, and any that fail, stay in build/fuzz/READER.

import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { seeds } from '../../tests/fuzz/seeds.js';
import { fail, run } from './shell.js';
import { compile } from './targets.js';
import { toolchain } from './toolchain.js';

const args = process.argv.slice(2);
const seconds = /^\d+$/.test(args[0]) ? args.shift() : 600;
const unknown = args.find((name) => !Object.hasOwn(seeds, name));
if (unknown) fail(`There is no reader "${unknown}". Choose from ${Object.keys(seeds).join(', ')}.`);

for (const [reader, texts] of Object.entries(seeds)) {
  if (args.length > 0 && !args.includes(reader)) continue;
  const build = compile('fuzz', `fuzz_${reader}`);
  const corpus = join(build, reader, 'corpus');
  mkdirSync(corpus, { recursive: true });
  for (const [index, text] of texts.entries()) writeFileSync(join(corpus, `seed-${index}`), text);
  const options = [
    `-max_total_time=${seconds}`,
    `-artifact_prefix=${join(build, reader)}/`,
    '-max_len=400',
    '-timeout=60',
    // ASan keeps freed blocks, which come to gigabytes in ten minutes.
    '-rss_limit_mb=6144',
    '-malloc_limit_mb=1024',
    '-verbosity=0',
    '-print_funcs=0',
    '-print_final_stats=1',
  ];
  run(join(build, `tests/fuzz_${reader}`), [...options, corpus], toolchain().env);
}
