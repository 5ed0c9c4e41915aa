import { expect, test } from 'vitest';
import { codeOf } from '../../../commands/cartagena/move-controls.js';
import { cartagena } from '../../../src/games/cartagena/index.js';
import { seededChance } from '../../../src/games/chance.js';
import { controlsOf, labelsOf, openTestApp } from '../../support/app/test-app.js';
import { sized } from '../../support/soak.js';

/** Plays a whole game as `normal` would, on the panel alone. Opening a menu is a tap of its own. */
async function tapsOfFullTurns(mode, seed) {
  const app = openTestApp({ seed });
  const player = app.person('Player', { channelId: null });
  const chance = seededChance(seed);
  const turns = [];
  let panel = await player.run('cartagena new', { mode });
  while ((await app.table('dm-1')).status === 'playing') {
    const { view } = await app.mover('dm-1');
    if (view.actionsTaken === 0) turns.push({ taps: 0, actions: 0 });
    const [action] = cartagena.plan(view, 'normal', chance);
    const code = codeOf(view, action);
    const button = controlsOf(panel).find(({ id }) => id.endsWith(`:${code}`));
    const menu = controlsOf(panel).find(({ options }) => options?.some(({ value }) => value === code));
    panel = await player.send({ kind: 'control', id: (button ?? menu).id, value: button ? undefined : code });
    const asks = labelsOf(panel).includes('Confirm');
    if (asks) panel = await player.press(panel, 'Confirm');
    turns.at(-1).taps += (button ? 1 : 2) + Number(asks);
    turns.at(-1).actions += Number(action.do !== 'end');
  }
  return turns.flatMap(({ taps, actions }) => (actions === 3 ? taps : []));
}

test.each(['jamaica', 'tortuga'])(
  'a three-action turn of %s against the computer takes at most 4.5 taps on average',
  async (mode) => {
    const taps = [];
    for (const seed of sized([1, 2], [1, 2, 3, 4, 5, 6, 7, 8]))
      taps.push(...(await tapsOfFullTurns(mode, seed)));
    expect(taps.length).toBeGreaterThan(20);
    expect(taps.reduce((sum, each) => sum + each) / taps.length).toBeLessThanOrEqual(4.5);
  },
);
