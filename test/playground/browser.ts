import { type Browser, type BrowserContextOptions, chromium, type Locator, type Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { findProgram } from '../support/find-program.js';

export const PHONE = { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true };
/** The phone on which a whole panel must be in view. */
export const USUAL_PHONE = { ...PHONE, viewport: { width: 390, height: 720 } };

/**
 * Starts Chromium for a suite, and returns a function that opens a page. The test fails if the page throws,
 * breaks the CSP or fetches from another origin.
 */
export function useBrowser(): (url: string, options?: BrowserContextOptions) => Promise<Page> {
  let browser: Browser;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: findProgram('chromium'), args: ['--disable-gpu'] });
  });
  afterAll(() => browser.close());

  return async (url, options) => {
    const context = await browser.newContext({
      viewport: { width: 1280, height: 800 },
      locale: 'en-GB',
      ...options,
    });
    context.setDefaultTimeout(180_000);
    const errors: string[] = [];
    context.on('weberror', (error) => errors.push(error.error().message));
    context.on('console', (line) => /Content Security Policy/.test(line.text()) && errors.push(line.text()));
    context.on(
      'request',
      (request) => request.url().startsWith(url) || errors.push(`Fetched ${request.url()}`),
    );
    onTestFinished(async () => {
      await context.close();
      expect(errors).toEqual([]);
    });
    await context.clock.install();
    const page = await context.newPage();
    await page.goto(url);
    return page;
  };
}

export const messages = (page: Page) => page.locator('.current-channel .message');
export const seatButton = (page: Page, name: string) =>
  page.locator('.seats').getByRole('button', { name, includeHidden: true });

export async function switchSeat(page: Page, name: string): Promise<void> {
  if (await page.locator('.seat-toggle').isVisible()) await page.locator('.seat-toggle').click();
  await seatButton(page, name).click();
  await seatButton(page, name).and(page.locator('[aria-pressed=true]')).waitFor({ state: 'attached' });
}

/** Goes from the welcome to the page of games. */
export async function goHome(page: Page): Promise<void> {
  await messages(page).first().waitFor();
  if (await page.locator('.tabs').isVisible()) await page.getByRole('button', { name: /^Channels/ }).click();
  await page.getByRole('link', { name: 'New game' }).click();
  await page.locator('.home').waitFor();
}

export const waitUntilIdle = (page: Page) => page.locator('[aria-busy]').waitFor({ state: 'detached' });

/** Moves the page's clock on, so that the next tap is not the second half of a double tap. */
export const pause = (page: Page) => page.clock.fastForward(1000);

/** Taps a control, and waits until the page shows the answer. */
export async function tap(control: Locator): Promise<void> {
  await pause(control.page());
  await Promise.all([control.page().waitForResponse('**/api/press'), control.tap()]);
  await waitUntilIdle(control.page());
}

export async function openMenu(menu: Locator): Promise<void> {
  await pause(menu.page());
  await menu.tap();
}

/** Sends a command, and returns its private reply. */
export async function sendCommand(page: Page, line: string, pane = '.current-channel') {
  const input = page.locator(`${pane} .composer input`);
  await input.fill(line);
  const answered = page.waitForResponse('**/api/command');
  await input.press('Enter');
  const reply = page.locator(`#message-${(await (await answered).json()).message}`);
  await reply.waitFor();
  return reply;
}

export function focusedText(page: Page): Promise<string> {
  return page.evaluate(() => document.activeElement.textContent);
}

/** The tag and classes of each element that extends past the right edge of the page. */
export function overflowingElements(page: Page): Promise<string[]> {
  return page.evaluate(() =>
    [...document.querySelectorAll('body *')]
      .filter((element) => element.getBoundingClientRect().right > document.documentElement.clientWidth + 0.5)
      .filter((element) => !element.closest('bdi, code') || element.matches('bdi, code'))
      .map((element) => `${element.tagName}.${element.className}`),
  );
}
