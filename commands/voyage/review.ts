import type { Seat } from '../../src/games/game.js';
import { turnsSaved } from '../../src/games/voyage/computer/cargo-choices.js';
import { tourEstimates } from '../../src/games/voyage/computer/expedition-tour.js';
import { bestTour } from '../../src/games/voyage/computer/next-port.js';
import { loadMap } from '../../src/games/voyage/map/index.js';
import { portName } from '../../src/games/voyage/map/names.js';
import { cheapest } from '../../src/games/voyage/navigation/best-move.js';
import { routeAhead } from '../../src/games/voyage/standing.js';
import type { Voyage } from '../../src/games/voyage/types.js';
import type { Ship, VoyageView } from '../../src/games/voyage/view.js';
import { isRace, shipToMove } from '../../src/games/voyage/view.js';
import { reachOf } from '../../src/games/voyage/wind.js';
import { at, range, total } from '../../src/lists.js';
import type { Translate } from '../../src/text/translate.js';
import type { ReviewedAction, TextContext } from '../any-game/game-module.js';
import { lines, smallPrint } from '../shared/words.js';
import { standing } from './narrate.js';
import type { VoyagePage } from './pages.js';
import { illustrated } from './pages.js';
import { cargoArgs, portList } from './words.js';

type History = readonly ReviewedAction<Voyage>[];

const OFFERS_SHOWN = 3;
/** A loss of fewer turns than this is not worth telling. */
const LEAST_LOSS = 0.5;

const actionsOf = (history: History, seat: Seat) => history.filter(({ view }) => view.turn === seat);

/** A seat's score, and what the die gave it. In a race, also what the wind did. */
function luckLine(history: History, end: VoyageView, seat: Seat, { t, names }: TextContext): string {
  const rolls = actionsOf(history, seat).flatMap(({ view, action }) =>
    action.do === 'roll' && action.die ? [{ view, die: action.die, wind: action.wind }] : [],
  );
  const head = `${at(names, seat)} · ${standing(end, seat, t)}`;
  if (rolls.length === 0) return head;
  const pips = total(rolls.map(({ die }) => die));
  const dice = t('voyage-review-dice', { mean: Math.round((10 * pips) / rolls.length) / 10 });
  if (end.variant !== 'wind') return `${head} · ${dice}`;
  const reaches = rolls.map(({ view, ...roll }) => {
    const ahead = routeAhead(view, shipToMove(view));
    const heading = loadMap(view.map).heading(at(ahead, 0), at(ahead, 1));
    return heading ? reachOf(roll, heading) : roll.die;
  });
  const gain = total(reaches) - pips;
  return `${head} · ${dice} · ${t(gain < 0 ? 'voyage-review-wind-took' : 'voyage-review-wind-gave', { dots: Math.abs(gain) })}`;
}

/** The ship as it lay in a port of its route, when it had visited that many. */
function shipAfter(end: VoyageView, seat: Seat, count: number): Ship {
  const ship = at(end.ships, seat);
  const visited = ship.visited.slice(0, count);
  return { ...ship, at: loadMap(end.map).port(at(visited, count - 1)).dot, visited, tokens: count };
}

/** For each port that the ship sailed to: the best one instead, and the turns that this choice cost on average. */
function legsOf(end: VoyageView, seat: Seat) {
  const { visited } = at(end.ships, seat);
  return visited.slice(1).map((port, index) => {
    const estimates = tourEstimates(end, shipAfter(end, seat, index + 1));
    const best = cheapest(estimates, ({ turns }) => turns);
    const taken = estimates.find((estimate) => estimate.port === port) ?? best;
    return { from: at(visited, index), port, better: best.port, loss: taken.turns - best.turns };
  });
}

function tourVerdict(end: VoyageView, seat: Seat, t: Translate): string {
  const legs = legsOf(end, seat);
  if (legs.length === 0) return t('voyage-review-no-port');
  const loss = total(legs.map((leg) => leg.loss));
  if (loss < LEAST_LOSS) return t('voyage-review-as-quick');
  const { from, port, better } = cheapest(legs, (leg) => -leg.loss);
  const ports = { from: portName(from), port: portName(port), better: portName(better) };
  return t('voyage-review-slower', { turns: Math.round(loss), ...ports });
}

function tourPage(history: History, end: VoyageView, seat: Seat, textContext: TextContext): VoyagePage {
  const { t } = textContext;
  const start = shipAfter(end, seat, 1);
  const best = [...start.visited, ...bestTour(end, start)];
  const text = lines(
    luckLine(history, end, seat, textContext),
    tourVerdict(end, seat, t),
    seat === end.seat && t('voyage-review-own', { ports: portList(at(end.ships, seat).visited, t) }),
    seat === end.seat && t('voyage-review-best', { ports: portList(best, t) }),
  );
  return illustrated(text, { kind: 'tours', view: end, seat, best });
}

/** The answers to offers that cost the reviewed ship the most, each with the chart as it was then. */
function offerPages(history: History, seat: Seat, t: Translate): VoyagePage[] {
  const own = actionsOf(history, seat);
  const answers = own.flatMap(({ view, action }, index) => {
    if (view.offer === null) return [];
    const turn = own.slice(0, index).filter(({ endsTurn }) => endsTurn).length;
    const loss = turnsSaved(view, view.offer) * (action.do === 'accept' ? -1 : 1);
    return [{ view, card: view.offer, answer: action.do, turn, loss }];
  });
  const costly = answers.filter(({ loss }) => loss >= LEAST_LOSS).sort((one, other) => other.loss - one.loss);
  const pages = costly.slice(0, OFFERS_SHOWN).map(({ view, card, answer, turn, loss }) => {
    const args = { ...cargoArgs(view.map, card), answer, turn: turn + 1, turns: Math.round(loss) };
    return illustrated(t('voyage-review-offer', args), { kind: 'world', view });
  });
  const counts = { count: answers.length, sound: answers.length - costly.length };
  const text = answers.length > 0 ? t('voyage-review-offers', counts) : t('voyage-review-no-offers');
  return [{ text, pictures: [] }, ...pages];
}

/** Each ship's luck. An expedition adds each route beside the best tour, and cargo the reviewed ship's offers. */
export function review(history: History, end: VoyageView, textContext: TextContext): VoyagePage[] {
  const { t } = textContext;
  const own = end.seat ?? end.turn;
  const seats = [own, ...range(end.ships.length).filter((seat) => seat !== own)];
  const heading = lines(
    `### ${t('voyage-review-title')}`,
    smallPrint(t(isRace(end) ? 'voyage-review-race' : 'voyage-review-basis')),
  );
  if (end.variant === 'expedition')
    return [
      { text: heading, pictures: [] },
      ...seats.map((seat) => tourPage(history, end, seat, textContext)),
    ];
  const text = lines(heading, ...seats.map((seat) => luckLine(history, end, seat, textContext)));
  return [{ text, pictures: [] }, ...(isRace(end) ? [] : offerPages(history, own, t))];
}
