import type { Message } from '../../../src/chat/message.js';
import { andThen, ok } from '../../../src/result.js';
import type { MoveIntent } from '../../../src/tables/intents.js';
import { checkMayMove } from '../../../src/tables/permissions.js';
import { hasKeptSeat, type Table, viewOf } from '../../../src/tables/table.js';
import type { Subcommand } from '../../shared/command.js';
import { type Context, moduleOf, submit } from '../../shared/context.js';
import { atTableOf, findTableOf } from '../../table/find-table.js';
import { textContextOf } from '../../table/player-names.js';
import type { GameModule, PlayCommand } from '../game-module.js';
import type { PanelState } from './panel.js';
import { moveReply, panelOrStatus, refusalReply } from './status.js';

export async function comeBack(context: Context, table: Table): Promise<Message> {
  const outcome = await submit(context, table, { type: 'come-back' });
  if (!outcome.ok) return refusalReply(context, outcome.table, outcome.refusal);
  return panelOrStatus(context, outcome.table, { arriving: true, lead: context.t('panel-welcome-back') });
}

async function makeMove(
  context: Context,
  table: Table,
  move: Omit<MoveIntent, 'type'>,
  state: PanelState = {},
) {
  const { t } = context;
  const outcome = await submit(context, table, { type: 'move', ...move });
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
export function pressCode(
  context: Context,
  table: Table,
  { verb, step, code }: { readonly verb: 'quick' | 'play'; readonly step: number; readonly code: string },
): Promise<Message> {
  const interpret: MoveIntent['interpret'] = (view, order) =>
    andThen(moduleOf(context, table).press(code, view, order), (meant) =>
      ok(('confirms' in meant && !context.profile.confirm && meant.confirms) || meant),
    );
  return makeMove(context, table, { step, anyTime: false, interpret }, { arriving: verb === 'quick' });
}

export function withdrawOrder(context: Context, table: Table): Promise<Message> {
  return makeMove(context, table, { step: null, anyTime: true, interpret: () => ok({ order: null }) });
}

/** A game's own subcommand, such as `/cartagena forward`. */
export function playSubcommand(gameModule: GameModule, command: PlayCommand): Subcommand {
  const { name, description, options, anyTime = false } = command;
  return {
    name,
    description,
    options,
    run: (context, values) =>
      atTableOf(context, gameModule, (table) =>
        makeMove(context, table, {
          // Of two commands that race, the second would otherwise be played on a position that nobody saw.
          step: anyTime ? null : (table.play?.step ?? null),
          anyTime,
          interpret: (view, order) => command.intent(values, view, textContextOf(table, context.t), order),
        }),
      ),
    async suggest(context, focused, values) {
      const found = await findTableOf(context, gameModule);
      const seated = found.ok ? checkMayMove(found.value, context.request.user.id, { anyTime }) : found;
      if (!seated.ok) return [];
      const { table, seat } = seated.value;
      return command.suggest?.(focused, values, viewOf(table, seat), textContextOf(table, context.t)) ?? [];
    },
  };
}
