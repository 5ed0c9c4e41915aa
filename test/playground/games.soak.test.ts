import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { describeWith } from '../support/programs.js';
import {
  goHome,
  messages,
  openMenu,
  overflowingElements,
  PHONE,
  sendCommand,
  switchSeat,
  tap,
  useBrowser,
  waitUntilIdle,
} from './browser.js';
import { PlaygroundProcess } from './playground-process.js';

const GAME_TIMEOUT_MS = 600_000;
const publicMessages = (page: Page) => messages(page).and(page.locator(':not(.private)'));
const turnMessage = (page: Page) => publicMessages(page).filter({ hasText: 'your turn' });
const resultMessage = (page: Page) =>
  publicMessages(page).filter({ has: page.getByRole('button', { name: 'Rematch' }) });

/** The panel that has the focus. A game against the computer stays on it. */
async function focusedPanel(page: Page) {
  const panel = page.locator(`#${await page.locator('.private:focus-within').getAttribute('id')}`);
  return { panel, isOver: async () => (await panel.locator('.picture').count()) === 0 };
}

async function downloadRecord(page: Page) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.locator('.current-channel .download').last().press('Enter'),
  ]);
  return JSON.parse(readFileSync(await download.path(), 'utf8'));
}

describeWith('chromium', 'games in the playground', () => {
  const openPage = useBrowser();

  it('plays Cartagena to the end by keyboard alone, with a crash during a turn', {
    timeout: GAME_TIMEOUT_MS,
  }, async () => {
    const playground = await new PlaygroundProcess().start();
    const page = await openPage(playground.url);
    const focused = () => page.locator(':focus');
    const press = async (...keys: string[]) => {
      for (const key of keys) await page.keyboard.press(key);
      await waitUntilIdle(page);
    };
    const tabTo = async (label: string) => {
      for (let stops = 0; !(await focused().innerText()).startsWith(label); stops++) {
        expect(stops).toBeLessThan(30);
        await page.keyboard.press('Tab');
      }
    };

    await goHome(page);
    await page.keyboard.press('Tab');
    await tabTo('Jamaica');
    for (const key of ['Enter', 'Enter']) await page.keyboard.press(key);
    await turnMessage(page).waitFor();
    await press('Escape', 'Enter');
    expect(await focused().innerText()).toBe('Take your turn');
    await press('Enter');
    const { panel, isOver } = await focusedPanel(page);
    let turns = 0;
    while (!(await isOver())) {
      if (++turns === 3) {
        const before = await panel.innerText();
        await playground.stop('SIGKILL');
        await page.getByRole('status').getByText('not answering').waitFor();
        await playground.start();
        await page.getByRole('status').getByText('not answering').waitFor({ state: 'detached' });
        await page.reload();
        expect(await panel.innerText()).toBe(before);
        await press('Tab', 'Enter');
      }
      // Plays only the first available action in each turn, so that the computer wins quickly.
      if (!(await panel.locator('.success').count())) {
        await tabTo(await panel.locator('.control').first().innerText());
        await press('Enter');
      }
      while (await panel.locator('.success').count()) {
        await tabTo(await panel.locator('.success').innerText());
        await press('Enter');
      }
    }

    expect(await resultMessage(page).first().innerText()).toMatch(/ wins![\s\S]*Computer \(easy\)/);
    const record = await downloadRecord(page);
    expect(record).toMatchObject({ game: 'cartagena', options: { mode: 'jamaica' } });
    expect(record.actions.filter((action) => action.do === 'end').length).toBeGreaterThanOrEqual(turns);
    const replay = page.locator('.current-channel img[src$=".gif"]');
    await replay.scrollIntoViewIfNeeded();
    await expect
      .poll(() => replay.evaluate((image: HTMLImageElement) => image.naturalWidth))
      .toBeGreaterThan(0);
    expect(await page.locator('.dms .message').last().innerText()).toContain('Your hand');
    expect(playground.warningsAndErrors).toEqual([]);
  });

  it('plays a cargo game to the end by touch at 360 px', { timeout: GAME_TIMEOUT_MS }, async () => {
    const playground = await new PlaygroundProcess().start();
    const page = await openPage(playground.url, PHONE);
    await goHome(page);
    expect(await overflowingElements(page)).toEqual([]);
    await page.getByRole('button', { name: 'Open an empty channel' }).tap();
    const lobby = await sendCommand(page, '/voyage new variant:cargo goal:2');
    await openMenu(lobby.getByRole('combobox').first());
    expect(await overflowingElements(page)).toEqual([]);
    await tap(page.getByRole('option').first());
    await sendCommand(page, '/game add-bot');
    await sendCommand(page, '/game start');

    await tap(turnMessage(page).getByRole('button', { name: 'Take your turn' }));
    const { panel, isOver } = await focusedPanel(page);
    while (!(await isOver())) {
      expect(await overflowingElements(page)).toEqual([]);
      const control = panel.locator('.control').first();
      const isMenu = (await control.getAttribute('role')) === 'combobox';
      if (isMenu) await openMenu(control);
      await tap(isMenu ? panel.getByRole('option').first() : control);
    }

    expect(await resultMessage(page).first().innerText()).toContain('wins');
    expect(await overflowingElements(page)).toEqual([]);
    const record = await downloadRecord(page);
    expect(record).toMatchObject({ game: 'voyage', options: { variant: 'cargo', goal: 2 } });
    expect(record.actions.at(-1).do).toBe('sail');
    expect(playground.warningsAndErrors).toEqual([]);
  });

  it('starts every game on the home page in one click', { timeout: GAME_TIMEOUT_MS }, async () => {
    const playground = await new PlaygroundProcess().start();
    const page = await openPage(playground.url);
    await goHome(page);
    for (const picture of await page.locator('.featured-game img').all())
      await picture.evaluate((image: HTMLImageElement) => image.decode());
    const variants = await page.locator('.presets button').all();
    for (const variant of variants) {
      await variant.click();
      await turnMessage(page).locator('.picture').waitFor();
      await page.getByRole('link', { name: 'New game' }).click();
    }
    const names = await page.locator('.channel').allInnerTexts();
    expect(names.map((name) => name.split(' ')[0])).toEqual([
      ...Array(4).fill('Voyage'),
      'Cartagena',
      'Cartagena',
      'general',
    ]);

    await page.locator('.channel').last().click();
    await page.getByRole('button', { name: 'Delete channel' }).click();
    await page.getByRole('dialog').getByRole('button', { name: 'Delete channel' }).click();
    await expect.poll(() => page.locator('.channel').allInnerTexts()).toEqual(names.slice(0, -1));
  });

  it('offers the guided game and the puzzle at the top of the home page on a phone', async () => {
    const playground = await new PlaygroundProcess().start();
    for (const [label, heading] of [
      ['Learn by playing', '1/6 · Forward'],
      ['Today’s puzzle', 'Win in this turn'],
    ]) {
      const page = await openPage(playground.url, PHONE);
      await goHome(page);
      const offer = page.getByRole('button', { name: label });
      const { y, height } = await offer.boundingBox();
      expect(y + height).toBeLessThan(PHONE.viewport.height);
      await offer.tap();
      await page.getByText(heading).waitFor();
    }
  });

  it('shows names with markup as text, and each hand only to its seat, even after a restart', async () => {
    const names = ['<img src=x onerror=alert(1)>', '**b** [a](https://a.bc) <@1> `c`', 'Ш'.repeat(32)];
    const playground = await new PlaygroundProcess().start();
    const page = await openPage(playground.url, PHONE);
    await page.locator('.current-channel .composer').waitFor();
    for (const [seat, name] of names.entries()) {
      await switchSeat(page, `Player ${seat + 1}`);
      await page.locator('.seat-toggle').tap();
      await page.getByRole('button', { name: 'Rename this seat' }).tap();
      await page.getByRole('dialog').getByRole('textbox').fill(name);
      await page.keyboard.press('Enter');
      await switchSeat(page, name);
      await sendCommand(page, seat === 0 ? '/cartagena new' : '/game join');
    }
    await sendCommand(page, '/game start');
    await page.locator('.current-channel .mention bdi').first().waitFor();
    expect(await playground.stop()).toBe(0);
    await playground.start();
    await page.reload();

    await page.locator('.current-channel .mention bdi').first().waitFor();
    const shown = (await page.locator('.current-channel .markdown').allInnerTexts())
      .join()
      .replaceAll('\u200b', '');
    for (const name of names) expect(shown).toContain(name);
    expect(
      await page
        .locator('.markdown img:not(.own-emoji img), .current-channel .markdown a, .seats img')
        .count(),
    ).toBe(0);
    expect(await overflowingElements(page)).toEqual([]);

    await page.getByRole('button', { name: /^DMs/ }).tap();
    for (const name of names) {
      await switchSeat(page, name);
      await expect
        .poll(() => page.locator('.dms .markdown').allInnerTexts())
        .toEqual([expect.stringContaining('Your hand')]);
    }
    await switchSeat(page, (await page.locator('.current-channel .mention bdi').last().textContent()) ?? '');
    await tap(page.locator('.dms .control').first());
    expect(await page.locator('.dms .private .picture').count()).toBe(1);
    await switchSeat(page, 'Player 4');
    expect(await page.locator('.dms .message, .current-channel .private').count()).toBe(0);
  });
});
