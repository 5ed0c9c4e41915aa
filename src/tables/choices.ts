import type { Choice, Seat } from '../games/game.js';
import { dueChoice } from '../games/picks.js';
import { at } from '../lists.js';
import type { MatchTerms, Table } from './table.js';

/** The next lobby choice that a player has to make. */
export function choiceDue({ game, options, players }: Table, seat: Seat): Choice | null {
  const picks = players.map((player) => player.picks);
  return dueChoice(game, options, picks, seat);
}

/** The choice that is due. A player who has made them all may start again from the first. */
export function choiceOpen(table: Table, seat: Seat): { choice: Choice; own: string[] } | null {
  const player = at(table.players, seat);
  const due = choiceDue(table, seat);
  if (due) return { choice: due, own: player.picks };
  const first = choiceDue({ ...table, players: table.players.with(seat, { ...player, picks: [] }) }, seat);
  return first && { choice: first, own: [] };
}

/** When a match starts, and deals the choices that its players have not made. */
export function choicesDueAt({ openedAt, choosingTime }: MatchTerms): number {
  return openedAt + choosingTime;
}
