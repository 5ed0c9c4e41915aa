import { BUDGETS } from '../../../src/chat/limits.js';
import { button } from '../../../src/chat/message.js';
import { at } from '../../../src/lists.js';
import { placesOf } from '../../../src/tables/results.js';
import { seatOf, viewOf } from '../../../src/tables/table.js';
import { lobbyMessage } from '../../announcements/lobby.js';
import { standings } from '../../announcements/standings.js';
import { moduleOf } from '../../shared/context.js';
import { deadlineLine } from '../../shared/words.js';
import { drawAtTable } from '../../table/pictures.js';
import { textContextOf } from '../../table/player-names.js';
import { colourLine, shortTextContextOf } from '../../table/seat-words.js';
import { Story } from '../../table/story.js';
import { currentControls, tableReply } from '../../table/table-reply.js';
import { buttonSubcommand } from '../table-subcommand.js';

/** The picture is the channel's own. The words stand in for a player's panel, so they have that player's hand. */
export const board = buttonSubcommand({
  name: 'board',
  description: 'command-game-board',
  scope: 'any',
  option: { name: 'text', description: 'option-board-text', type: 'boolean' },
  async run(context, table, asText) {
    const { t, tables } = context;
    const gameModule = moduleOf(context, table);
    if (!table.play) {
      const isBanned = await context.servers.isBanned(table.place, context.request.user.id);
      return lobbyMessage(gameModule, table, t, !isBanned);
    }
    const { turns, moves } = table.play;
    const view = viewOf(table, null);
    const [lastTurn, deadline] = await Promise.all([
      tables.turns(table, turns - 1, turns),
      tables.deadline(table, context.reads),
    ]);
    const events = (moves.length > 0 ? moves : lastTurn).flatMap((played) => played.events);
    const places = table.status === 'finished' ? placesOf(table) : undefined;
    const outcome = places && standings(gameModule, table, await context.players.ratingChanges(table), t);
    const textContext = textContextOf(table, t);
    const story = new Story(gameModule, table, t);
    const name = at(textContext.names, view.turn);
    const status = table.status === 'playing' ? t('board-to-play', { name }) : t(`status-${table.status}`);
    const controls = currentControls(context, table, 'board');
    if (asText === 'true') {
      const seat = seatOf(table, context.request.user.id);
      // The position comes before the story, so that only the story can be cut short.
      return tableReply(
        context,
        table,
        status,
        seat !== null && colourLine(seat, t),
        ...gameModule.boardText(viewOf(table, seat), textContext),
        outcome,
        deadlineLine(deadline, t),
        moves.length > 0 && t('panel-this-turn', { told: story.events(events) }),
        lastTurn.length > 0 && t('board-last-turn', { told: story.turns(lastTurn, BUDGETS.boardStory) }),
        ...controls,
      );
    }
    return tableReply(
      context,
      table,
      story.turns(lastTurn, BUDGETS.boardStory),
      status,
      outcome ?? gameModule.boardCaption?.(view, shortTextContextOf(table, t)),
      deadlineLine(deadline, t),
      await drawAtTable(context, table, [{ scene: { view, events, places } }]),
      ...controls,
    );
  },
  offers: {
    status: ({ t }, table, showing) => showing !== 'board' && button(t('button-board'), board.id(table)),
  },
});
