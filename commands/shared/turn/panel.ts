import type { Button, Message, Row } from '../../../src/chat/message.js';
import { button } from '../../../src/chat/message.js';
import type { GameTypes, Seat } from '../../../src/games/game.js';
import { at } from '../../../src/lists.js';
import { hasHints } from '../../../src/tables/lobby.js';
import { readTurns } from '../../../src/tables/log.js';
import { playOf, type Table, viewOf } from '../../../src/tables/table.js';
import { canUndo } from '../../../src/tables/turns.js';
import { type Context, moduleOf } from '../context.js';
import { controlId } from '../controls.js';
import type { Page } from '../game-module.js';
import { drawAll } from '../pictures.js';
import { story } from '../story.js';
import { castOf, deadlineLine, lines, smallPrint, tableHeading, textContextOf } from '../words.js';

const RECAP_TURNS = 60;
const RECAP_LENGTH = 550;

export interface PanelState {
  /** Opens the panel: why the last press did nothing, or what it did. */
  readonly lead?: string;
  readonly draft?: string;
  /** The player has just arrived, and so is told what they missed. */
  readonly arriving?: boolean;
  /** What the player has just done, with what only they may know. */
  readonly played?: readonly GameTypes['event'][];
  readonly hint?: Page;
}

/** The private turn panel, for the seat whose turn it is. */
export async function turnPanel(
  context: Context,
  table: Table,
  seat: Seat,
  state: PanelState,
): Promise<Message> {
  const { t, store, request } = context;
  const gameModule = moduleOf(context, table);
  const play = playOf(table);
  const view = viewOf(table, seat);
  const textContext = textContextOf(table, t);
  const panel = gameModule.panel(view, state.draft ?? null, textContext);

  const since = Math.max(at(table.players, seat).caughtUp, play.turns - RECAP_TURNS);
  const soFar = play.moves.flatMap(({ events }) => events);
  const recapped = !state.hint && (state.arriving || (soFar.length === 0 && state.draft === undefined));
  const [missed, timing] = await Promise.all([
    recapped ? readTurns(store, table, since, play.turns) : [],
    context.clocks.timing(table),
  ]);
  const arrows =
    soFar.length > 0 ? soFar : missed.slice(-table.players.length).flatMap(({ events }) => events);
  const pictures = state.hint?.pictures ?? [panel.picture ?? { scene: { view, events: arrows } }];
  const own = state.played?.length ? [...soFar.slice(0, -state.played.length), ...state.played] : soFar;

  return {
    text: lines(
      request.place?.channelId !== table.place.channelId && tableHeading(gameModule, table, t),
      state.lead,
      missed.length > 0 && smallPrint(t(since > 0 ? 'panel-since' : 'panel-so-far')),
      story(gameModule, table.options, missed, textContext, RECAP_LENGTH),
      own.length > 0 && t('panel-this-turn', { told: gameModule.narrate(own, table.options, textContext) }),
      panel.text,
      state.hint?.text,
      deadlineLine(timing?.deadline, t),
    ),
    files: await drawAll(context.pools, gameModule, pictures, castOf(table, t)),
    rows: [...panel.rows.map((row) => bind(row, table)), extras(context, table, state)],
  };
}

/** Ties a game's own codes to this table at this step. */
function bind(row: Row, table: Table): Row {
  const idOf = (argument: string) => controlId('play', table.id, { number: playOf(table).step, argument });
  if ('kind' in row) return { ...row, id: idOf(row.id) };
  return row.map((control) => (control.kind === 'button' ? { ...control, id: idOf(control.id) } : control));
}

function extras({ t }: Context, table: Table, { draft, hint }: PanelState): Button[] {
  if (draft !== undefined) return [];
  const step = { number: playOf(table).step };
  return [
    ...(canUndo(table) ? [button(t('button-undo'), controlId('undo', table.id, step))] : []),
    ...(hasHints(table) && !hint ? [button(t('button-hint'), controlId('hint', table.id))] : []),
    button(t('button-rules'), controlId('rules', table.id)),
  ];
}
