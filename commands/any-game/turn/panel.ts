import type { Button } from '../../../src/chat/message.js';
import { type Block, type Message, type MessagePart, message } from '../../../src/chat/message.js';
import { packButtons, roomBeside } from '../../../src/chat/phone.js';
import type { GameTypes, Seat } from '../../../src/games/game.js';
import { at } from '../../../src/lists.js';
import {
  canUndo,
  hintedActions,
  ownEvents,
  playerToMove,
  type StartedTable,
  turnOf,
  viewOf,
} from '../../../src/tables/table.js';
import { rulesButton } from '../../game/playing/rules.js';
import { type Context, moduleOf } from '../../shared/context.js';
import { idMaker, withIds } from '../../shared/controls.js';
import { lines, smallPrint, timeArgs } from '../../shared/words.js';
import { drawAtTable } from '../../table/pictures.js';
import { colourLine, shortTextContextOf } from '../../table/seat-words.js';
import { Story } from '../../table/story.js';
import { currentControls, orderLine, tableReply } from '../../table/table-reply.js';
import type { playControl } from './moves.js';
import { NO_RECAP, recapOf, withRecap } from './recap.js';

export interface PanelState {
  /** What the last press did, or why it did nothing. */
  readonly lead?: string | undefined;
  readonly draft?: string | undefined;
  /** The player has just arrived, so they are told what they missed. */
  readonly arriving?: boolean;
  /** The player asked for their panel, so out of turn they get the one for planning. */
  readonly mayPlan?: boolean;
  /** A hint that has just been asked for. */
  readonly suggested?: readonly GameTypes['action'][];
  readonly showsOverview?: boolean;
}

/** The private turn panel, for the player whose turn it is. */
export async function turnPanel(context: Context, table: StartedTable, state: PanelState): Promise<Message> {
  const { t, tables } = context;
  const { play } = table;
  const gameModule = moduleOf(context, table);
  const seat = turnOf(table);
  const view = viewOf(table, seat);
  const { order, plan } = playerToMove(table);
  const textContext = shortTextContextOf(table, t);
  const isFirstScreen = state.draft === undefined;
  // A panel never thinks of a new hint, because the reply to a move would then wait for it.
  const suggested = state.suggested ?? hintedActions(table);
  const hint = suggested.length > 0 && isFirstScreen ? gameModule.hint(view, suggested, textContext) : null;
  const situation = { draft: state.draft ?? null, order, plan, suggested: suggested[0] ?? null };
  const panel = gameModule.panel(view, situation, textContext);

  const soFar = play.moves.flatMap(({ events }) => events);
  const needsRecap = !hint && (state.arriving || (soFar.length === 0 && isFirstScreen));
  const recap = needsRecap ? await recapOf(context, table) : NO_RECAP;
  const arrows = soFar.length > 0 ? soFar : recap.arrows;
  const overview = state.showsOverview ? gameModule.overview?.picture(view) : undefined;
  const board = panel.picture ?? { scene: { view, events: arrows, showsChoices: true } };
  const screen = { showsHint: hint !== null, showsOverview: state.showsOverview ?? false };
  const [picture, deadline, offered] = await Promise.all([
    drawAtTable(context, table, overview ? [overview] : (hint?.pictures ?? [board])),
    needsRecap ? tables.deadline(table, context.reads) : null,
    Promise.all(context.offers.map(({ panel }) => panel?.(context, table, screen))),
  ]);

  const own = ownEvents(table);
  const untold = own.filter((event) => !panel.shows?.(event));
  const status = [
    colourLine(seat, t),
    deadline && t('panel-deadline', timeArgs(deadline)),
    untold.length > 0 && t('panel-this-turn', { told: new Story(gameModule, table, t).events(untold) }),
  ];
  const hasLostUndo = isFirstScreen && own.length > 0 && !canUndo(table);
  const notes = lines(
    state.lead,
    smallPrint(status.filter(Boolean).join(' · ')),
    smallPrint(hasLostUndo && gameModule.whyNoUndo && t(gameModule.whyNoUndo)),
    hint?.text,
  );
  const idOf = (code: string) => idMaker<typeof playControl>('play')(table, play.positionId, code);
  const buttons = [
    ...(panel.lastRowStart ? [{ ...panel.lastRowStart, id: idOf(panel.lastRowStart.id) }] : []),
    ...offered.flatMap((each) => each || []),
  ];
  const lastRows = isFirstScreen ? withRules(buttons, rulesButton(table, t)) : [];
  const orders = orderLine(context, table);

  /** The game lays its rows out in the room that the story and the rest leave. */
  function panelWith(story: string, ...inWords: string[]): Message {
    const above = [smallPrint(story), notes];
    const room = roomBeside(tableReply(context, table, ...above, orders, ...lastRows));
    const { text, rows } = gameModule.panel(view, { ...situation, room }, textContext);
    const controls = [
      ...rows.map((row) => (typeof row === 'string' ? row : withIds(row, idOf))),
      ...lastRows,
    ];
    return underPicture(context, table, picture, ...inWords, ...above, text, orders, ...controls);
  }
  return context.profile.boardText && isFirstScreen
    ? panelWith(recap.inFull, ...gameModule.boardText(view, textContext))
    : withRecap(recap, panelWith);
}

/** Rules is left out where it would take a line of its own on a phone. */
function withRules(buttons: readonly Button[], rules: Button): Button[][] {
  const [bare, whole] = [packButtons(buttons), packButtons([...buttons, rules])];
  return whole.length > Math.max(1, bare.length) ? bare : whole;
}

/** The panel of a player who is waiting for their turn, or null if the game has nothing to plan. */
export async function offTurnPanel(
  context: Context,
  table: StartedTable,
  seat: Seat,
  ...texts: MessagePart[]
): Promise<Message | null> {
  const gameModule = moduleOf(context, table);
  const view = viewOf(table, seat);
  const textContext = shortTextContextOf(table, context.t);
  const outlook = gameModule.offTurn?.(view, textContext, at(table.players, seat).plan);
  if (!outlook) return null;
  return underPicture(
    context,
    table,
    await drawAtTable(context, table, [{ scene: { view, events: [], showsChoices: true } }]),
    ...(context.profile.boardText ? gameModule.boardText(view, textContext) : []),
    ...texts,
    smallPrint(colourLine(seat, context.t)),
    outlook,
    ...currentControls(context, table, 'board'),
  );
}

/** The picture comes first, so that on a phone the words stay in view with the controls. */
function underPicture(
  context: Context,
  table: StartedTable,
  picture: Block,
  ...parts: MessagePart[]
): Message {
  return { ...message(picture, ...tableReply(context, table, ...parts).blocks), inOrder: true };
}
