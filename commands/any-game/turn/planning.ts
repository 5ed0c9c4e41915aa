import { z } from 'zod';
import { type Button, button, type Message, message } from '../../../src/chat/message.js';
import { at } from '../../../src/lists.js';
import { checkPlaying } from '../../../src/tables/permissions.js';
import { keepPlan } from '../../../src/tables/rules/plans.js';
import { hasHints, type Table, viewOf } from '../../../src/tables/table.js';
import type { Feature } from '../../shared/command.js';
import { type Context, moduleOf, submit } from '../../shared/context.js';
import { pickedOption, tableControl, withIds } from '../../shared/controls.js';
import { drawAtTable } from '../../table/pictures.js';
import { textContextOf } from '../../table/player-names.js';
import { statusReply, tableReply } from '../../table/table-reply.js';
import type { PlanScreen } from '../game-module.js';
import { panelOrStatus } from './status.js';

/** Leaving the screen does not take back a seat that the computer is keeping, as the turn button would. */
function leaveScreen(context: Context, table: Table, lead?: string): Promise<Message> {
  return panelOrStatus(context, table, { mayPlan: true, lead });
}

async function showScreen(context: Context, table: Table, screen: PlanScreen, warning?: string) {
  const idOf = (code: string) => planControl.id(table, code);
  const lastRow = [
    ...screen.lastRow.map((each) => ({ ...each, id: idOf(each.id) })),
    button(context.t('button-close-plan'), closeControl.id(table)),
  ];
  const rows = screen.rows.map((row) => (typeof row === 'string' ? row : withIds(row, idOf)));
  const { blocks } = tableReply(context, table, warning, screen.text, ...rows, lastRow);
  return { ...message(await drawAtTable(context, table, [screen.picture]), ...blocks), inOrder: true };
}

async function takeStep(context: Context, table: Table, code: string, warning?: string): Promise<Message> {
  const { t } = context;
  const seated = checkPlaying(table, context.request.user.id);
  if (!seated.ok) return statusReply(context, table, t(seated.refusal));
  const { seat } = seated.value;
  const view = viewOf(seated.value.table, seat);
  const { planner } = moduleOf(context, table);
  if (!planner?.label(view)) return leaveScreen(context, table, t('plan-nothing'));

  const situation = { plan: at(table.players, seat).plan, hasHints: hasHints(table) };
  const step = planner.press(code, view, situation, textContextOf(table, t));
  if (!step.ok) {
    // The game has gone on since the steps were taken, so the player starts again from where it now stands.
    const why = `⚠️ ${t(step.refusal)}`;
    return code === '' ? leaveScreen(context, table, why) : takeStep(context, table, '', why);
  }
  if (!('keep' in step.value)) return showScreen(context, table, step.value, warning);
  const outcome = await submit(context, table, keepPlan(step.value.keep));
  if (!outcome.ok) return statusReply(context, outcome.table, t(outcome.refusal));
  return leaveScreen(context, outcome.table, t(step.value.note));
}

/** It names no position, because a player goes on planning while the others move. */
const planControl = tableControl(
  'plan',
  [z.string().default('')],
  (context, table, code): Promise<Message> => takeStep(context, table, pickedOption(context) ?? code),
);
const closeControl = tableControl('close-plan', [], (context, table) => leaveScreen(context, table));

function planButton(context: Context, table: Table): Button | false {
  const seated = checkPlaying(table, context.request.user.id);
  const { planner } = moduleOf(context, table);
  const label = seated.ok && planner?.label(viewOf(seated.value.table, seated.value.seat));
  return label ? button(context.t(label), planControl.id(table, '')) : false;
}

/** A game's private planning screen. */
export const planning: Feature = {
  controls: [planControl, closeControl],
  offers: { status: planButton, panel: planButton },
};
