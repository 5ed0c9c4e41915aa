import { expect, it } from 'vitest';
import { describeWith } from '../support/programs.js';
import { inSoak } from '../support/soak.js';
import { goHome, pause, sendCommand, tap, USUAL_PHONE, useBrowser, waitUntilIdle } from './browser.js';
import { button, openWithFakeBot, picture } from './fake-bot.js';
import { PlaygroundProcess } from './playground-process.js';
import { openWithRealBot } from './real-bot.js';

async function deleteChannel(page) {
  await page.getByRole('button', { name: /^Channels/ }).tap();
  await page.getByRole('button', { name: 'Delete channel' }).tap();
  const question = await page.getByRole('dialog').innerText();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete channel' }).tap();
  await page.waitForURL((url) => !url.hash.includes('channel'));
  await pause(page);
  await page.getByRole('button', { name: /^DMs/ }).tap();
  return question;
}

describeWith('chromium', 'slips and outages in the playground', () => {
  const openPage = useBrowser();

  it('shows that a press is pending, and sends no second one', async () => {
    const { page, requestHandler, post } = await openWithFakeBot(openPage);
    let release: () => void;
    requestHandler.delay = new Promise((resolve) => {
      release = resolve;
    });
    await post({ text: 'Your turn', rows: [[button('Go')]] });
    await page.getByRole('button', { name: 'Go', exact: true }).click();
    await pause(page);
    await page.getByRole('button', { name: 'Go', exact: true }).click();
    const label = page.locator('.message .control span');
    await expect.poll(() => label.evaluate((span) => getComputedStyle(span).opacity)).toBe('0');
    release();
    await page.locator('.message-list:not([aria-busy]) .private').waitFor();
    expect(requestHandler.requests).toHaveLength(1);
    expect(await page.locator('.pending').count()).toBe(0);
  });

  it('presses once for a double tap whose second half lands on the next panel', async () => {
    const { page, requestHandler } = await openWithFakeBot(openPage, USUAL_PHONE);
    const panel = await sendCommand(page, '/ship sail to:x');
    // The page's clock stands still, so the two taps are a double tap however slow the machine is.
    await page.clock.pauseAt(Date.now() + 3_600_000);
    const north = panel.getByRole('button', { name: 'North' });
    await north.tap();
    await panel.getByText('Answer 2').waitFor();
    await waitUntilIdle(page);
    await north.tap();
    await waitUntilIdle(page);
    expect(requestHandler.requests).toHaveLength(2);

    await tap(north);
    expect(requestHandler.requests).toHaveLength(3);
  });

  inSoak(() => {
    it('clears the error of a failed request when the server is back, but not a refusal', async () => {
      const playground = await new PlaygroundProcess().start();
      const page = await openPage(playground.url);
      const offline = page.getByText('not answering');
      async function failDuringOutage(act) {
        await playground.stop();
        await act();
        await page.getByRole('alert').and(offline).waitFor();
        await playground.start();
        await expect.poll(() => offline.count()).toBe(0);
        await pause(page);
      }
      const openChannel = page.getByRole('button', { name: 'Open an empty channel' });
      await goHome(page);
      await failDuringOutage(() => openChannel.click());
      await openChannel.click();
      await sendCommand(page, '/cartagena new');
      await page.locator('.dms input').fill('/sink');
      await page.locator('.dms input').press('Enter');
      const refusal = page.getByRole('alert').getByText('is not a command');
      await refusal.waitFor();
      await failDuringOutage(() => page.getByRole('button', { name: 'Join' }).click());
      expect(await refusal.count()).toBe(1);
    });
  });

  it('closes an enlarged picture on Back, and leaves nothing in the history when it is closed otherwise', async () => {
    const { page, post } = await openWithFakeBot(openPage, USUAL_PHONE);
    await post({ files: [picture('A board', 1100, 700)] });
    const channelUrl = page.url();
    await page.getByRole('button', { name: 'A board' }).tap();
    await page.getByRole('dialog').waitFor();
    await page.goBack();
    expect(page.url()).toBe(channelUrl);
    await page.locator('dialog').waitFor({ state: 'detached' });

    await page.getByRole('button', { name: 'A board' }).tap();
    await page.getByRole('button', { name: 'Close' }).tap();
    await page.locator('dialog').waitFor({ state: 'detached' });
    await page.goBack();
    expect(page.url()).not.toContain('channel');
  });

  inSoak(() => {
    it('does with the game of a deleted channel what its question says', async () => {
      const { page, table } = await openWithRealBot(openPage);
      for (const line of ['/voyage new variant:cargo', '/game add-bot', '/game start'])
        await sendCommand(page, line);
      const { turns } = (await table()).play;
      expect(await deleteChannel(page)).toMatch(/goes on in its players’ DMs.*\/game board.*\/game cancel/);

      const board = await sendCommand(page, '/game board', '.dms');
      await tap(board.getByRole('button', { name: 'Take your turn' }));
      while ((await table()).play.turns === turns) await tap(board.locator('.control').first());
      await page.locator('.dms').getByText('The game’s channel has been deleted').waitFor();
      const question = await sendCommand(page, '/game cancel', '.dms');
      await tap(question.getByRole('button', { name: 'Cancel the game' }));
      expect((await table()).status).toBe('cancelled');
    });
  });
});
