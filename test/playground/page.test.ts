import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { channelUrl, mention, timestamp } from '../../src/chat/markup.js';
import { range } from '../../src/lists.js';
import { userIdOf } from '../../src/playground/seats.js';
import { describeWith } from '../support/programs.js';
import { inSoak } from '../support/soak.js';
import { until } from '../support/until.js';
import {
  focusedText,
  messages,
  PHONE,
  pause,
  seatButton,
  sendCommand,
  switchSeat,
  useBrowser,
} from './browser.js';
import { button, openWithFakeBot, picture } from './fake-bot.js';

describeWith('chromium', 'the playground’s page', () => {
  const openPage = useBrowser();

  const open = (options = {}) => openWithFakeBot(openPage, options);

  it('answers a public control with a new private reply, and updates that in place', async () => {
    const { page, requestHandler, post } = await open();
    await post({ text: 'Your turn', rows: [[button('Go')]] });
    await page.getByRole('button', { name: 'Go', exact: true }).click();
    await pause(page);
    await page.getByRole('combobox', { name: 'Pick a port' }).click();
    await pause(page);
    await page.getByRole('option', { name: 'Gdańsk To Gdańsk' }).click();
    await page.getByText('Answer 2').waitFor();
    expect(await page.locator('.current-channel .markdown').allInnerTexts()).toEqual([
      'Your turn',
      'Answer 2',
    ]);
    expect(requestHandler.requests[1].input).toEqual({ kind: 'control', id: 'ports', value: 'Gdańsk' });

    await switchSeat(page, 'Player 2');
    expect(await page.locator('.current-channel .markdown').allInnerTexts()).toEqual(['Your turn']);
    await sendCommand(page, '/ship sail to:x');
    expect(requestHandler.requests.map(({ user, isModerator }) => [user.name, isModerator]).slice(1)).toEqual(
      [
        ['Player 1', true],
        ['Player 2', false],
      ],
    );
    await page.getByRole('button', { name: 'Dismiss' }).click();
    await page.getByText('Answer 3').waitFor({ state: 'detached' });
  });

  it('completes a command, its option and its value by keyboard', async () => {
    const { page, requestHandler } = await open();
    await page.keyboard.press('/');
    await page.getByRole('option', { name: '/ship sail Echo' }).waitFor();
    await page.keyboard.press('Tab');
    await page.getByRole('option', { name: 'Odesa, 3 dots' }).waitFor();
    for (const key of ['ArrowDown', 'Enter', 'Enter']) await page.keyboard.press(key);
    await page.getByText('Answer 1').waitFor();
    expect(requestHandler.requests[0].input).toMatchObject({
      subcommand: 'sail',
      options: { to: 'cape-town' },
    });
  });

  it('keeps a refused line, and says why', async () => {
    const { page, requestHandler } = await open();
    const input = page.locator('.current-channel .composer input');
    await input.fill('/ship sink');
    await input.press('Enter');
    await page.getByRole('alert').getByText('“/ship sink” is not a command').waitFor();
    expect(await input.inputValue()).toBe('/ship sink');
    expect(requestHandler.requests).toEqual([]);
  });

  it('keeps the focus in a panel that changes, and moves it to the next turn', async () => {
    const { page, requestHandler, post } = await open();
    const press = async (keys, answer) => {
      for (const key of keys) await page.keyboard.press(key);
      await page.locator('.message-list:not([aria-busy])').getByText(answer).waitFor();
    };
    await post({ text: 'Your turn', rows: [[button('Go')]] });
    await page.getByRole('button', { name: 'Go', exact: true }).focus();
    await press(['Enter'], 'Answer 1');
    expect(await focusedText(page)).toBe('North');
    await press(['Tab', 'Space'], 'Answer 2');
    expect(await focusedText(page)).toBe('South');
    await press(['Tab', 'ArrowDown', 'Escape', 'Enter', 'm', 'ArrowUp', 'Enter'], 'Answer 3');
    expect(requestHandler.requests[2].input.value).toBe('Gdańsk');
    expect(await focusedText(page)).toBe('Pick a port');

    await post({ text: 'Again', rows: [[button('Next')]], pings: [userIdOf(0)] });
    await page.getByText('Again', { exact: true }).waitFor();
    expect(await focusedText(page)).toBe('Next');
  });

  it('reaches the DMs and the seats by keyboard, past any number of messages', async () => {
    const { page, post, messenger } = await open(PHONE);
    const direct = { channelId: (await messenger.openDirect(userIdOf(0))).id };
    for (const index of range(9)) {
      await post({ text: 'Table', rows: [[button(`Turn ${index}`)]] });
      await post({ text: 'DM', rows: [[button(`DM ${index}`)]] }, direct);
    }
    await page.getByText('DM 8').waitFor({ state: 'attached' });
    const focusAfter = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
      return focusedText(page);
    };
    expect(await focusAfter('Escape', 'Tab', 'Enter')).toBe('DM 8');
    expect(await focusAfter('Escape', 'Enter')).toBe('Turn 8');
    expect(await focusAfter('Escape', ...Array(6).fill('Tab'), 'Enter', 'Tab', 'Tab')).toBe('2Player 2');
  });

  it('keeps a ping visible when a long message follows it, and still scrolls to the next ping', async () => {
    const { page, post } = await open();
    const isVisible = (text) =>
      page.getByText(text).evaluate((element) => {
        const { x, y } = element.getBoundingClientRect();
        return element.contains(document.elementFromPoint(x + 2, y + 2));
      });
    const prompt = { rows: [[button('Go')]], pings: [userIdOf(0)] };
    await post({ text: 'You win', ...prompt });
    await post({ text: `${'line\n'.repeat(80)}The replay` });
    await page.getByText('The replay').waitFor();
    expect(await isVisible('You win')).toBe(true);
    await post({ text: 'A rematch', ...prompt });
    expect(await isVisible('A rematch')).toBe(true);
  });

  it('opens a thread from a link button, and marks the seat that is pinged there', async () => {
    const { page, requestHandler, post, place, messenger } = await open();
    const thread = { ...place, channelId: (await messenger.openThread(place, 'Second table')).id };
    await post({ text: `Over to ${mention(userIdOf(2))}`, pings: [userIdOf(2)] }, thread);
    await post({ text: 'Moved', rows: [[{ kind: 'link', label: 'Go there', url: channelUrl(thread) }]] });
    await page.getByRole('link', { name: 'Go there' }).click();
    await page.getByText('Over to @Player 3').waitFor();
    expect(await page.locator('.seat:has(.dot) bdi').allTextContents()).toEqual(['Player 3']);
    await switchSeat(page, 'Player 3');
    expect(await seatButton(page, 'Player 3').locator('.dot').count()).toBe(0);
    await sendCommand(page, '/ship sail to:x');
    expect(requestHandler.requests[0]).toMatchObject({
      channelKind: 'thread',
      place: { channelName: 'Second table' },
    });
  });

  it('enlarges a picture and downloads a file', async () => {
    const { page, post } = await open(PHONE);
    await post({
      text: 'Done',
      files: [picture('A board', 900, 600), { name: 'record.json', data: Buffer.from('{"format":1}') }],
    });
    await page.getByRole('button', { name: 'A board' }).tap();
    const large = page.getByRole('dialog').getByRole('img', { name: 'A board' });
    await large.tap();
    expect((await large.boundingBox()).width).toBe(900);
    await page.keyboard.press('Escape');

    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('link', { name: 'record.json' }).tap(),
    ]);
    expect(download.suggestedFilename()).toBe('record.json');
    expect(readFileSync(await download.path(), 'utf8')).toBe('{"format":1}');
  });

  it.each([
    ['uk-UA', 'uk-UA', 'Гравець 1', 'через 3 години'],
    ['ru', 'ru', 'Игрок 1', 'через 3 часа'],
    ['de-DE', 'en', 'Player 1', 'in 3 hours'],
  ])('picks the language for a browser set to %s', async (browserLocale, locale, name, relative) => {
    const { page, requestHandler, post } = await open({ locale: browserLocale });
    await post({ text: timestamp(Date.now() + 3 * 3_600_000, 'R') });
    await sendCommand(page, '/ship sail to:x');
    expect(requestHandler.requests[0]).toMatchObject({ locale, user: { name } });
    expect(await page.locator('.current-channel .markdown').first().innerText()).toBe(relative);
    expect(await page.locator('html').getAttribute('lang')).toBe(locale);
  });

  inSoak(() => {
    it('updates every tab, even with more tabs than the browser’s connection limit', async () => {
      const { page, post } = await open();
      const tabs = await Promise.all(range(6).map(() => page.context().newPage()));
      for (const tab of tabs) await tab.goto(page.url());
      await page.close();
      await post({ text: 'Land ho' });
      for (const tab of tabs) await until('the message', async () => (await messages(tab).count()) === 1);
      expect(await tabs[5].locator('.current-channel .markdown').innerText()).toBe('Land ho');
    });
  });
});
