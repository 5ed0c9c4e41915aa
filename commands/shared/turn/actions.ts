import type { Message } from '../../../src/chat/message.js';
import type { OptionValues } from '../../../src/chat/request.js';
import { secureChance } from '../../../src/games/chance.js';
import { at } from '../../../src/lists.js';
import type { Result } from '../../../src/result.js';
import { done } from '../../../src/tables/change.js';
import { checkOnTurn, checkPlaying } from '../../../src/tables/checks.js';
import { hasHints } from '../../../src/tables/lobby.js';
import { isAbsent, playOf, type Table, viewOf } from '../../../src/tables/table.js';
import { act, giveOrder, markPresent, undo } from '../../../src/tables/turns.js';
import { change } from '../command.js';
import { type Context, moduleOf } from '../context.js';
import type { GameIntent, PlayCommand } from '../game-module.js';
import { textContextOf } from '../words.js';
import type { PanelState } from './panel.js';
import { afterAction, panelOrStatus, refusedAt } from './status.js';

/** `turn` is the turn that the button was posted for, if any. */
export async function openTurn(context: Context, table: Table, turn: number | null): Promise<Message> {
  const { t, request } = context;
  const seat = checkPlaying(table, request.user.id);
  if (!seat.ok) return refusedAt(context, table, seat.refusal);
  if (!isAbsent(at(table.players, seat.value))) {
    const isOld = turn !== null && turn !== playOf(table).turns;
    return panelOrStatus(context, table, {
      arriving: true,
      lead: isOld ? t('panel-old-message') : undefined,
    });
  }
  const back = await change(context, table, (changing) => {
    const own = checkPlaying(changing.table, request.user.id);
    if (own.ok) markPresent(changing, own.value);
    return own.ok ? done : own;
  });
  if (!back.ok) return refusedAt(context, table, back.refusal);
  return panelOrStatus(context, back.value.table, { arriving: true, lead: t('panel-welcome-back') });
}

/** A request that has been played already must not be judged again on the position that it made. */
function repeated(context: Context, table: Table): Promise<Message> | null {
  const isRepeat = table.requests.includes(context.request.id);
  return isRepeat ? afterAction(context, table, { table, played: [], repeated: true }) : null;
}

/** The intent was worked out from `table`, so it is committed against that step and no other. */
async function carryOut(
  context: Context,
  table: Table,
  intent: Result<GameIntent>,
  state: PanelState,
): Promise<Message> {
  if (!intent.ok) return refusedAt(context, table, intent.refusal);
  const { t, request } = context;
  const wish = intent.value;
  if ('draft' in wish) return panelOrStatus(context, table, { ...state, draft: wish.draft ?? undefined });
  const outcome = await change(context, table, (changing) =>
    'play' in wish
      ? act(changing, request.user.id, playOf(table).step, wish.play)
      : giveOrder(changing, request.user.id, wish.order),
  );
  if (!outcome.ok) return refusedAt(context, table, outcome.refusal);
  if ('play' in wish) return afterAction(context, table, outcome.value, state);
  const order = wish.order && moduleOf(context, table).describeOrder?.(wish.order, t);
  return afterAction(context, table, outcome.value, {
    lead: order ? t('panel-order-given', { order }) : t('panel-order-withdrawn'),
  });
}

export async function press(
  context: Context,
  table: Table,
  step: number | null,
  code: string,
  arriving: boolean,
) {
  const repeat = repeated(context, table);
  if (repeat) return repeat;
  const seat = checkPlaying(table, context.request.user.id);
  if (!seat.ok) return refusedAt(context, table, seat.refusal);
  if (isAbsent(at(table.players, seat.value))) return openTurn(context, table, null);
  if (step !== playOf(table).step) {
    return panelOrStatus(context, table, { arriving, lead: `⚠️ ${context.t('table-out-of-date')}` });
  }
  const onTurn = checkOnTurn(table, context.request.user.id);
  const intent = onTurn.ok ? moduleOf(context, table).press(code, viewOf(table, seat.value)) : onTurn;
  return carryOut(context, table, intent, { arriving });
}

export function seatFor(command: PlayCommand, table: Table, userId: string) {
  return command.anyTime ? checkPlaying(table, userId) : checkOnTurn(table, userId);
}

export async function runPlayCommand(
  context: Context,
  table: Table,
  command: PlayCommand,
  options: OptionValues,
) {
  const repeat = repeated(context, table);
  if (repeat) return repeat;
  const { id } = context.request.user;
  const seat = seatFor(command, table, id);
  if (!seat.ok) {
    const own = checkPlaying(table, id);
    const wasAbsent = own.ok && isAbsent(at(table.players, own.value));
    return wasAbsent ? openTurn(context, table, null) : refusedAt(context, table, seat.refusal);
  }
  const intent = command.intent(options, viewOf(table, seat.value), textContextOf(table, context.t));
  return carryOut(context, table, intent, {});
}

export function withdrawOrder(context: Context, table: Table): Promise<Message> {
  return carryOut(context, table, { ok: true, value: { order: null } }, {});
}

export async function takeBack(context: Context, table: Table, step: number | null): Promise<Message> {
  const outcome = await change(context, table, (changing) => undo(changing, context.request.user.id, step));
  if (!outcome.ok) return refusedAt(context, table, outcome.refusal);
  return panelOrStatus(context, outcome.value.table, { lead: context.t('panel-undone') });
}

export async function showHint(context: Context, table: Table): Promise<Message> {
  const seat = checkOnTurn(table, context.request.user.id);
  if (!seat.ok) return refusedAt(context, table, seat.refusal);
  if (!hasHints(table)) return refusedAt(context, table, { code: 'panel-no-hints' });
  const gameModule = moduleOf(context, table);
  const view = viewOf(table, seat.value);
  const actions = await context.pools.run('plan', gameModule, {
    view,
    level: 'hard',
    seed: secureChance.below(2 ** 31),
  });
  return panelOrStatus(context, table, {
    hint: gameModule.hint(view, actions, textContextOf(table, context.t)),
  });
}
