import { expect, test } from 'vitest';
import { codeOf } from '../../../commands/cartagena/move-controls.js';
import { cartagena } from '../../../src/games/cartagena/index.js';
import { seededChance } from '../../../src/games/chance.js';
import { duel } from '../../support/app/cartagena-play.js';
import { controlsOf, labelsOf } from '../../support/app/test-app.js';

/** Plays `normal`'s turn from the channel's message. Opening a menu is a tap of its own. */
async function tapThroughTurn(app, chance) {
  const { turns } = (await app.table()).play;
  const player = await app.mover();
  let panel = await player.press(app.last(), 'Take your turn');
  const counts = { taps: 1, actions: 0 };
  while ((await app.table()).play.turns === turns) {
    const { view } = await app.mover();
    const [action] = cartagena.plan(view, 'normal', chance);
    const code = codeOf(view, action);
    const button = controlsOf(panel).find(({ id }) => id.endsWith(`:${code}`));
    const option = controlsOf(panel)
      .flatMap(({ options = [] }) => options)
      .find(({ value }) => value === code);
    panel = await player.press(panel, (button ?? option).label);
    counts.taps += button ? 1 : 2;
    counts.actions += Number(action.do !== 'end');
    if (!labelsOf(panel).includes('Confirm')) continue;
    panel = await player.press(panel, 'Confirm');
    counts.taps++;
  }
  return counts;
}

test.each(['jamaica', 'tortuga'])(
  'a three-action turn of %s takes at most 5.5 taps on average',
  async (mode) => {
    const taps = [];
    for (const seed of [1, 2, 3]) {
      const { app } = await duel({ mode }, { seed });
      const chance = seededChance(seed);
      while ((await app.table()).status === 'playing') {
        const turn = await tapThroughTurn(app, chance);
        if (turn.actions === 3) taps.push(turn.taps);
      }
    }
    expect(taps.length).toBeGreaterThan(60);
    expect(taps.reduce((sum, each) => sum + each) / taps.length).toBeLessThanOrEqual(5.5);
  },
);
