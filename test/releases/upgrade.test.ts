import { finishAndCheckRecord, playActions } from '../support/app/any-game.js';
import { describeUpgrades } from './upgrade.js';

// The soak suite plays each game to its end. Here only a tournament's games are, so that the tournament ends.
describeUpgrades(async (app, player, channelId) => {
  const { match } = await app.table(channelId);
  await (match ? finishAndCheckRecord(app, player, channelId) : playActions(app, channelId, 4));
});
