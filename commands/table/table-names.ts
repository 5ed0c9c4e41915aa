import { BUDGETS } from '../../src/chat/limits.js';
import { channelMention, channelUrl } from '../../src/chat/markup.js';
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

/** A thread's title is not stored, so Discord is left to show it. */
export function placeName({ place, channelDeleted }: Table, t: Translate): string {
  if (channelDeleted) return `${escapeMarkdown(place.serverName)} › ${t('table-by-dm')}`;
  const channel = place.channelName
    ? `#${escapeMarkdown(place.channelName)}`
    : channelMention(place.channelId);
  return [escapeMarkdown(place.serverName), channel].filter(Boolean).join(' › ');
}

/** For a label: "#games · Table 12". */
export function shortTableName({ place, number, channelDeleted }: Table, t: Translate): string {
  const isNamed = place.channelName && (!channelDeleted || number === null);
  const channel = isNamed && `#${clip(place.channelName, BUDGETS.channelNameInLabel)}`;
  return [channel, number !== null && t('table-number', { number })].filter(Boolean).join(' · ');
}

/** Says which table a DM is about. */
export function tableHeading(gameModule: GameModule, table: Table, t: Translate): string {
  const link = !table.channelDeleted && smallPrint(`[${t('link-table')}](${channelUrl(table.place)})`);
  return lines(`**${tableTitle(gameModule, table, t)}** · ${placeName(table, t)}`, link);
}
