import { BUDGETS } from '../../../src/chat/limits.js';
import { at } from '../../../src/lists.js';
import { viewOf } from '../../../src/tables/table.js';
import { lobbyMessage } from '../../announcements/lobby.js';
import { standings } from '../../announcements/result.js';
import { moduleOf } from '../../shared/context.js';
import { drawAtTable } from '../../shared/pictures.js';
import { Story } from '../../shared/story.js';
import { currentControls, tableReply } from '../../shared/table-reply.js';
import { deadlineLine, textContextOf } from '../../shared/words.js';
import type { TableSubcommand } from '../table-subcommand.js';

/** Everyone gets the channel's own view. A hand is shown only by the panel and by `/game hand`. */
export const board: TableSubcommand = {
  name: 'board',
  description: 'command-game-board',
  scope: 'any',
  async run(context, table) {
    const { t, tables } = context;
    const gameModule = moduleOf(context, table);
    if (!table.play) return lobbyMessage(gameModule, table, t);
    const { turns, moves } = table.play;
    const view = viewOf(table, null);
    const [lastTurn, deadline] = await Promise.all([
      tables.turns(table, turns - 1, turns),
      tables.deadline(table, context.reads),
    ]);
    const events = (moves.length > 0 ? moves : lastTurn).flatMap((played) => played.events);
    const places = view.winner === null ? undefined : table.game.places(view);
    const name = at(textContextOf(table, t).names, view.turn);
    return tableReply(
      context,
      table,
      new Story(gameModule, table, t).turns(lastTurn, BUDGETS.boardStory),
      table.status === 'playing' ? t('board-to-play', { name }) : t(`status-${table.status}`),
      places && standings(gameModule, table, t),
      deadlineLine(deadline, t),
      await drawAtTable(context, table, [{ scene: { view, events, places } }]),
      ...currentControls(context, table, 'board'),
    );
  },
};
