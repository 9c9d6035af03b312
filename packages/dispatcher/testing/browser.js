import { execFileSync } from 'node:child_process';
import { afterAll, afterEach, beforeAll, beforeEach, expect } from '@jest/globals';
import axe from 'axe-core';
import { chromium } from 'playwright-core';

const WIDE = { width: 1200, height: 800 };
const PHONE = { width: 320, height: 640 };
const LOOKS = [
  ['dark', PHONE],
  ['light', PHONE],
  ['dark', WIDE],
  ['light', WIDE],
];

/** The tab of the test that is running. */
export let page;
let problems;

/** Gives a spec one Chromium, and each test a fresh tab. An error in its console fails the test. */
export function useBrowser() {
  let browser;
  beforeAll(async () => {
    const executablePath = execFileSync('sh', ['-c', 'command -v chromium']).toString().trim();
    browser = await chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
  });
  afterAll(() => browser.close());

  beforeEach(async () => {
    page = await browser.newPage({ viewport: WIDE, locale: 'en-US', timezoneId: 'UTC' });
    problems = [];
    page.on('pageerror', ({ message }) => problems.push(message));
    page.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
  });
  afterEach(async () => {
    await page.close();
    expect(problems).toEqual([]);
  });
}

/** For a test that makes requests fail, each of which Chromium logs. */
export function forgetFailedRequests() {
  problems = problems.filter((problem) => !problem.startsWith('Failed to load resource'));
}

export async function logIn(url, token) {
  await page.goto(url);
  await page.getByLabel('Dashboard token').fill(token);
  await page.keyboard.press('Enter');
}

export async function press(...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

export const region = (name) => page.getByRole('region', { name });
export const rowsOf = (name) => region(name).getByRole('listitem');
export const focused = () =>
  page.locator(':focus').evaluate((node) => node.ariaLabel ?? node.textContent);

export async function pickRepository(typed, name) {
  await page.getByRole('combobox', { name: 'Show repository' }).fill(typed);
  await page.getByRole('option', { name, exact: true }).click();
}

/** The address of each link within `place`, by its text. */
export async function linksIn(place) {
  const links = place.getByRole('link');
  return Object.fromEntries(
    await links.evaluateAll((all) => all.map(({ textContent, href }) => [textContent, href])),
  );
}

/** Opens the newest report of that name, such as `shop fix`, and gives its dialog. */
export async function openReport(name) {
  await region('History').getByRole('link', { name }).first().press('Enter');
  const dialog = page.getByRole('dialog', { name });
  await dialog.waitFor();
  return dialog;
}

/** The first badge within `place`, as a person sees it. */
export function badgeOf(place) {
  return place
    .locator('.badge')
    .first()
    .evaluate((node) => {
      const { color } = node.ownerDocument.defaultView.getComputedStyle(node);
      const [red, green, blue] = color.match(/[\d.]+/g).map(Number);
      return { text: node.textContent, isGreen: green > 1.2 * Math.max(red, blue) };
    });
}

/**
 * In light and dark, wide and on a phone: nothing scrolls sideways, and axe finds nothing serious.
 * With `DASHBOARD_SCREENSHOTS`, it saves each look in that folder.
 */
export async function expectUsable(name) {
  // The page's policy refuses a script tag that is not its own.
  await page.evaluate(axe.source);
  const faults = [];
  for (const [colorScheme, size] of LOOKS) {
    const look = `${name}-${colorScheme}-${size.width}`;
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize(size);
    const folder = process.env.DASHBOARD_SCREENSHOTS;
    const fullPage = !(await page.getByRole('dialog').isVisible());
    if (folder) await page.screenshot({ path: `${folder}/${look}.png`, fullPage });
    const found = [...(await overflows()), ...(await seriousViolations())];
    faults.push(...found.map((fault) => `${look}: ${fault}`));
  }
  expect(faults).toEqual([]);
}

function overflows() {
  return page
    .locator('html, dialog[open]')
    .evaluateAll((all) =>
      all
        .filter(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth)
        .map(({ localName, scrollWidth }) => `${localName} is ${scrollWidth} px wide`),
    );
}

async function seriousViolations() {
  const { violations } = await page.evaluate("axe.run({ resultTypes: ['violations'] })");
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) =>
      nodes.map(({ target, failureSummary }) => `${id} at ${target}. ${failureSummary}`),
    );
}
