import { expect, it } from 'vitest';
import { channelUrl, mention } from '../../src/chat/markup.js';
import { userIdOf } from '../../src/playground/seats.js';
import { describeWith } from '../support/programs.js';
import { messages, pause, sendCommand, USUAL_PHONE, useBrowser } from './browser.js';
import { button, openWithFakeBot } from './fake-bot.js';

describeWith('chromium', 'forms, mentions and the Apps menu in the playground', () => {
  const openPage = useBrowser();

  it('fills in every kind of field by keyboard, and loses nothing when it is refused', async () => {
    const { page, requestHandler, channels, place, post } = await openWithFakeBot(openPage);
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    const dialog = page.getByRole('dialog', { name: 'A crossing' });
    const doomed = channels.open('Doomed', null);
    channels.openServer('Elsewhere');
    await (await sendCommand(page, '/ashore')).getByRole('button', { name: 'Edit' }).press('Enter');
    await dialog.waitFor();
    await press('Space', 'Enter');
    await dialog.getByText('This field is required.').waitFor();
    await page.keyboard.type('Santa Maria');
    await press('Tab', 'Tab', 'Enter');
    await press('Tab', 'Enter', 'ArrowDown', 'Enter', 'Enter', 'End', 'Enter');
    await press('Tab', 'Tab', 'Enter');
    expect(await dialog.getByRole('option').allInnerTexts()).toEqual(['#Doomed', '#Harbour']);
    await press('Escape', 'Enter', 'Enter', 'Tab', 'Tab', 'Space', 'Tab', 'Tab', 'Space');
    channels.delete(doomed.id);
    await press('Enter');
    await dialog.getByRole('alert').getByText('has been deleted').waitFor();
    await dialog.getByRole('combobox', { name: 'Log' }).focus();
    await press('Enter', 'End', 'Enter');
    await dialog.getByRole('button', { name: 'Submit' }).press('Enter');

    await page.locator('.message:focus-within').getByText('Answer 2').waitFor();
    expect(await messages(page).count()).toBe(1);
    expect(requestHandler.requests[1].input).toEqual({
      kind: 'form',
      id: 'crossing',
      values: {
        name: ['Santa M'],
        port: [],
        crew: [
          { id: userIdOf(2), name: 'Player 3', handle: 'player3' },
          { id: expect.any(String), name: 'Portolan', handle: 'portolan', isBot: true },
        ],
        log: [{ channelId: place.channelId, channelName: 'Harbour' }],
        calls: ['Maputo'],
      },
    });

    await post({ text: 'Public', rows: [[button('Edit')]] });
    await messages(page).filter({ hasText: 'Public' }).getByRole('button').press('Enter');
    await dialog.getByRole('textbox').fill('Pinta');
    await press('Enter');
    await page.getByText('Answer 3').waitFor();
    expect(await page.locator('.markdown').allInnerTexts()).toEqual(['Answer 2', 'Public', 'Answer 3']);
    expect(requestHandler.requests[2].input.values).toMatchObject({ port: ['Gdańsk'], calls: ['Odesa'] });
  });

  it('acts on a tap on a command, a name, a member and a link to the DM', async () => {
    const { page, requestHandler, post } = await openWithFakeBot(openPage, USUAL_PHONE);
    const tap = async (name) => {
      await pause(page);
      await page.getByRole('button', { name }).tap();
    };
    const dm = { kind: 'link', label: 'To the DM', url: channelUrl({ serverId: '@me', channelId: '1' }) };
    await post({
      text: `${mention(userIdOf(3))}: \`/ship sail to:x\`, \`/ashore\`, \`/sink\``,
      rows: [[dm]],
    });
    await tap('/ship sail');
    expect(await page.locator('.markdown code').allInnerTexts()).toEqual(['to:x', '/sink']);
    expect(await page.locator('input:focus').inputValue()).toBe('/ship sail ');
    await page.locator('input:focus').blur();
    await tap('/ashore');
    await tap('Send');
    await page.getByText('Answer 1').waitFor();

    await tap('@Player 4');
    await tap('Hail them');
    await page.getByText('Hail them @player4').waitFor();
    await tap('Members');
    await tap('Portolan');
    await tap('Hail them');
    await page.getByText('Answer 3').waitFor();
    expect(requestHandler.requests.map(({ input }) => input)).toMatchObject([
      { command: 'ashore', subcommand: '' },
      { command: 'Hail', subcommand: '', options: { player: { id: userIdOf(3) } } },
      { command: 'Hail', subcommand: '', options: { player: { isBot: true } } },
    ]);

    const address = page.url();
    await pause(page);
    await page.getByRole('link', { name: 'To the DM' }).tap();
    await page.locator('.dms input:focus').waitFor();
    expect(page.url()).toBe(address);
  });
});
