import { type Result, refuse } from '../result.js';
import { escapeMarkdown } from '../text/user-text.js';
import { type Change, done } from './change.js';
import { checkKeeper, checkUnderWay, type Keeper } from './checks.js';
import { cancel, halt } from './turns.js';

function checkKeeperOfGame(change: Change, keeper: Keeper): Result<void> {
  const allowed = checkKeeper(change.table, keeper);
  return allowed.ok ? checkUnderWay(change.table) : allowed;
}

export function pause(change: Change, keeper: Keeper): Result<void> {
  const allowed = checkKeeperOfGame(change, keeper);
  if (!allowed.ok) return allowed;
  if (change.table.status === 'paused') return refuse('table-paused');
  halt(change, 'paused');
  change.say({ code: 'remark-paused', args: { name: escapeMarkdown(keeper.name) } });
  return done;
}

export function resume(change: Change, keeper: Keeper): Result<void> {
  const { table } = change;
  const allowed = checkKeeperOfGame(change, keeper);
  if (!allowed.ok) return allowed;
  if (table.status === 'playing') return refuse('table-not-paused');
  table.status = 'playing';
  for (const player of table.players) player.missed = 0;
  change.say({ code: 'remark-resumed', args: { name: escapeMarkdown(keeper.name) } });
  return done;
}

export function callOff(change: Change, keeper: Keeper): Result<void> {
  const allowed = checkKeeper(change.table, keeper);
  return allowed.ok
    ? cancel(change, { code: 'remark-cancelled', args: { name: escapeMarkdown(keeper.name) } })
    : allowed;
}
