import { BUDGETS } from '../../src/chat/limits.js';
import { mention } from '../../src/chat/markup.js';
import type { Attachment, Files } from '../../src/chat/message.js';
import { attach, type Button, button, type Message, message } from '../../src/chat/message.js';
import type { WrittenRecord } from '../../src/games/record.js';
import type { PlayerService } from '../../src/players/player-service.js';
import { unwrap } from '../../src/result.js';
import { forfeitersOf, mayPlayOn, placesOf } from '../../src/tables/results.js';
import { peopleAt, type SeenTurn, type StartedTable, viewOf } from '../../src/tables/table.js';
import type { Translate } from '../../src/text/translate.js';
import type { GameModule } from '../any-game/game-module.js';
import { playOnControl } from '../game/afterwards/play-on.js';
import { nextLevelButton, rematchButton } from '../game/afterwards/rematch.js';
import { review } from '../game/afterwards/review.js';
import type { shareResultControl } from '../game/past/share.js';
import { type Context, moduleOf } from '../shared/context.js';
import { idMaker } from '../shared/controls.js';
import { lines, smallPrint } from '../shared/words.js';
import { drawAtTable } from '../table/pictures.js';
import { castOf } from '../table/player-names.js';
import { recordFile, recordOf } from '../table/record.js';
import { Story } from '../table/story.js';
import { forfeitLines, standings, winnerLine } from './standings.js';

export type ResultContext = Pick<Context, 'gameModules' | 'pools' | 'tables' | 't'> & {
  readonly players: Pick<PlayerService, 'ratingChanges'>;
};

/** A cancelled game has a result only for those who forfeited it. */
export async function outcomeText(context: ResultContext, table: StartedTable): Promise<string> {
  const { players, t } = context;
  const changes = await players.ratingChanges(table);
  return table.status === 'cancelled'
    ? lines(...forfeitLines(table, forfeitersOf(table), changes, t))
    : lines(`### ${winnerLine(table, t)}`, standings(moduleOf(context, table), table, changes, t));
}

/** With the moves of `recent` drawn on it. */
export function finalBoard(
  context: ResultContext,
  table: StartedTable,
  recent: readonly SeenTurn[] = [],
): Promise<Files> {
  const events = recent.flatMap((turn) => turn.events);
  const places = table.status === 'finished' ? placesOf(table) : undefined;
  return drawAtTable(context, table, [{ scene: { view: viewOf(table, null), events, places } }]);
}

/** Empty if a rule has been corrected since, so that the record no longer replays. */
export async function replayOf(
  context: ResultContext,
  table: StartedTable,
  record: WrittenRecord,
): Promise<Attachment[]> {
  const { t, pools } = context;
  const gif = await pools.run('animate', moduleOf(context, table), { record, cast: castOf(table, t) });
  return gif ? [{ name: 'replay.gif', data: gif, alt: t('result-replay-alt') }] : [];
}

function afterGameButtons(gameModule: GameModule, table: StartedTable, t: Translate): Button[] {
  return [
    rematchButton(table, t),
    ...(gameModule.review ? [button(t('button-review'), review.id(table))] : []),
    button(t('past-button-share'), idMaker<typeof shareResultControl>('share-result')(table)),
    ...(mayPlayOn(table) ? [button(t('button-play-on'), playOnControl.id(table))] : []),
    ...nextLevelButton(table, t),
  ];
}

export async function resultMessage(
  context: ResultContext,
  table: StartedTable,
  recent: readonly SeenTurn[],
): Promise<Message> {
  const { t } = context;
  const gameModule = moduleOf(context, table);
  const outcome = await outcomeText(context, table);
  if (table.status === 'cancelled') return message(outcome);
  const mentions = peopleAt(table).map(({ id }) => mention(id));
  return message(
    new Story(gameModule, table, t).turns(recent, BUDGETS.boardStory),
    outcome,
    mentions.length > 0 && smallPrint(t('result-thanks', { players: mentions.join(' ') })),
    await finalBoard(context, table, recent),
    afterGameButtons(gameModule, table, t),
  );
}

/** It follows the result, and is short so that the result's buttons stay on a phone's screen. */
export async function replayAndRecordMessage(context: ResultContext, table: StartedTable): Promise<Message> {
  const record = unwrap(await recordOf(context, table));
  const replay = await replayOf(context, table, record);
  const caption = smallPrint(context.t(replay.length > 0 ? 'result-replay' : 'export-attached'));
  return { ...message(caption, attach(...replay, recordFile(table, record))), silent: true };
}
