import { z } from 'zod';
import { type Button, button, type Message } from '../../../src/chat/message.js';
import { andThen, ok } from '../../../src/result.js';
import { checkMayMove } from '../../../src/tables/permissions.js';
import { type Move, playMove, retakeSeat } from '../../../src/tables/rules/moves.js';
import { hasKeptSeat, type Table, viewOf } from '../../../src/tables/table.js';
import type { Feature, Subcommand } from '../../shared/command.js';
import { type Context, moduleOf, submit } from '../../shared/context.js';
import { pickedOption, tableControl } from '../../shared/controls.js';
import { atTableOf, findTableOf } from '../../table/find-table.js';
import { textContextOf } from '../../table/player-names.js';
import { orderLine, statusReply } from '../../table/table-reply.js';
import type { GameModule, PlayCommand } from '../game-module.js';
import type { PanelState } from './panel.js';
import { moveReply, panelOrStatus, refusalReply } from './status.js';

export async function comeBack(context: Context, table: Table): Promise<Message> {
  const outcome = await submit(context, table, retakeSeat);
  if (!outcome.ok) return refusalReply(context, outcome.table, outcome.refusal);
  return panelOrStatus(context, outcome.table, { arriving: true, lead: context.t('panel-welcome-back') });
}

async function makeMove(context: Context, table: Table, move: Move, state: PanelState = {}) {
  const { t } = context;
  const allowed = await context.directLimits.take('moves', context.request.user.id, table.place);
  if (!allowed.ok) return statusReply(context, table, t(allowed.refusal));
  const isTyped = context.request.input.kind === 'command';
  const outcome = await submit(context, table, playMove({ ...move, isTyped }));
  if (!outcome.ok) {
    // A move that came too late still shows that its player is back.
    if (outcome.table && hasKeptSeat(outcome.table, context.request.user.id))
      return comeBack(context, outcome.table);
    return refusalReply(context, outcome.table, outcome.refusal, state);
  }
  const meant = outcome.gameIntent;
  if (meant && 'draft' in meant)
    return panelOrStatus(context, outcome.table, { ...state, draft: meant.draft ?? undefined });
  if (!meant || 'play' in meant)
    return moveReply(context, table, outcome, { ...state, lead: meant?.note && t(meant.note) });
  return moveReply(context, table, outcome, {
    lead: t(meant.order ? 'panel-order-given' : 'panel-order-withdrawn'),
  });
}

/** A game's own control, on the panel or on a turn message. */
function pressCode(
  context: Context,
  table: Table,
  positionId: number,
  code: string,
  arriving: boolean,
): Promise<Message> {
  const interpret: Move['interpret'] = (view, order) =>
    andThen(moduleOf(context, table).press(pickedOption(context) ?? code, view, order), (meant) =>
      ok(('confirms' in meant && !context.profile.confirm && meant.confirms) || meant),
    );
  return makeMove(context, table, { positionId, anyTime: false, interpret }, { arriving });
}

/** The position that the control was made for, and the game's own code. */
const MOVE_FIELDS = [z.int(), z.string().default('')] as const;

/** On the panel. */
export const playControl = tableControl(
  'play',
  MOVE_FIELDS,
  (context, table, positionId, code): Promise<Message> => pressCode(context, table, positionId, code, false),
);
/** On a turn message. */
export const shortcutControl = tableControl('quick', MOVE_FIELDS, (context, table, positionId, code) =>
  pressCode(context, table, positionId, code, true),
);
const withdrawControl = tableControl('withdraw', [], (context, table) =>
  makeMove(context, table, { positionId: null, anyTime: true, interpret: () => ok({ order: null }) }),
);

function withdrawButton(context: Context, table: Table): Button | false {
  return (
    orderLine(context, table) !== null && button(context.t('button-withdraw'), withdrawControl.id(table))
  );
}

export const moving: Feature = {
  controls: [playControl, shortcutControl, withdrawControl],
  offers: { status: withdrawButton },
};

/** On the panel the same button stands later in its row, so it has its own place in the list of features. */
export const withdrawing: Feature = { offers: { panel: withdrawButton } };

/** A game's own subcommand, such as `/cartagena forward`. */
export function playSubcommand(gameModule: GameModule, command: PlayCommand): Subcommand {
  const { name, description, options, anyTime = false } = command;
  return {
    name,
    description,
    options,
    run: (context, values) =>
      atTableOf(context, gameModule, { anyTime }, (table) =>
        makeMove(context, table, {
          // Of two commands that race, the second would otherwise be played on a position that nobody saw.
          positionId: anyTime ? null : (table.play?.positionId ?? null),
          anyTime,
          interpret: (view, order) => command.intent(values, view, textContextOf(table, context.t), order),
        }),
      ),
    async suggest(context, focused, values) {
      const found = await findTableOf(context, gameModule, { anyTime });
      const seated = found.ok ? checkMayMove(found.value, context.request.user.id, { anyTime }) : found;
      if (!seated.ok) return [];
      const { table, seat } = seated.value;
      return command.suggest?.(focused, values, viewOf(table, seat), textContextOf(table, context.t)) ?? [];
    },
  };
}
