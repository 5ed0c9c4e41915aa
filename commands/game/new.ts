import { channelUrl } from '../../src/chat/markup.js';
import type { Message } from '../../src/chat/message.js';
import { button } from '../../src/chat/message.js';
import type { OptionValues, Place } from '../../src/chat/request.js';
import { ok, type Result } from '../../src/result.js';
import { done } from '../../src/tables/change.js';
import { parseTurnTime } from '../../src/tables/clocks/duration.js';
import { DEFAULT_TURN_TIME, SECOND } from '../../src/tables/limits.js';
import { newPlayer, newTable, showLobby, type Terms } from '../../src/tables/lobby.js';
import { isClosed, peopleAt, seatOf, type Table } from '../../src/tables/table.js';
import { LANGUAGES } from '../../src/text/translate.js';
import { cleanName, escapeMarkdown } from '../../src/text/user-text.js';
import {
  create,
  missingToPost,
  type Subcommand,
  say,
  type TableHandler,
  textOption,
} from '../shared/command.js';
import type { Context } from '../shared/context.js';
import { controlId } from '../shared/controls.js';
import type { GameModule, OptionSpec } from '../shared/game-module.js';
import { lackingLine } from '../shared/words.js';
import { lobbyReply } from './lobby.js';

export const LANGUAGE_CHOICES = LANGUAGES.map((value) => ({ value, name: `language-${value}` as const }));

const TABLE_OPTIONS: readonly OptionSpec[] = [
  { name: 'turn-time', description: 'option-turn-time', type: 'string' },
  { name: 'hints', description: 'option-hints', type: 'boolean' },
  { name: 'invite-only', description: 'option-invite-only', type: 'boolean' },
  { name: 'language', description: 'option-table-language', type: 'string', choices: LANGUAGE_CHOICES },
];

function readTerms({ t }: Context, gameModule: GameModule, values: OptionValues): Result<Terms> {
  const options = gameModule.readOptions(values);
  if (!options.ok) return options;
  const typed = textOption(values, 'turn-time');
  const turnTime = typed === undefined ? ok(DEFAULT_TURN_TIME) : parseTurnTime(typed);
  if (!turnTime.ok) return turnTime;
  return ok({
    game: gameModule.game,
    options: options.value,
    turnTime: turnTime.value,
    hints: typeof values.hints === 'boolean' ? values.hints : null,
    invited: values['invite-only'] === true ? [] : null,
    language: LANGUAGES.find((language) => language === values.language) ?? t.language,
  });
}

async function openLobby(context: Context, terms: Terms, place: Place) {
  const { request, t } = context;
  const table = newTable(terms, place, request.user.id, [newPlayer(request.user, t.language)]);
  return create(context, table, showLobby);
}

export function newCommand(gameModule: GameModule): Subcommand {
  return {
    name: 'new',
    description: 'command-new',
    options: [...gameModule.newOptions, ...TABLE_OPTIONS],
    async run(context, values) {
      const { request, t } = context;
      if (!request.place) return say(context, 'new-in-dm');
      const lacking = missingToPost(request);
      if (lacking.length > 0) return { text: lackingLine(lacking, t) };
      const terms = readTerms(context, gameModule, values);
      if (!terms.ok) return say(context, terms.refusal);
      const opened = await openLobby(context, terms.value, request.place);
      if (opened.ok)
        return lobbyReply(
          context,
          opened.value.table,
          t(terms.value.invited ? 'new-opened-private' : 'new-opened'),
        );

      const busy = opened.refusal.code === 'table-channel-busy' && !request.inThread;
      const current = busy ? await context.tables.inChannel(request.place.channelId) : null;
      if (!current) return say(context, opened.refusal);
      const id = controlId('thread', current.id, { argument: packValues(gameModule, values, terms.value) });
      return { text: t('new-busy'), rows: [[button(t('button-thread'), id, 'primary')]] };
    },
  };
}

/** The options of `new` in a button's id: the table's first, so that a game can add its own at the end. */
function packValues(gameModule: GameModule, values: OptionValues, { turnTime }: Terms): string {
  const known: OptionValues = { ...values, 'turn-time': turnTime === null ? 'off' : `${turnTime / SECOND}s` };
  return [
    gameModule.game.id,
    ...[...TABLE_OPTIONS, ...gameModule.newOptions].map(({ name }) => textOption(known, name) ?? ''),
  ].join();
}

function unpackValues(gameModule: GameModule, packed: readonly string[]): OptionValues {
  const entries = [...TABLE_OPTIONS, ...gameModule.newOptions].map(({ name, type }, index) => {
    const text = packed[index] || undefined;
    return [name, text && (type === 'boolean' ? text === 'true' : type === 'integer' ? Number(text) : text)];
  });
  return Object.fromEntries(entries);
}

export async function openInThread(context: Context, busy: Table, packed: string): Promise<Message> {
  const { request, t } = context;
  const [gameId, ...values] = packed.split(',');
  const gameModule = context.gameModules.find(({ game }) => game.id === gameId);
  if (!gameModule || !request.place) return say(context, 'request-unknown-control');
  const terms = readTerms(context, gameModule, unpackValues(gameModule, values));
  if (!terms.ok) return say(context, terms.refusal);
  if (request.lacking.includes('create-threads')) return { text: lackingLine(['create-threads'], t) };

  // Discord has no nonce for threads, so the busy table remembers this request instead.
  const claimed = await context.tables.update(busy.id, request.id, () => done);
  if (claimed.ok && claimed.value.repeated) return say(context, 'new-thread-opening');
  const channelName = cleanName(`${gameModule.title(terms.value.options, t)} · ${request.user.name}`, 100);
  const thread = await context.messenger.openThread(request.place, channelName);
  if (!thread.ok) {
    const { obstacle } = thread;
    return obstacle.kind === 'no-permission'
      ? { text: lackingLine(obstacle.lacking, t) }
      : say(context, 'new-no-thread');
  }
  const place = { ...request.place, channelId: thread.id, channelName };
  const opened = await openLobby(context, terms.value, place);
  if (!opened.ok) return say(context, opened.refusal);
  return {
    text: t('new-thread-opened'),
    rows: [[{ kind: 'link', label: t('link-table'), url: channelUrl(place) }]],
  };
}

export const rematch: TableHandler = async (context, last) => {
  const { request, t } = context;
  if (!isClosed(last)) return say(context, 'new-rematch-early');
  if (seatOf(last, request.user.id) === null) return say(context, 'new-rematch-stranger');
  const players = last.players.flatMap(({ person, level, vacated, language }) => {
    const holder = person ?? (vacated ? null : level);
    return holder ? [newPlayer(holder, language)] : [];
  });
  const others = peopleAt(last).flatMap(({ id }) => (id === request.user.id ? [] : [id]));
  const opened = await create(context, newTable(last, last.place, request.user.id, players), (changing) => {
    showLobby(changing);
    const remark = { code: 'remark-rematch', args: { name: escapeMarkdown(request.user.name) } } as const;
    if (others.length > 0) changing.say(remark, { pings: others });
    return done;
  });
  return opened.ok
    ? lobbyReply(context, opened.value.table, t('new-rematch-opened'))
    : say(context, opened.refusal);
};
