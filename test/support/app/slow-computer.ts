import { AT_PANEL_FOR } from '../../../src/tables/limits.js';
import { until } from '../until.js';
import { playTurn } from './cartagena-play.js';
import { CHANNEL } from './test-app.js';

/** Plays a turn at each table against a computer that does not answer, and lets the replies give up waiting for it. */
export async function playTurnsAndWait(app, ...channelIds) {
  const channels = channelIds.length > 0 ? channelIds : [CHANNEL];
  const turns = () => Promise.all(channels.map(async (id) => (await app.table(id)).play.turns));
  const before = await turns();
  const replies = Promise.all(channels.map((id) => playTurn(app, id)));
  await until('the turns to be played', async () =>
    (await turns()).every((count, index) => count > before[index]),
  );
  app.now += 2 * AT_PANEL_FOR;
  return replies;
}
