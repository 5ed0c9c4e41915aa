import { at } from '../src/lists.js';
import type { SeenTurn } from '../src/tables/log.js';
import type { Kit, Voice } from './kit.js';
import { lines, smallPrint } from './words.js';

/** More turns than this are summed up, where the game can do that. */
const LONG_RUN = 8;

function attributed(seat: number, told: string, timedOut: boolean, { t, names }: Voice): string {
  const name = at(names, seat);
  return timedOut ? t('story-timed-out', { name, told }) : `${name} — ${told}`;
}

export function turnLine(kit: Kit, { seat, by, events }: SeenTurn, voice: Voice): string {
  return attributed(seat, kit.narrate(events, voice), by === 'clock', voice);
}

/** A run of turns in at most about `budget` characters. What does not fit is the oldest. */
export function story(kit: Kit, turns: readonly SeenTurn[], voice: Voice, budget: number): string {
  const { summarise } = kit;
  const seats = [...new Set(turns.map(({ seat }) => seat))];
  if (summarise && turns.length > LONG_RUN) {
    const summaries = seats.map((seat) => {
      const own = turns.filter((turn) => turn.seat === seat);
      const told = summarise(
        own.flatMap(({ events }) => events),
        voice,
      );
      return attributed(
        seat,
        told,
        own.some(({ by }) => by === 'clock'),
        voice,
      );
    });
    const summary = lines(smallPrint(voice.t('story-run', { count: turns.length })), ...summaries);
    if (summary.length <= budget) return summary;
  }
  const kept: string[] = [];
  let left = budget;
  for (const turn of turns.toReversed()) {
    const line = turnLine(kit, turn, voice);
    left -= line.length + 1;
    if (left < 0) break;
    kept.unshift(line);
  }
  const omitted = turns.length - kept.length;
  return lines(omitted > 0 && smallPrint(voice.t('story-omitted', { count: omitted })), ...kept);
}
