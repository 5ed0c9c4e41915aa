import type { Message } from '../../../src/chat/message.js';
import { button, message } from '../../../src/chat/message.js';
import type { OptionValues, Person, ServerPlace } from '../../../src/chat/request.js';
import type { Level } from '../../../src/games/game.js';
import { newTable } from '../../../src/tables/rules/new-tables.js';
import type { Table, TableSettings } from '../../../src/tables/shape.js';
import type { Subcommand } from '../../shared/command.js';
import { isOutsidePrivateThread, missingToPost, personOption, textReply } from '../../shared/command.js';
import type { Context } from '../../shared/context.js';
import { openTable } from '../../shared/context.js';
import { lackingLine } from '../../shared/words.js';
import { lastPlayed, playedTables } from '../../table/last-played.js';
import { computerControl, openDirectGame } from '../direct/game.js';
import type { GameModule } from '../game-module.js';
import { openedReply } from './reply.js';
import { packValues, readSettings, TABLE_OPTIONS } from './settings.js';
import { openInThread, threadControl } from './thread.js';

/** Whom a person has picked to play against. */
export interface Picked {
  readonly people: readonly Person[];
  readonly computers: readonly Level[];
}

/**
 * Opens a table in the server's channel that the request comes from. If that has a game already, the table gets a
 * thread, or else `askFirst` gives the reply.
 */
export async function openOnServer(
  context: Context,
  place: ServerPlace,
  settings: TableSettings,
  { people, computers }: Picked,
  askFirst?: (busy: Table) => Message,
): Promise<Message> {
  const { request, t } = context;
  const lacking = missingToPost(request);
  if (lacking.length > 0) return message(lackingLine(lacking, t));
  if (await isOutsidePrivateThread(context)) return textReply(context, 'new-private-thread');
  if (people.some(({ isBot }) => isBot))
    return message(t('new-against-bot'), [button(t('button-computer'), computerControl.id(), 'primary')]);

  const hasRivals = people.length + computers.length > 0;
  const rivals = hasRivals ? { guests: people.map(({ id }) => id), computers } : undefined;
  const mayOpenThread = request.channelKind === 'text';
  if (mayOpenThread && (await context.reads.server(place.serverId)).threads)
    return openInThread(context, place, settings, rivals);

  const outcome = await openTable(context, newTable(settings, place, rivals));
  const busy = !outcome.ok && outcome.refusal.code === 'table-channel-busy' && outcome.table;
  if (!busy || !mayOpenThread) return openedReply(context, outcome);
  return askFirst && !request.lacking.includes('create-threads')
    ? askFirst(busy)
    : openInThread(context, place, settings, rivals);
}

async function runNew(context: Context, gameModule: GameModule, values: OptionValues): Promise<Message> {
  const { request, reads, t } = context;
  const { place } = request;
  const read = readSettings(context, await reads.server(place.serverId), gameModule, values);
  if (!read.ok) return textReply(context, read.refusal);
  const settings = read.value;
  const opponent = personOption(values, 'opponent');

  if (place.serverId === null) {
    if (opponent && !opponent.isBot) return textReply(context, 'new-challenge-in-dm');
    if ('turn-time' in values && settings.turnTime !== null) return textReply(context, 'direct-no-clock');
    const { level } = lastPlayed(context, await playedTables(context));
    return openDirectGame(context, { gameModule, options: settings.options }, [level], settings.hints);
  }
  if (opponent) return openOnServer(context, place, settings, { people: [opponent], computers: [] });
  return openOnServer(context, place, settings, { people: [], computers: [] }, (busy) => {
    const id = threadControl.id(busy, gameModule.game.id, packValues(gameModule, values, settings));
    return message(t('new-busy'), [button(t('button-thread'), id, 'primary')]);
  });
}

/** The `new` subcommand of any game. */
export function newSubcommand(gameModule: GameModule): Subcommand {
  return {
    name: 'new',
    description: 'command-new',
    options: [
      ...gameModule.newOptions,
      { name: 'opponent', description: 'option-opponent', type: 'user' },
      ...TABLE_OPTIONS,
    ],
    run: (context, values) => runNew(context, gameModule, values),
  };
}
