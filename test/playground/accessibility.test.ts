import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { channelUrl, mention } from '../../src/chat/markup.js';
import { userIdOf } from '../../src/playground/seats.js';
import { describeWith } from '../support/programs.js';
import { inSoak, sized } from '../support/soak.js';
import { goHome, PHONE, pause, sendCommand, useBrowser } from './browser.js';
import { button, menu, openWithFakeBot, picture } from './fake-bot.js';
import { PlaygroundProcess } from './playground-process.js';

const TARGET_PX = 44;

/** A link or mention within a text is as high as its line, here as in Discord. */
function smallTargets(page: Page): Promise<string[]> {
  return page.locator(':is(a, button):not(.markdown *), input, [role=option]').evaluateAll(
    (targets, least) =>
      targets.flatMap((target) => {
        const { width, height } = (target.closest('.check') ?? target).getBoundingClientRect();
        const isSmall = target.checkVisibility() && Math.round(Math.min(width, height)) < least;
        return isSmall ? `${target.ariaLabel ?? target.textContent} is ${width}×${height}` : [];
      }),
    TARGET_PX,
  );
}

async function axeFindings(page: Page): Promise<string[]> {
  // The page has no frames, so axe need not open a second page to join their results.
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
}

describeWith('chromium', 'the playground’s accessibility', () => {
  const openPage = useBrowser();
  const devices = [['a phone', PHONE], ...sized([], [['a desktop', {}]])];

  async function check(page: Page, screen: string) {
    expect.soft(await axeFindings(page), screen).toEqual([]);
    if (page.viewportSize().width === PHONE.viewport.width)
      expect.soft(await smallTargets(page), screen).toEqual([]);
    await pause(page);
  }

  inSoak(() => {
    it.each(devices)('has no fault on the home page, in a game or offline, on %s', async (_, device) => {
      const playground = await new PlaygroundProcess().start();
      const page = await openPage(playground.url, device);
      await page.getByRole('button', { name: 'Set up' }).waitFor();
      await check(page, 'the welcome');
      await goHome(page);
      await check(page, 'home');
      await page.getByRole('button', { name: /Jamaica/ }).click();
      await pause(page);
      await page.getByRole('button', { name: 'Take your turn' }).last().click();
      await page.locator('.message-list:not([aria-busy]) .private .picture').last().waitFor();
      await check(page, 'a turn');
      await playground.stop();
      await page.getByRole('status').getByText('not answering').waitFor();
      await check(page, 'offline');
    });
  });

  it.each(devices)('has no fault in any kind of message, list or dialog, on %s', async (_, device) => {
    const { page, post, place, messenger } = await openWithFakeBot(openPage, device);
    const click = (name) => page.getByRole('button', { name }).last().click();
    const isPhone = device === PHONE;
    await check(page, 'an empty channel');

    await messenger.openThread(place, 'Second table');
    const board = picture('A board', 1100, 700);
    await post({ files: [board, board, { name: 'record.json', data: Buffer.from('{}') }] });
    const link = `[a link](${channelUrl(place)})`;
    const styles = ['primary', 'success', 'danger'].map((style) => button(style, { style }));
    await post({
      text: `### Title\n${mention(userIdOf(0))} <#${place.channelId}> \`code\` \`/ashore\`\n> quote\n- item\n-# small <t:0:R> ${link}`,
      rows: [[...styles, button('⬆️')], [{ kind: 'link', label: 'Go', url: channelUrl(place) }]],
      pings: [userIdOf(0)],
    });
    await page.getByText('Title').waitFor();
    await check(page, 'public messages');
    await click('A board');
    await check(page, 'an enlarged picture');
    await click('Close');

    await click('Members');
    await check(page, 'the members');
    await click('Player 2');
    await page.getByRole('heading', { name: 'Apps' }).waitFor();
    await check(page, 'the Apps menu');
    await click('Close');

    await sendCommand(page, '/ship sail to:x');
    await click('Edit');
    await click('Submit');
    await page.getByRole('combobox', { name: 'Crew' }).press('Enter');
    await check(page, 'a form with an empty field and an open menu');
    await click('Close');
    await pause(page);
    await page.getByRole('combobox', { name: menu.placeholder }).click();
    await check(page, 'a private reply with an open menu');
    const input = page.locator('.current-channel .composer input');
    await input.fill('/ship sail to:');
    await page.getByRole('option', { name: 'Odesa, 3 dots' }).waitFor();
    await check(page, 'suggestions');
    await input.fill('/sink');
    await input.press('Enter');
    await page.getByText('is not a command').waitFor();
    await check(page, 'a refused command');

    if (isPhone) {
      await click('Whose seat');
      await check(page, 'the seats');
    }
    await click('Rename this seat');
    await check(page, 'renaming a seat');
    await click('Cancel');
    if (isPhone) {
      await click(/^DMs/);
      await check(page, 'the DMs');
      await click(/^Channels/);
      await check(page, 'the channels');
    }
    await click('Delete channel');
    await check(page, 'deleting a channel');
  });
});
