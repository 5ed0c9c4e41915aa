import { componentsIn, LIMITS } from '../../src/chat/limits.js';
import { channelMention, timestamp } from '../../src/chat/markup.js';
import type { Button, Message, MessagePart } from '../../src/chat/message.js';
import { button, message } from '../../src/chat/message.js';
import { fitsPhone, packButtons } from '../../src/chat/phone.js';
import type { Table } from '../../src/tables/shape.js';
import { needsAnswer, seatOf } from '../../src/tables/table.js';
import type { Translate } from '../../src/text/translate.js';
import { cleanName } from '../../src/text/user-text.js';
import { seatsLine } from '../announcements/lobby.js';
import { computerControl } from '../any-game/direct/game.js';
import { learnButtons } from '../any-game/solo/learn.js';
import { puzzleControl } from '../any-game/solo/puzzle.js';
import { join } from '../game/lobby/join.js';
import { offeredToJoin, serverEntries, tablesControl } from '../game/lobby/tables.js';
import { listControl } from '../game/personal/list.js';
import { board } from '../game/playing/board.js';
import type { Listed } from '../shared/command.js';
import type { Context } from '../shared/context.js';
import { moduleOf } from '../shared/context.js';
import { smallPrint } from '../shared/words.js';
import { ownTables } from '../table/find-table.js';
import { lastPlayed, playedTables } from '../table/last-played.js';
import { rivalsAndScore } from '../table/table-list.js';
import { channelOf, placeName } from '../table/table-names.js';
import { turnId } from '../table/table-reply.js';
import { byUrgency } from '../table/urgency.js';
import { newGameControl } from './new-game.js';

// The home panel. It shows only what applies, the most urgent first.

/** How many rows of each list are shown at most. The rest are a tap away. */
const MOST = { waiting: 3, open: 3, running: 2 };

type Lists = Record<keyof typeof MOST, Listed[]>;

async function waitingRows(context: Context, own: readonly Table[]): Promise<Listed[]> {
  const { t, request } = context;
  const waiting = await byUrgency(
    context,
    own.filter((table) => needsAnswer(table, request.user.id)),
  );
  return waiting.map(({ table, deadline }) => ({
    text: [
      moduleOf(context, table).title(table.options, t),
      channelOf(table)?.serverId === request.place.serverId
        ? channelMention(table.place.channelId)
        : placeName(table, t),
      deadline && `⏰ ${timestamp(deadline, 'R')}`,
    ]
      .filter(Boolean)
      .join(' · '),
    button: button(
      `▶️ ${rivalsAndScore(context, table, request.user.id, cleanName)}`,
      turnId(table),
      'primary',
    ),
  }));
}

/** An invitation waits for the user, as their own games do. */
async function serverRows(context: Context): Promise<Lists> {
  const { t, request } = context;
  const lists: Lists = { waiting: [], open: [], running: [] };
  for (const { table, section, isInvited } of (await serverEntries(context)) ?? []) {
    const title = moduleOf(context, table).title(table.options, t);
    const state = table.play ? rivalsAndScore(context, table, null) : seatsLine(table, t);
    const text = `${title} · ${channelMention(table.place.channelId)} · ${state}`;
    if (isInvited) {
      const label = t('home-invitation', { rivals: rivalsAndScore(context, table, null, cleanName) });
      lists.waiting.push({ text, button: button(label, join.id(table), 'success') });
    } else if (section === 'open')
      lists.open.push({ text, button: button(t('button-join'), join.id(table)) });
    else if (section === 'running' && seatOf(table, request.user.id) === null)
      lists.running.push({ text, button: button(t('button-watch'), board.id(table)) });
  }
  return { ...lists, open: [...lists.open, ...(await offeredToJoin(context))] };
}

function section(t: Translate, name: keyof Lists, rows: readonly Listed[], shown: number): MessagePart[] {
  if (rows.length === 0 || shown === 0) return [];
  return [
    `**${t(`home-${name}`, { count: rows.length })}**`,
    ...rows.slice(0, shown).flatMap((row) => [smallPrint(row.text), [row.button]]),
  ];
}

export async function homePanel(context: Context, lead?: string): Promise<Message> {
  const { t, gameModules, profile, offers } = context;
  const [own, played, onServer, offered] = await Promise.all([
    ownTables(context, 'open'),
    playedTables(context),
    serverRows(context),
    Promise.all(offers.map(({ home }) => home?.(context) ?? [])),
  ]);
  // The game in the DM keeps nobody waiting, so it comes after the invitations.
  const [withPeople, alone] = await Promise.all([
    waitingRows(
      context,
      own.filter(({ place }) => place.serverId !== null),
    ),
    waitingRows(
      context,
      own.filter(({ place }) => place.serverId === null),
    ),
  ]);
  const lists: Lists = { ...onServer, waiting: [...withPeople, ...onServer.waiting, ...alone] };
  const { variant, level } = lastPlayed(context, played);
  const lessons = learnButtons(
    t,
    gameModules.filter(({ game }) => !profile.learnt.includes(game.id)),
  );
  const isNew = played.length === 0 && lessons.length > 0;
  const hasServerRows = Object.values(onServer).flat().length > 0;
  const rest = [
    ...(isNew ? [] : lessons),
    ...gameModules.flatMap(({ puzzle, game }) =>
      puzzle ? button(t('button-puzzle'), puzzleControl.id(undefined, game.id, [])) : [],
    ),
    ...(own.length > 0 ? [button(t('button-my-tables'), listControl.id(0))] : []),
    ...(hasServerRows ? [button(t('button-all-tables'), tablesControl.id(0))] : []),
    ...offered.flat(),
  ];

  const panelWith = (shown: typeof MOST): Message => ({
    ...message(
      lead,
      isNew && t('home-newcomer'),
      isNew && lessons.map((each): Button => ({ ...each, style: 'success' })),
      ...section(t, 'waiting', lists.waiting, shown.waiting),
      `**${t('home-start')}**`,
      smallPrint(
        `${variant.gameModule.title(variant.options, t)} · ${t('name-computer', { level: t(`level-${level}`) })}`,
      ),
      ...packButtons([
        button(t('button-computer'), computerControl.id(), lists.waiting.length > 0 ? undefined : 'primary'),
        button(t('button-new-game'), newGameControl.id()),
      ]),
      ...section(t, 'open', lists.open, shown.open),
      ...section(t, 'running', lists.running, shown.running),
      `**${t('home-more')}**`,
      ...packButtons(rest),
    ),
    inOrder: true,
  });

  // A phone shows the end of a long message, and would hide the games that wait. So the least urgent rows give way.
  const shown = { ...MOST };
  for (const name of ['running', 'open', 'open', 'running', 'waiting', 'open', 'waiting'] as const) {
    if (fitsPhone(panelWith(shown)) && componentsIn(panelWith(shown)) <= LIMITS.components) break;
    shown[name]--;
  }
  return panelWith(shown);
}
