import { expect } from 'vitest';
import { playRecord } from '../../../src/cli/records/record-file.js';
import { seededChance } from '../../../src/games/chance.js';

export function commandFor(game, action) {
  if (game === 'cartagena') return [`cartagena ${action.do}`, { card: action.card, from: action.from }];
  if (action.do === 'roll') return ['voyage roll'];
  if (action.do === 'sail') return ['voyage sail', { path: action.path.join(' ') || 'stay' }];
  return ['voyage cargo', { action: action.do }];
}

/** Plays either game by slash commands, for that many actions or to its end. */
export async function playActions(app, channelId, actions = Infinity) {
  const chance = seededChance(1);
  for (let made = 0; made < actions; made++) {
    const { game, status, revision } = await app.table(channelId);
    if (status !== 'playing') return;
    const mover = await app.mover(channelId);
    const reply = await mover.run(...commandFor(game.id, game.plan(mover.view, 'easy', chance)[0]));
    expect((await app.table(channelId)).revision, reply.text).toBeGreaterThan(revision);
  }
}

/** Plays a game to its end, and checks that its exported record leads to the stored position. */
export async function finishAndCheckRecord(app, player, channelId) {
  await playActions(app, channelId);
  const table = await app.table(channelId);
  const { files } = await player.in({ channelId }).run('game export');
  const { position } = playRecord(Buffer.from(files[0].data).toString(), seededChance(0));
  expect(table.status).toBe('finished');
  expect(table.game.writePosition(position)).toEqual(table.game.writePosition(table.play.position));
}
