// The package as its users get it: packed, then installed outside the checkout, with no toolchain.

import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { build, createServer, preview } from 'vite';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { paperLanguages } from '../api/languages.js';
import { launchChromium } from '../browser/browsers.js';

const project = mkdtempSync(join(tmpdir(), 'exreg-user-'));
const PATH = [dirname(process.execPath), '/usr/bin', '/bin'].join(':');
const inProject = (program, ...args) =>
  execFileSync(program, args, { cwd: project, encoding: 'utf8', env: { ...process.env, PATH } });

beforeAll(() => {
  cpSync('tests/install/project', project, { recursive: true });
  execFileSync('npm', ['pack', '--silent', '--pack-destination', project]);
  inProject('sh', '-c', 'npm install --prefer-offline --no-audit --no-fund ./exreg-*.tgz');
}, 900_000);

afterAll(() => rmSync(project, { recursive: true }));

test("the command line learns Theorem 8's language", () => {
  const { target } = paperLanguages['Theorem 8'];
  const output = inProject('node_modules/.bin/exreg', 'learn', target, '--json');
  expect(JSON.parse(output).settled).toBe(true);
});

test('so does the API', () => {
  expect(inProject('node', 'main.js')).toBe('settled: true, JFLAP: true,false\n');
});

test('a strict TypeScript file compiles against the types', () => {
  const tsc = resolve('node_modules/.bin/tsc');
  const options = ['--strict', '--noEmit', '--module', 'nodenext', '--target', 'es2022'];
  expect(inProject(tsc, ...options, 'typed.ts')).toBe('');
});

const config = { root: project, configFile: false, logLevel: 'error' };
const local = { host: '127.0.0.1', port: 0 };

test.each([
  ['built', () => build(config).then(() => preview({ ...config, preview: local }))],
  ['in development', async () => (await createServer({ ...config, server: local })).listen()],
])('a Vite app with no configuration learns in the browser, %s', async (_, serve) => {
  const server = await serve();
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(120_000);
    const logged = page.waitForEvent('console', (message) => message.type() === 'log');
    await page.goto(server.resolvedUrls.local[0]);
    expect((await logged).text()).toBe('settled: true, JFLAP: true,false');
  } finally {
    await browser.close();
    await server.close();
  }
});
