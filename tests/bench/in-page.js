// Measuring the built page in Chromium.

import assert from 'node:assert';
import { readFileSync } from 'node:fs';
import { launchChromium } from '../browser/browsers.js';
import { serve } from '../browser/server.js';

export async function withPage(measure) {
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
export function until(page, present, absent = ':not(*)') {
  const holds = ([present, absent]) =>
    document.querySelector(present) && !document.querySelector(absent);
  return page.waitForFunction(holds, [present, absent], { polling: 20 });
}
export const atRest = (page) =>
  until(page, '.definition', '[data-status="running"], [aria-busy="true"]');

export function untilText(page, selector, text) {
  const holds = ([selector, text]) => document.querySelector(selector)?.textContent.includes(text);
  return page.waitForFunction(holds, [selector, text], { polling: 20 });
}

/** The queries of the run on show. */
export async function queriesShown(page) {
  const effort = await page.locator('.verdict .caption').textContent();
  return Number(/([\d,]+) quer/.exec(effort)[1].replaceAll(',', ''));
}

/** The peak resident memory of the page's process, which holds its workers too. Linux only. */
export async function peakMemory(browser) {
  if (process.platform !== 'linux') return {};
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const peaks = processInfo
    .filter(({ type }) => type === 'renderer')
    .map(({ id }) => /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, 'utf8'))[1]);
  return { 'process MB': Math.max(...peaks) / 1024 };
}

/**
 * Opens a link, and measures `act`: its time, the page's memory, and the longest task of the main
 * thread, whose CPU time is the figure to trust on a busy machine.
 */
export function measureAction(link, act, rest = atRest) {
  return withPage(async ({ site, browser, page }) => {
    await page.goto(`${site.url}#${link}`);
    await rest(page);
    await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline'] });
    const began = performance.now();
    const figures = await act(page);
    await rest(page);
    const ms = performance.now() - began;
    const memory = await peakMemory(browser);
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
      ...memory,
      'longest task ms': longest('dur'),
      'longest task cpu ms': longest('tdur'),
      ...figures,
    };
  });
}
