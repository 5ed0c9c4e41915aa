import { describe, expect, it } from 'vitest';
import { GAME_MODULES } from '../../commands/catalog.js';
import { compareWithRecord } from '../support/audit.js';
import { startBot } from '../support/bot.js';
import { findLeaks } from '../support/leaks.js';

const [gameModule] = GAME_MODULES;

describe('the check for hidden cards', () => {
  /** Plays a few turns of Jamaica with a game module that has been changed to leak cards. */
  async function leaksWith(changes, pictures = false) {
    const { discord, startGame } = await startBot({ gameModules: [{ ...gameModule, ...changes }], pictures });
    const driver = await startGame();
    await driver.playTurns(pictures ? 1 : 6);
    return findLeaks(discord, driver, await driver.record());
  }
  const withGame = (changes) => ({ game: { ...gameModule.game, ...changes } });

  it('finds no leak in the unchanged bot', async () => {
    expect(await leaksWith({})).toEqual([]);
  });

  it("catches a view that shows every hand, in the board's alt text", async () => {
    const view = (position, seat) => ({ ...gameModule.game.view(position, seat), hands: position.hands });
    expect(await leaksWith(withGame({ view }), true)).toContainEqual(
      expect.stringMatching(/^To everyone: .* holds: /),
    );
  });

  it('catches drawn cards named in the channel', async () => {
    function apply(...args) {
      const step = gameModule.game.apply(...args);
      return step.ok
        ? { ok: true, value: { ...step.value, events: step.value.privateEvents ?? step.value.events } }
        : step;
    }
    expect(await leaksWith(withGame({ apply }))).toContainEqual(
      expect.stringMatching(/^To everyone: .*\+\d \(/s),
    );
  });

  it("catches one player's hand sent to the other", async () => {
    const view = (position, seat) => ({
      ...gameModule.game.view(position, seat),
      other: position.hands[1 - seat],
    });
    const hand = (own, textContext) =>
      gameModule.hand({ ...own, hands: [own.other, own.other] }, textContext);
    expect(await leaksWith({ ...withGame({ view }), hand })).toContainEqual(
      expect.stringMatching(/^To Blue: .*Your.hand/s),
    );
  });

  it("catches a card in a control's id", async () => {
    function panel(view, ...rest) {
      const original = gameModule.panel(view, ...rest);
      return {
        ...original,
        rows: [...original.rows, [{ kind: 'button', id: `${view.hands[view.turn][0]}`, label: 'Peek' }]],
      };
    }
    expect(await leaksWith({ panel })).toContainEqual(expect.stringMatching(/^To \w+: play:/));
  });
});

describe('the check of a record against what players were told', () => {
  const record = (...spaces) => ({ actions: spaces.map((from) => ({ do: 'back', from })) });
  const tried = (...verdicts) =>
    verdicts.map((verdict, index) => ({ actions: [`back ${index + 1}`], verdict }));

  it.each([
    [tried('confirmed', 'unknown', 'confirmed'), record(1, 2, 3), 0, 0],
    [tried('confirmed', 'unknown', 'confirmed'), record(1, 3), 0, 0],
    [tried('confirmed', 'confirmed', 'confirmed'), record(1, 3), 1, 0],
    [tried('confirmed', 'confirmed'), record(1, 1, 2), 0, 1],
    [tried('confirmed', 'refused'), record(1, 2), 0, 1],
    [tried('confirmed'), record(12), 1, 1],
  ])('case %#', (attempts, exported, lost, extra) => {
    expect(compareWithRecord(attempts, exported)).toEqual({ lost, extra });
  });
});
