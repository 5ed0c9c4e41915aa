import { channelMention, mention } from '../../../src/chat/markup.js';
import { button, type Message, message } from '../../../src/chat/message.js';
import { nonceFrom } from '../../../src/chat/nonce.js';
import type { PuzzleDay } from '../../../src/games/puzzle.js';
import { playOn, streakOn } from '../../../src/players/puzzle-record.js';
import { allowsTablesIn } from '../../../src/servers/settings.js';
import { translator } from '../../../src/text/translate.js';
import { type Feature, textReply } from '../../shared/command.js';
import type { Context } from '../../shared/context.js';
import { idMaker } from '../../shared/controls.js';
import type { GameModule } from '../game-module.js';
import { soloControl } from './attempt.js';
import type { puzzleControl } from './puzzle.js';
import { dayArgs } from './puzzle-words.js';

/** Posts that the user solved a day's puzzle, with no move in it. Each person may do so once for each puzzle. */
async function shareResult(context: Context, gameModule: GameModule, day: PuzzleDay = 0): Promise<Message> {
  const { request, players, servers, messenger } = context;
  const { place, user } = request;
  const game = gameModule.game.id;
  const record = await players.puzzles(user.id, game);
  const { outcome, misses, isShared } = playOn(record, day);
  if (place.serverId === null || outcome !== 'solved') return textReply(context, 'puzzle-share-nothing');
  if (isShared) return textReply(context, 'puzzle-share-twice');
  if (await servers.isBanned(place, user.id)) return textReply(context, 'puzzle-share-banned');
  const server = await context.reads.server(place.serverId);
  if (!allowsTablesIn(server, place))
    return message(
      context.t('puzzle-share-elsewhere', { channels: server.channels.map(channelMention).join(', ') }),
    );

  const t = translator(server.language ?? context.t.language);
  const result = {
    player: mention(user.id),
    game: gameModule.title(null, t),
    tries: misses + 1,
    streak: streakOn(record, day),
  };
  const post = message(t('puzzle-shared', { ...result, ...dayArgs(day, t) }), [
    button(t('button-puzzle'), idMaker<typeof puzzleControl>('puzzle')(undefined, game, [])),
  ]);
  const sent = await messenger.post(
    place,
    { ...post, silent: true, language: t.language },
    nonceFrom(['puzzle', game, day, user.id].join(' ')),
  );
  if (!sent.ok)
    return message(context.t('puzzle-share-failed'), [
      button(context.t('button-share'), shareControl.id(day, game, [])),
    ]);
  context.progress.committed = true;
  await players.notePuzzle(user.id, game, day, { type: 'shared' });
  return textReply(context, 'puzzle-share-done');
}

export const shareControl = soloControl('share', shareResult);

export const sharingPuzzle: Feature = { controls: [shareControl] };
