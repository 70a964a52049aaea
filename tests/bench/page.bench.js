import assert from 'node:assert';
import { gzipSync } from 'node:zlib';
import { launchChromium } from '../browser/browsers.js';
import { serve } from '../browser/server.js';

export const title =
  'the built page in Chromium; aims: 350 KB to the first grammar, no task over 50 ms';
export const needs = ['site'];

async function withPage(measure) {
  const [site, browser] = await Promise.all([serve(), launchChromium()]);
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    page.setDefaultTimeout(120_000);
    return await measure({ site, browser, page });
  } finally {
    await browser.close();
    site.close();
  }
}

// Polled from a timer, and without Playwright's locators, whose own work would be measured too.
function until(page, present, absent = ':not(*)') {
  const holds = ([present, absent]) =>
    document.querySelector(present) && !document.querySelector(absent);
  return page.waitForFunction(holds, [present, absent], { polling: 20 });
}
const atRest = (page) => until(page, '.definition', '[data-status="running"], [aria-busy="true"]');

/**
 * The longest task of the page's main thread while `act` runs on a link. Its CPU time is the figure
 * to trust on a busy machine.
 */
function longestTask(link, act) {
  return withPage(async ({ site, browser, page }) => {
    await page.goto(`${site.url}#${link}`);
    await atRest(page);
    await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline'] });
    const began = performance.now();
    const figures = await act(page);
    await atRest(page);
    const ms = performance.now() - began;
    const { traceEvents } = JSON.parse(await browser.stopTracing());
    const mains = traceEvents.filter(({ args }) => args?.name === 'CrRendererMain');
    const tasks = traceEvents.filter(
      ({ name, pid, tid }) =>
        name === 'RunTask' && mains.some((main) => main.pid === pid && main.tid === tid),
    );
    assert(tasks.length > 0, 'the trace has no tasks');
    const longest = (field) =>
      tasks.reduce((most, task) => Math.max(most, task[field] ?? 0), 0) / 1000;
    return {
      ms,
      'longest task ms': longest('dur'),
      'longest task cpu ms': longest('tdur'),
      ...figures,
    };
  });
}

const learning = (id) => () =>
  longestTask('anbn', async (page) => {
    await page.evaluate((id) => location.assign(`#${id}`), id);
    await until(page, '[data-status="running"], [aria-busy="true"]');
  });

const scrubbing = (link) => () =>
  longestTask(link, async (page) => {
    const { x, y, width, steps } = await page.evaluate(() => {
      const slider = document.querySelector('.chart input');
      return { ...slider.getBoundingClientRect().toJSON(), steps: Number(slider.max) };
    });
    await page.mouse.move(x + width - 2, y + 10);
    await page.mouse.down();
    await page.mouse.move(x, y + 10, { steps: 60 });
    await page.mouse.move(x + width, y + 10, { steps: 60 });
    await page.mouse.up();
    return { steps };
  });

export const cases = {
  'first visit': () =>
    withPage(async ({ site, page }) => {
      const began = performance.now();
      await page.goto(site.url);
      await until(page, '.definition');
      const ms = performance.now() - began;
      await atRest(page);
      const settled = performance.now() - began;
      await page.evaluate(() => document.fonts.ready);
      // Whatever the service worker stores for offline use comes after this.
      const end = site.sent.findIndex(({ name }) => name === 'sw.js');
      const files = site.sent.slice(0, end < 0 ? undefined : end);
      const gzipped = (files) =>
        files.reduce((sum, { body }) => sum + gzipSync(body).length, 0) / 1000;
      const wasm = files.filter(({ name }) => name.endsWith('.wasm'));
      return {
        ms,
        'settled ms': settled,
        'KB gzipped': gzipped(files),
        'of which wasm': gzipped(wasm),
      };
    }),

  'learning Theorem 8': learning('theorem-8'),
  'learning by Algorithm 1': learning('algorithm-1'),
  'learning JSON': learning('json'),
  'scrubbing Theorem 8': scrubbing('theorem-8'),
  'scrubbing with the table open': scrubbing('theorem-8?view=table'),
  'scrubbing JSON': scrubbing('json'),

  'scrolling the candidates of Algorithm 1': () =>
    longestTask('algorithm-1?status=all', async (page) => {
      await until(page, '.virtual-list .candidate');
      const rows = await page.evaluate(async () => {
        const list = document.querySelector('.virtual-list');
        for (let i = 0; i <= 100; i++) {
          list.scrollTop = (list.scrollHeight * i) / 200;
          await new Promise(requestAnimationFrame);
        }
        return Number(list.querySelector('li').ariaSetSize);
      });
      assert(rows >= 1e6, 'fewer than a million candidates');
      await page.mouse.move(1000, 550);
      for (let i = 0; i < 100; i++) await page.mouse.wheel(0, 120);
      return { rows };
    }),
};
