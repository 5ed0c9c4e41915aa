import { BUDGETS } from '../../src/chat/limits.js';
import { channelMention, channelUrl } from '../../src/chat/markup.js';
import type { ServerPlace } from '../../src/chat/request.js';
import type { Table } from '../../src/tables/table.js';
import type { Translate } from '../../src/text/translate.js';
import { clip, escapeMarkdown } from '../../src/text/user-text.js';
import type { GameModule } from '../any-game/game-module.js';
import { lines, smallPrint } from '../shared/words.js';

/** The game, and the table's number on its server. */
export function tableTitle(
  gameModule: GameModule,
  { options, number }: Pick<Table, 'options' | 'number'>,
  t: Translate,
): string {
  return [gameModule.title(options, t), number !== null && t('table-number', { number })]
    .filter(Boolean)
    .join(' · ');
}

/** The table's channel on a server. Null if the table is played by DM, as it also is once that channel is deleted. */
export function channelOf({ place, channelDeleted }: Table): ServerPlace | null {
  return place.serverId === null || channelDeleted ? null : place;
}

/** A thread's title is not stored, so Discord is left to show it. */
export function placeName(table: Table, t: Translate): string {
  const { place } = table;
  const shown = channelOf(table);
  const channel =
    shown && (shown.channelName ? `#${escapeMarkdown(shown.channelName)}` : channelMention(shown.channelId));
  const server = place.serverId !== null && escapeMarkdown(place.serverName);
  return [server, channel ?? t('table-by-dm')].filter(Boolean).join(' › ');
}

/** For a label: "#games · Table 12". */
export function shortTableName(table: Table, t: Translate): string {
  const { number } = table;
  const name = channelOf(table)?.channelName;
  const parts = [
    name && `#${clip(name, BUDGETS.channelNameInLabel)}`,
    number !== null && t('table-number', { number }),
  ];
  return parts.filter(Boolean).join(' · ') || t('table-by-dm');
}

/** Says which table a DM is about. */
export function tableHeading(gameModule: GameModule, table: Table, t: Translate): string {
  const channel = channelOf(table);
  const link = channel && smallPrint(`[${t('link-table')}](${channelUrl(channel)})`);
  return lines(`**${tableTitle(gameModule, table, t)}** · ${placeName(table, t)}`, link);
}
