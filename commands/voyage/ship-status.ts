import { cargoesOf, cargoWords } from '../../renderer/voyage/words.js';
import { expeditionName, loadMap, routeName } from '../../src/games/voyage/map/index.js';
import { headingName } from '../../src/games/voyage/moves.js';
import { isSoon, plannedPort, type Stop } from '../../src/games/voyage/navigation/stops.js';
import { portsToVisit } from '../../src/games/voyage/ports.js';
import { routeAhead } from '../../src/games/voyage/standing.js';
import type { VoyageView } from '../../src/games/voyage/view.js';
import { WINDS, windShift } from '../../src/games/voyage/wind.js';
import type { Translate } from '../../src/text/translate.js';
import { lines } from '../shared/words.js';
import { standing } from './narrate.js';
import {
  CARGO_EMOJI,
  dotsTo,
  numberedPort,
  ownPorts,
  ownShip,
  ownStops,
  portList,
  stopName,
} from './words.js';

export function windAhead(view: VoyageView, t: Translate): string[] {
  const [here, next] = routeAhead(view, ownShip(view));
  const heading = view.windy && here && next && loadMap(view.map).heading(here, next);
  if (!heading) return [];
  const winds = (sign: number) =>
    WINDS.filter((wind) => Math.sign(windShift(heading, wind)) === sign)
      .map((wind) => t(headingName(wind)))
      .join(', ');
  return [t('voyage-panel-wind-ahead', { heading: headingName(heading), fair: winds(1), foul: winds(-1) })];
}

/** A port with the number that the charts give it: "① Lisbon". The next stop also has its distance. */
function stopWords(view: VoyageView, { number, port }: Stop, t: Translate): string {
  const name = numberedPort(number, port, t);
  return number === 1 ? `**${name}** (${t('voyage-dots', { dots: dotsTo(view, port) })})` : name;
}

/** A line for each cargo, the one to carry first on top. */
function cargoLines(view: VoyageView, t: Translate): string[] {
  const ship = ownShip(view);
  const stops = ownStops(view);
  return cargoesOf(ship)
    .sort((one, other) => Number(other.kind === stops[0]?.cargo) - Number(one.kind === stops[0]?.cargo))
    .map(({ kind, card, loaded }) => {
      const { goods, from, to } = cargoWords(view, card);
      const own = stops.filter(({ cargo }) => cargo === kind).map((stop) => stopWords(view, stop, t));
      // A cargo has no stops if the other one will win the game first.
      const ports = own.length > 0 ? own : (loaded ? [to] : [from, to]).map((port) => t(port));
      const way = [...(loaded ? [t('voyage-panel-aboard')] : []), ...ports].join(' → ');
      return `${CARGO_EMOJI[kind]} ${t(goods)}: ${way}`;
    });
}

/** Lines that give a ship's score and where it has to go next. */
export function shipStatus(view: VoyageView, t: Translate): string {
  const ship = ownShip(view);
  const score = standing(view, view.seat ?? view.turn, t);
  if (ship.route !== null)
    return lines(`**${t(routeName(view.map, ship.route))}** · ${score}`, ...windAhead(view, t));
  if (ship.card === null) {
    const [first, ...others] = cargoLines(view, t);
    return lines(first ? `**${score}** · ${first}` : `**${score}**`, ...others);
  }
  const soon = ownStops(view).filter((stop) => isSoon(view, stop));
  const way = soon.map((stop) => stopWords(view, stop, t)).join(' → ');
  const isByPlan = plannedPort(view, ship, view.plan) !== undefined || portsToVisit(view, ship).length < 2;
  return lines(
    `**${t(expeditionName(view.map, ship.card))}** · ${score}`,
    isByPlan ? way : t('voyage-panel-nearest', { way }),
  );
}

/** A ship's status with what the panel has no room for: the whole card, or each cargo's number and worth. */
export function holdingText(view: VoyageView, t: Translate): string {
  const ship = ownShip(view);
  const stops = ownStops(view);
  const ports = ownPorts(view).map((port) => `${stopName(stops, port, t)}\u00a0${dotsTo(view, port)}`);
  return lines(
    shipStatus(view, t),
    ...cargoesOf(ship).map(
      ({ kind, card }) => `-# ${CARGO_EMOJI[kind]} ${t(`voyage-panel-${kind}`, { card })}`,
    ),
    ports.length > 0 && t('voyage-panel-ports', { ports: ports.join(', ') }),
    ship.visited.length > 0 && t('voyage-panel-visited', { ports: portList(ship.visited, t) }),
  );
}
