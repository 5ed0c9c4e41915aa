import { BUDGETS } from '../../../src/chat/limits.js';
import type { Button, Message, Row } from '../../../src/chat/message.js';
import type { GameTypes } from '../../../src/games/game.js';
import {
  canUndo,
  hasHints,
  playerToMove,
  type StartedTable,
  turnOf,
  viewOf,
} from '../../../src/tables/table.js';
import { type Context, moduleOf } from '../context.js';
import { controlButton, controlId } from '../controls.js';
import type { Page } from '../game-module.js';
import { drawAtTable } from '../pictures.js';
import { Story } from '../story.js';
import { orderLine, tableReply } from '../table-reply.js';
import { deadlineLine, smallPrint, textContextOf } from '../words.js';

const RECAP_TURNS = 60;

export interface PanelState {
  /** The panel's first line: what the last press did, or why it did nothing. */
  readonly lead?: string | undefined;
  readonly draft?: string | undefined;
  /** The player has just arrived, so they are told what they missed. */
  readonly arriving?: boolean;
  /** What the player has just done, with what only they may know. */
  readonly played?: readonly GameTypes['event'][];
  readonly hint?: Page;
}

/** The private turn panel, for the player whose turn it is. */
export async function turnPanel(context: Context, table: StartedTable, state: PanelState): Promise<Message> {
  const { t, tables } = context;
  const { play } = table;
  const gameModule = moduleOf(context, table);
  const view = viewOf(table, turnOf(table));
  const { order, caughtUp } = playerToMove(table);
  const panel = gameModule.panel(view, state.draft ?? null, textContextOf(table, t), order);
  const story = new Story(gameModule, table, t);

  const since = Math.max(caughtUp, play.turns - RECAP_TURNS);
  const soFar = play.moves.flatMap(({ events }) => events);
  const needsRecap = !state.hint && (state.arriving || (soFar.length === 0 && state.draft === undefined));
  const [missed, deadline] = await Promise.all([
    needsRecap ? tables.turns(table, since, play.turns) : [],
    tables.deadline(table, context.reads),
  ]);
  const arrows =
    soFar.length > 0 ? soFar : missed.slice(-table.players.length).flatMap(({ events }) => events);
  const pictures = state.hint?.pictures ?? [panel.picture ?? { scene: { view, events: arrows } }];
  const own = state.played?.length ? [...soFar.slice(0, -state.played.length), ...state.played] : soFar;

  return tableReply(
    context,
    table,
    state.lead,
    missed.length > 0 && smallPrint(t(since > 0 ? 'panel-since' : 'panel-so-far')),
    story.turns(missed, BUDGETS.panelStory),
    own.length > 0 && t('panel-this-turn', { told: story.events(own) }),
    panel.text,
    orderLine(context, table),
    state.hint?.text,
    deadlineLine(deadline, t),
    await drawAtTable(context, table, pictures),
    ...panel.rows.map((row) => withControlIds(row, table)),
    state.draft === undefined && commonButtons(context, table, state),
  );
}

/** Turns a game's own codes into ids for this table at this step. */
function withControlIds(row: Row, { id: tableId, play }: StartedTable): Row {
  const idOf = (code: string) => controlId({ verb: 'play', tableId, step: play.step, code });
  if ('kind' in row) return { ...row, id: idOf(row.id) };
  return row.map((control) => (control.kind === 'button' ? { ...control, id: idOf(control.id) } : control));
}

function commonButtons({ t }: Context, table: StartedTable, { hint }: PanelState): Button[] {
  const tableId = table.id;
  return [
    ...(canUndo(table)
      ? [controlButton(t('button-undo'), { verb: 'undo', tableId, step: table.play.step })]
      : []),
    ...(playerToMove(table).order
      ? [controlButton(t('button-withdraw'), { verb: 'withdraw', tableId })]
      : []),
    ...(hasHints(table) && !hint ? [controlButton(t('button-hint'), { verb: 'hint', tableId })] : []),
    controlButton(t('button-rules'), { verb: 'rules', tableId }),
  ];
}
