import { BUDGETS } from '../../src/chat/limits.js';
import { mention } from '../../src/chat/markup.js';
import { attach, type Button, button, type Message, message } from '../../src/chat/message.js';
import type { PlayerService } from '../../src/players/player-service.js';
import { unwrap } from '../../src/result.js';
import { forfeitersOf, mayPlayOn, placesOf } from '../../src/tables/results.js';
import { peopleAt, type SeenTurn, type StartedTable, viewOf } from '../../src/tables/table.js';
import type { Translate } from '../../src/text/translate.js';
import type { GameModule } from '../any-game/game-module.js';
import { playOnControl } from '../game/afterwards/play-on.js';
import { nextLevelButton, rematchButton } from '../game/afterwards/rematch.js';
import { review } from '../game/afterwards/review.js';
import { type Context, moduleOf } from '../shared/context.js';
import { lines, smallPrint } from '../shared/words.js';
import { drawAtTable } from '../table/pictures.js';
import { castOf } from '../table/player-names.js';
import { recordFile, recordOf } from '../table/record.js';
import { Story } from '../table/story.js';
import { forfeitLines, standings, winnerLine } from './standings.js';

export type ResultContext = Pick<Context, 'gameModules' | 'pools' | 'tables' | 't'> & {
  readonly players: Pick<PlayerService, 'ratingChanges'>;
};

async function outcome(
  { players, t }: ResultContext,
  gameModule: GameModule,
  table: StartedTable,
): Promise<string> {
  return lines(
    `### ${winnerLine(table, t)}`,
    standings(gameModule, table, await players.ratingChanges(table), t),
  );
}

function afterGameButtons(gameModule: GameModule, table: StartedTable, t: Translate): Button[] {
  return [
    rematchButton(table, t),
    ...(gameModule.review ? [button(t('button-review'), review.id(table))] : []),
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
  if (table.status === 'cancelled')
    return message(
      ...forfeitLines(table, forfeitersOf(table), await context.players.ratingChanges(table), t),
    );
  const view = viewOf(table, null);
  const scene = { view, events: recent.flatMap(({ events }) => events), places: placesOf(table) };
  const mentions = peopleAt(table).map(({ id }) => mention(id));
  return message(
    new Story(gameModule, table, t).turns(recent, BUDGETS.boardStory),
    await outcome(context, gameModule, table),
    mentions.length > 0 && smallPrint(t('result-thanks', { players: mentions.join(' ') })),
    await drawAtTable(context, table, [{ scene }]),
    afterGameButtons(gameModule, table, t),
  );
}

export async function replayAndRecordMessage(context: ResultContext, table: StartedTable): Promise<Message> {
  const { t, pools } = context;
  const gameModule = moduleOf(context, table);
  const record = unwrap(await recordOf(context, table));
  const gif = await pools.run('animate', gameModule, { record, cast: castOf(table, t) });
  const replay = gif ? [{ name: 'replay.gif', data: gif, alt: t('result-replay-alt') }] : [];
  // On a phone this message pushes the result off the screen, so it repeats the result's words and buttons.
  const content = message(
    await outcome(context, gameModule, table),
    smallPrint(t(gif ? 'result-replay' : 'export-attached')),
    attach(...replay, recordFile(table, record)),
    afterGameButtons(gameModule, table, t),
  );
  return { ...content, silent: true };
}
