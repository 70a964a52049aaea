import puppeteer from 'puppeteer-core';
import { expect, onTestFinished } from 'vitest';
import { findBrowser } from './browsers.js';
import { test } from './harness.js';

/** Runs in the page. Nothing until the run has ended and is on show. */
function shown() {
  if (!document.querySelector('[data-status="done"]') || !document.querySelector('.candidate'))
    return null;
  if (document.querySelector('[aria-busy="true"]')) return null;
  return [...document.querySelectorAll('.verdict, .examples, .rules, .formula')].map(
    (part) => part.textContent,
  );
}

test('Firefox learns the same grammar, by the same steps, as Chromium', async ({ open, site }) => {
  const link = '#v1/theorem-8?order=random&seed=3';
  const inChromium = await (await (await open(link)).waitForFunction(shown)).jsonValue();

  const executablePath = findBrowser('FIREFOX', ['firefox-esr', 'firefox']);
  const firefox = await puppeteer.launch({ browser: 'firefox', executablePath, timeout: 0 });
  onTestFinished(() => firefox.close());
  const page = await firefox.newPage();
  await page.goto(site.url + link, { timeout: 0 });
  await expect.poll(() => page.evaluate(shown)).toEqual(inChromium);
  expect(inChromium[0]).toContain('Settled');
});
