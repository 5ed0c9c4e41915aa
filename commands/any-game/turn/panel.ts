import { BUDGETS } from '../../../src/chat/limits.js';
import { type Block, type Message, type MessagePart, message } from '../../../src/chat/message.js';
import { fitsPhone, packButtons } from '../../../src/chat/phone.js';
import type { GameTypes, Seat } from '../../../src/games/game.js';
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
import { textContextOf } from '../../table/player-names.js';
import { Story } from '../../table/story.js';
import { currentControls, orderLine, tableReply } from '../../table/table-reply.js';
import type { playControl } from './moves.js';

const RECAP_TURNS = 60;
/** With this many rows, a phone has room only for small print about the turn so far. */
const MANY_ROWS = 4;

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
  /** The player comes from the guided game, so it is not offered. */
  readonly hasLearnt?: boolean;
}

/** The private turn panel, for the player whose turn it is. */
export async function turnPanel(context: Context, table: StartedTable, state: PanelState): Promise<Message> {
  const { t, tables } = context;
  const { play } = table;
  const gameModule = moduleOf(context, table);
  const view = viewOf(table, turnOf(table));
  const { order, plan, caughtUp } = playerToMove(table);
  const textContext = textContextOf(table, t);
  const isFirstScreen = state.draft === undefined;
  // A panel never thinks of a new hint, because the reply to a move would then wait for it.
  const suggested = state.suggested ?? hintedActions(table);
  const hint = suggested.length > 0 && isFirstScreen ? gameModule.hint(view, suggested, textContext) : null;
  const situation = { draft: state.draft ?? null, order, plan, suggested: suggested[0] ?? null };
  const panel = gameModule.panel(view, situation, textContext);
  const story = new Story(gameModule, table, t);

  const since = Math.max(caughtUp, play.turns - RECAP_TURNS);
  const soFar = play.moves.flatMap(({ events }) => events);
  const needsRecap = !hint && (state.arriving || (soFar.length === 0 && isFirstScreen));
  const missed = needsRecap ? await tables.turns(table, since, play.turns) : [];
  const arrows =
    soFar.length > 0 ? soFar : missed.slice(-table.players.length).flatMap(({ events }) => events);
  const overview = state.showsOverview ? gameModule.overview?.picture(view) : undefined;
  const board = panel.picture ?? { scene: { view, events: arrows, showsChoices: true } };
  const pictures = overview ? [overview] : (hint?.pictures ?? [board]);
  const { showsOverview = false, hasLearnt = false } = state;
  const screen = { showsHint: hint !== null, showsOverview, hasLearnt };
  const [picture, deadline, offered] = await Promise.all([
    drawAtTable(context, table, pictures),
    needsRecap ? tables.deadline(table, context.reads) : null,
    Promise.all(context.offers.map(({ panel }) => panel?.(context, table, screen))),
  ]);
  const own = ownEvents(table);
  const untold = own.filter((event) => !panel.shows?.(event));
  const thisTurn = untold.length > 0 && t('panel-this-turn', { told: story.events(untold) });
  // On a crowded panel, the story of this turn so far is set in small print.
  const isCrowded = Boolean(hint || state.lead) || !isFirstScreen || panel.rows.length >= MANY_ROWS;
  const hasLostUndo = isFirstScreen && own.length > 0 && !canUndo(table);
  const idOf = (code: string) => idMaker<typeof playControl>('play')(table, play.positionId, code);
  const buttons = [
    ...(panel.lastRowStart ? [{ ...panel.lastRowStart, id: idOf(panel.lastRowStart.id) }] : []),
    ...offered.flatMap((each) => each || []),
  ];
  // Rules is left out where it would take a line of its own on a phone.
  const withRules = [...buttons, rulesButton(table, t)];
  const lastRow = isFirstScreen && (packButtons(withRules).length === 1 ? withRules : buttons);

  const inWords = context.profile.boardText && isFirstScreen ? gameModule.boardText(view, textContext) : [];
  const panelWith = (recap: string, { deadlineText = '', isTight = isCrowded } = {}) =>
    underPicture(
      context,
      table,
      picture,
      ...inWords,
      smallPrint(recap),
      state.lead,
      isTight ? smallPrint(thisTurn) : thisTurn,
      smallPrint(hasLostUndo && gameModule.whyNoUndo && t(gameModule.whyNoUndo)),
      hint?.text,
      panel.text,
      orderLine(context, table),
      smallPrint(deadlineText),
      ...panel.rows.map((row) => (typeof row === 'string' ? row : withIds(row, idOf))),
      lastRow,
    );

  const recap = lines(
    missed.length > 1 && t(since > 0 ? 'panel-since' : 'panel-so-far'),
    story.turns(missed, BUDGETS.panelStory),
  );
  const whole = panelWith(recap, { deadlineText: deadline ? t('panel-deadline', timeArgs(deadline)) : '' });
  if (inWords.length > 0 || fitsPhone(whole)) return whole;
  if (missed.length >= table.players.length) {
    // A phone shows the end of a message, so a long story goes above the picture, and the board stays beside the moves.
    const bare = panelWith('');
    return { ...bare, blocks: [...message(smallPrint(recap)).blocks, ...bare.blocks] };
  }
  // The picture's arrows also show the last round, and the turn's message shows the deadline, so both can be left out.
  const shorter = [recap, story.briefly(missed), ''].map((told) => panelWith(told));
  return shorter.find(fitsPhone) ?? panelWith('', { isTight: true });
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
  const textContext = textContextOf(table, context.t);
  const plan = gameModule.offTurn?.(view, textContext);
  if (!plan) return null;
  return underPicture(
    context,
    table,
    await drawAtTable(context, table, [{ scene: { view, events: [], showsChoices: true } }]),
    ...(context.profile.boardText ? gameModule.boardText(view, textContext) : []),
    ...texts,
    plan,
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
