import { expect, it } from 'vitest';
import { describeWith } from '../support/programs.js';
import { messages, overflowingElements, pause, sendCommand, switchSeat, tap, useBrowser } from './browser.js';
import { openWithRealBot } from './real-bot.js';

const PLAYERS = ['Player 2', 'Player 3', 'Player 4'];

describeWith('chromium', 'on a phone', () => {
  const openPage = useBrowser();

  it('a tournament runs from its card to its podium', async () => {
    const { page, wait } = await openWithRealBot(openPage);
    const post = (text) =>
      messages(page).and(page.locator(':not(.private)')).filter({ hasText: text }).last();
    await sendCommand(
      page,
      '/tournament new name:Winter Cup game:race format:swiss table-size:3 rounds:1 players:3',
    );
    for (const player of PLAYERS) {
      await switchSeat(page, player);
      await tap(post('Winter Cup').getByRole('button', { name: 'Join' }));
    }
    await wait(1000);
    await pause(page);
    await post('Being played')
      .getByRole('link', { name: /Table 1/ })
      .tap();
    await post('this is your game').waitFor();
    for (const player of PLAYERS) {
      await switchSeat(page, player);
      await sendCommand(page, '/voyage course');
    }
    await post('wins!').waitFor();
    expect(await (await sendCommand(page, '/tournament standings')).innerText()).toMatch(
      /Final standings[\s\S]*🥇 Player \d · 1/,
    );
    expect(await overflowingElements(page)).toEqual([]);
  }, 120_000);
});
