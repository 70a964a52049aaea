// A static host as plain as the ones that the site is deployed to.

import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const builtSite = fileURLToPath(new URL('../../dist/site', import.meta.url));

const types = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
  '.woff2': 'font/woff2',
};

const FOLDER = '/courses/formal%20languages/';

/**
 * Serves the built site from a sub-path of a new local origin. `files` adds or replaces files by
 * name, at any time; `sent` lists what has been fetched.
 */
export async function serve(files = {}) {
  const sent = [];
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, 'http://localhost');
    const name = pathname.slice(FOLDER.length) || 'index.html';
    const body = files[name] ?? (await readFile(join(builtSite, name)).catch(() => null));
    if (!pathname.startsWith(FOLDER) || body === null) return response.writeHead(404).end();
    sent.push({ name, body });
    response.writeHead(200, { 'content-type': types[extname(name)] ?? 'text/plain' }).end(body);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    url: `http://127.0.0.1:${server.address().port}${FOLDER}`,
    files,
    sent,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
