import type { Locator } from 'playwright-core';
import { expect, it } from 'vitest';
import { GAME_MODULES } from '../../commands/catalog.js';
import { MODES } from '../../src/games/cartagena/pieces.js';
import { seededChance } from '../../src/games/chance.js';
import { turnOf, viewOf } from '../../src/tables/table.js';
import { LANGUAGES, translator } from '../../src/text/translate.js';
import { RIGHT_MOVES } from '../commands/cartagena/guided-game.js';
import { commandFor } from '../support/app/any-game.js';
import { describeWith } from '../support/programs.js';
import { inSoak, sized } from '../support/soak.js';
import { messages, sendCommand, switchSeat, tap, useBrowser } from './browser.js';
import { openWithRealBot } from './real-bot.js';

const t = translator('en');
const GAME_TIMEOUT = 600_000;
const FORWARD = /^(?!.*(draw|\+)).*→/;
const BACK = /→.*(draw|\+)/;

/** Null if all of the panel is on the screen. Otherwise, how much is not, and the height of each part. */
function partOutOfView(panel: Locator): Promise<string | null> {
  return panel.locator('.blocks').evaluate((blocks) => {
    const box = blocks.getBoundingClientRect();
    const list = blocks.closest('.message-list').getBoundingClientRect();
    // A long story may stand above the picture, where it is read by scrolling.
    const { top } = (blocks.querySelector('.picture') ?? blocks).getBoundingClientRect();
    const hidden = Math.round(Math.max(0, list.top - top) + Math.max(0, box.bottom - list.bottom));
    const parts = [...blocks.children].map((part) => `${part.className} ${part.clientHeight}`);
    return hidden > 0 ? `${hidden} px out of view: ${parts.join(', ')}` : null;
  });
}

async function expectInView(kind: string, panel: Locator, answer: string | RegExp) {
  expect(await panel.locator('.blocks').innerText(), kind).toMatch(answer);
  expect(await panel.locator('.picture').count(), kind).toBeGreaterThan(0);
  expect(await panel.locator('.control').count(), kind).toBeGreaterThan(0);
  expect.soft(await partOutOfView(panel), `${kind}: ${await panel.innerText()}`).toBeNull();
}

/** For each of the bot's own emoji: the width of its picture, once that has loaded, and its width on the page. */
function emojiSizes(part: Locator) {
  return part
    .locator('.own-emoji img')
    .evaluateAll((all) => all.map((each) => [each.naturalWidth, each.width]));
}

const controlOf = (panel: Locator, label: string | RegExp) =>
  panel.locator('.control:enabled').filter({ hasText: label }).first();
const press = (panel: Locator, label: string | RegExp) => tap(controlOf(panel, label));

describeWith('chromium', 'a panel at 390×720', () => {
  const openPage = useBrowser();

  /** Starts a game of two. The other player is the computer, unless `other` is a seat. */
  async function start(command: string, other?: string) {
    const { page, table } = await openWithRealBot(openPage);
    await sendCommand(page, command);
    if (other) await switchSeat(page, other);
    await sendCommand(page, other ? '/game join' : '/game add-bot level:easy');
    await sendCommand(page, '/game start');

    /** Presses the newest turn message's button, and gives the panel that answers. */
    async function openPanel() {
      const turnButton = messages(page)
        .and(page.locator(':not(.private)'))
        .getByRole('button', { name: t('button-turn') });
      await tap(turnButton.last());
      return page.locator(`#${await messages(page).last().getAttribute('id')}`);
    }
    return { page, table, openPanel };
  }

  it.each(sized(['tortuga'], MODES))('shows the answer, the board and the moves in %s', async (mode) => {
    const { openPanel } = await start(`/cartagena new mode:${mode}`);
    const first = await openPanel();
    await expectInView('the first screen', first, 'Action 1 of 3');
    await expect.poll(() => emojiSizes(controlOf(first, FORWARD))).toEqual([[128, 19]]);
    await expect
      .poll(() => emojiSizes(first.locator('.line', { hasText: 'Action 1' })))
      .toContainEqual([128, 22]);
    await press(first, FORWARD);
    await expectInView('mid-turn', first, 'Action 2 of 3');
    await press(first, FORWARD);
    await expectInView('the last action', first, 'Action 3 of 3');
    await press(first, FORWARD);
    await expectInView('the confirmation', first, t('cartagena-button-confirm'));
    await press(first, t('cartagena-button-confirm'));

    const [panel, stale] = [await openPanel(), await openPanel()];
    await expectInView('the first screen of a later turn', stale, 'Computer');
    await press(panel, BACK);
    await expectInView('after a draw', panel, /This turn.*\+\d/);
    await press(stale, BACK);
    await expectInView('out of date', stale, t('table-out-of-date'));
    await press(stale, t('button-hint'));
    await expectInView('a hint', stale, t('cartagena-hint-title'));
  });

  inSoak(() => {
    it.each([
      ['/cartagena new mode:jamaica', 'en'],
      ['/cartagena new mode:tortuga', 'uk'],
      ['/cartagena new mode:jamaica', 'ru'],
      ['/voyage new variant:cargo wind:true goal:5', 'ru'],
      ['/voyage new variant:cargo wind:true goal:4', 'en'],
      ['/voyage new variant:cargo wind:true goal:6', 'uk'],
      ['/voyage new variant:expedition wind:true', 'ru'],
    ])(
      'shows every panel of a whole game of %s, in %s',
      async (command, language) => {
        const { page, table } = await start(command);
        await sendCommand(page, `/game settings language:${language}`);
        let panel: Locator;
        let opened = -1;
        for (let now = await table(); now.status === 'playing'; now = await table()) {
          const { turns, moves } = now.play;
          if (turns > opened) [panel, opened] = [await sendCommand(page, '/game turn'), turns];
          await expectInView(`turn ${turns + 1}, action ${moves.length + 1}`, panel, /→|🎲|📜|·/);
          const [action] = now.game.plan(viewOf(now, turnOf(now)), 'normal', seededChance(turns));
          const [words, options = {}] = commandFor(now.game.id, action);
          const typed = Object.entries(options).flatMap((each) =>
            each[1] === undefined ? [] : each.join(':'),
          );
          panel = await sendCommand(page, [`/${words}`, ...typed].join(' '));
        }
      },
      GAME_TIMEOUT,
    );
  });

  inSoak(() => {
    it.each([
      ['jamaica', 'en', 5],
      ['tortuga', 'uk', 3],
      ['tortuga', 'ru', 5],
    ])(
      'shows the first panel of each turn of %s in %s, with %i players',
      async (mode, language, seats) => {
        const { page, table } = await openWithRealBot(openPage);
        await sendCommand(page, `/cartagena new mode:${mode}`);
        for (let seat = 1; seat < seats; seat++) await sendCommand(page, '/game add-bot level:easy');
        await sendCommand(page, `/game settings language:${language}`);
        await sendCommand(page, '/game start');
        for (let now = await table(); now.status === 'playing'; now = await table()) {
          const { turns, moves } = now.play;
          if (moves.length === 0)
            await expectInView(`turn ${turns + 1}`, await sendCommand(page, '/game turn'), '→');
          const actions = now.game.plan(viewOf(now, turnOf(now)), 'normal', seededChance(turns));
          const typed = actions.map((action) => [action.card ?? action.do, action.from ?? ''].join(' '));
          await sendCommand(page, `/cartagena play moves:${typed.join(', ')}`);
        }
      },
      GAME_TIMEOUT,
    );
  });

  it.each(sized(['ru'], LANGUAGES))(
    'shows every screen of the guided game and of a puzzle, in %s',
    async (language) => {
      const t = translator(language);
      const { page } = await openWithRealBot(openPage);
      await sendCommand(page, `/game settings language:${language}`);
      const guided = await sendCommand(page, '/cartagena learn');
      for (const [index, moves] of RIGHT_MOVES.entries()) {
        if (index > 0) await press(guided, t('button-next'));
        for (const move of moves) {
          await expectInView(`exercise ${index + 1}`, guided, '🎓');
          await press(guided, move);
        }
        await expectInView(`the answer to exercise ${index + 1}`, guided, '✅');
      }
      await press(guided, t('button-puzzle'));
      await expectInView('the puzzle', guided, '🧩');
      await press(guided, FORWARD);
      await expectInView('the puzzle after a move', guided, '🧩');
      await press(guided, t('cartagena-button-end'));
      await expectInView('a miss', guided, '🤔');
      await press(guided, t('button-give-up'));
      await expectInView('the answer', guided, '→');
    },
  );

  inSoak(() => {
    it.each(MODES)('shows the refusal, the board and the hand off turn in %s', async (mode) => {
      const { page, table, openPanel } = await start(`/cartagena new mode:${mode}`, 'Player 2');
      await switchSeat(page, (await table()).players[1].person.name);
      await expectInView('off turn', await openPanel(), /not your turn.*you could play/s);
    });
  });

  inSoak(() => {
    it.each(LANGUAGES)(
      'shows the answer, the chart and the moves in a cargo game, in %s',
      async (language) => {
        const t = translator(language);
        const { page, openPanel } = await start('/voyage new variant:cargo wind:true');
        await sendCommand(page, `/game settings language:${language}`);
        const panel = await openPanel();
        await expectInView('the opening step', panel, t('voyage-button-roll'));
        await press(panel, new RegExp(`^${t('voyage-button-roll')}$`));
        await expectInView('sailing', panel, t('voyage-button-steer'));

        await press(panel, t('voyage-button-steer'));
        await expectInView('steering', panel, t('voyage-button-back'));
        await tap(panel.locator('.control.primary:enabled').first());
        await expectInView('a steered path', panel, /[↑↓←→↗↘↙↖⬆⬇⬅➡]/u);
        await press(panel, t('voyage-button-back'));
        await press(panel, t('voyage-button-orders'));
        await expectInView('orders', panel, t('voyage-menu-course'));
        await press(panel, t('voyage-button-back'));

        const { overview } = GAME_MODULES.find(({ game }) => game.id === 'voyage');
        await press(panel, t(overview.label));
        await expectInView('the overview', panel, t(overview.backLabel));
        await press(panel, t(overview.backLabel));
        await press(panel, t('button-hint'));
        await expectInView('a hint', panel, '💡');
        await press(panel, /⛵|⚓/);

        const next = await openPanel();
        await expectInView('the opening step of a later turn', next, /🔴.*🎲\s?\d/u);
        await press(next, t('voyage-button-draw'));
        await expectInView('an offer', next, t('voyage-button-accept'));
      },
    );
  });
});
