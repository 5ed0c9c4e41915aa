import type { Seat } from '../../src/games/game.js';
import type { SailEvent, VoyageEvent } from '../../src/games/voyage/actions.js';
import { EARNINGS } from '../../src/games/voyage/cargo.js';
import { loadMap, type MapNumber, portName } from '../../src/games/voyage/map/index.js';
import { endOf, headingName } from '../../src/games/voyage/moves.js';
import type { VoyageOptions } from '../../src/games/voyage/options.js';
import { dotsToGo, hasWon, mandatoryNeeded } from '../../src/games/voyage/standing.js';
import { isRace, type VoyageView } from '../../src/games/voyage/view.js';
import type { Roll } from '../../src/games/voyage/wind.js';
import { at, total } from '../../src/lists.js';
import type { Translate } from '../../src/text/translate.js';
import type { TextContext } from '../any-game/game-module.js';
import { CARGO_EMOJI, cargoArgs, portList } from './words.js';

const BETWEEN = ' · ';

/** "4, wind from the north" */
function rollWords({ die, wind }: Roll, t: Translate): string {
  return wind ? `🎲 ${die}, ${t('voyage-narrate-wind', { wind })}` : `🎲 ${die}`;
}

/** "4, wind from the north, tailwind +2: 6 dots", or with no wind just "4 dots". */
function sumWords(move: SailEvent, t: Translate): string {
  const dots = Math.max(0, move.die + move.shift);
  const sum = dots === 0 ? t('voyage-narrate-stays') : t('voyage-dots', { dots });
  return move.wind
    ? `${rollWords(move, t)}, ${t('voyage-narrate-shift', { shift: move.shift })}: ${sum}`
    : `🎲 ${sum}`;
}

function leftWords(left: number, t: Translate): string {
  return left === 0 ? t('voyage-narrate-finish') : t('voyage-narrate-left', { left });
}

function sailWords(move: SailEvent, usesPort: boolean, map: MapNumber, t: Translate): string {
  const sum = sumWords(move, t);
  if (move.left !== undefined) return sum + BETWEEN + leftWords(move.left, t);
  const port = loadMap(map).portAt(endOf(move));
  const steps = move.track.length - 1;
  if (!port || steps === 0) return sum;
  const args = { port: portName(port.id), steps };
  if (steps < move.die + move.shift) return sum + BETWEEN + t('voyage-narrate-stops', args);
  return sum + BETWEEN + t(usesPort ? 'voyage-narrate-port' : 'voyage-narrate-passing', args);
}

/** Null if a later event of the turn already says the same. */
function eventWords(
  event: VoyageEvent,
  next: VoyageEvent | undefined,
  map: MapNumber,
  t: Translate,
): string | null {
  switch (event.type) {
    case 'roll':
      return next ? null : rollWords(event, t);
    case 'sail':
      return sailWords(event, next !== undefined, map, t);
    case 'visit':
      return t('voyage-narrate-visit', { tokens: event.tokens });
    case 'draw':
      if (event.mandatory) return t('voyage-narrate-mandatory', cargoArgs(map, event.card));
      return next ? null : t('voyage-narrate-offer', cargoArgs(map, event.card));
    case 'unload':
      return t('voyage-narrate-unload', { ...cargoArgs(map, event.card), earned: event.earned });
    default:
      return t(`voyage-narrate-${event.type}`, cargoArgs(map, event.card));
  }
}

export function narrate(events: readonly VoyageEvent[], { map }: VoyageOptions, { t }: TextContext): string {
  return events.flatMap((event, index) => eventWords(event, events[index + 1], map, t) ?? []).join(BETWEEN);
}

/** "🎲4 💨N −2" */
function briefMove({ die, wind, shift }: SailEvent, t: Translate): string {
  const effect = shift === 0 ? '' : ` ${shift > 0 ? '+' : '−'}${Math.abs(shift)}`;
  return wind ? `🎲${die} 💨${t(headingName(wind))}${effect}` : `🎲${die}`;
}

const CARGO_SIGNS = { accept: `${CARGO_EMOJI.optional}✓`, refuse: `${CARGO_EMOJI.optional}✗`, load: '⚓⬆️' };

/** An offer is told by its answer. */
export function narrateBriefly(events: readonly VoyageEvent[], t: Translate): string {
  const signs = events.flatMap((event) => {
    if (event.type === 'sail') return briefMove(event, t);
    if (event.type === 'visit') return `⚓${t(portName(event.port))}`;
    if (event.type === 'unload') return `⚓+${event.earned}`;
    if (event.type === 'draw') return event.mandatory ? `+${CARGO_EMOJI.mandatory}` : [];
    return event.type === 'roll' ? [] : CARGO_SIGNS[event.type];
  });
  return signs.join(' ');
}

export function summarise(
  events: readonly VoyageEvent[],
  { map }: VoyageOptions,
  { t }: TextContext,
): string {
  const moves = events.filter((event) => event.type === 'sail');
  const dots = total(moves.map(({ track }) => track.length - 1));
  const left = moves.at(-1)?.left;
  const visits = events.filter((event) => event.type === 'visit').map(({ port }) => port);
  const earnings = events.filter((event) => event.type === 'unload').map(({ earned }) => earned);
  const count = (type: VoyageEvent['type']) => events.filter((event) => event.type === type).length;
  const load = events.findLast((event) => event.type === 'load' || event.type === 'unload');
  const drawn = events.findLast(
    (event) => event.type === 'load' || (event.type === 'draw' && event.mandatory),
  );
  return [
    t('voyage-narrate-run', { turns: moves.length, dots }),
    left !== undefined && leftWords(left, t),
    visits.length > 0 && t('voyage-narrate-visits', { ports: portList(visits, t) }),
    count('accept') > 0 && t('voyage-narrate-accepted', { count: count('accept') }),
    count('refuse') > 0 && t('voyage-narrate-refused', { count: count('refuse') }),
    earnings.length > 0 && t('voyage-narrate-delivered', { count: earnings.length, earned: total(earnings) }),
    drawn?.type === 'draw' && t('voyage-narrate-mandatory', cargoArgs(map, drawn.card)),
    load?.type === 'load' && t('voyage-narrate-load', cargoArgs(map, load.card)),
  ]
    .filter(Boolean)
    .join(BETWEEN);
}

export function standing(view: VoyageView, seat: Seat, t: Translate): string {
  const ship = at(view.ships, seat);
  if (isRace(view))
    return hasWon(view, ship)
      ? t('voyage-narrate-finish')
      : t('voyage-narrate-to-go', { dots: dotsToGo(view, ship) });
  const { tokens, mandatoryDelivered } = ship;
  const score = t('voyage-narrate-tokens', { tokens, goal: view.goal });
  const owed = mandatoryNeeded(view) - mandatoryDelivered;
  // Shown only when the tokens alone would make the win look closer than it is.
  return owed > 0 && tokens + EARNINGS.mandatory * owed > view.goal && tokens > 0
    ? `${score}, ${t('voyage-narrate-owed', { owed })}`
    : score;
}

export function score(view: VoyageView, seats: readonly Seat[], t: Translate): string {
  const counts = seats
    .map((seat) => at(view.ships, seat))
    .map((ship) => (isRace(view) ? dotsToGo(view, ship) : ship.tokens));
  return t(isRace(view) ? 'score-to-go' : 'score-tokens', { score: counts.join('–') });
}
