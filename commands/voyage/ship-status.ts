import { CARGO_KINDS } from '../../src/games/voyage/cargo.js';
import { expeditionName, loadMap, portName, routeName } from '../../src/games/voyage/map/index.js';
import { headingName } from '../../src/games/voyage/moves.js';
import { shortestItinerary } from '../../src/games/voyage/navigation/itinerary.js';
import { portsToVisit } from '../../src/games/voyage/ports.js';
import { routeAhead } from '../../src/games/voyage/standing.js';
import type { VoyageView } from '../../src/games/voyage/view.js';
import { WINDS, windShift } from '../../src/games/voyage/wind.js';
import type { Translate } from '../../src/text/translate.js';
import { standing } from './narrate.js';
import { cargoArgs, dotsTo, ownShip, portList } from './words.js';

function windAhead(view: VoyageView, t: Translate): string[] {
  const [here, next] = routeAhead(view, ownShip(view));
  const heading = view.windy && here && next && loadMap(view.map).heading(here, next);
  if (!heading) return [];
  const winds = (sign: number) =>
    WINDS.filter((wind) => Math.sign(windShift(heading, wind)) === sign)
      .map((wind) => t(headingName(wind)))
      .join(', ');
  return [t('voyage-panel-wind-ahead', { heading: headingName(heading), fair: winds(1), foul: winds(-1) })];
}

function portsLeft(view: VoyageView, t: Translate): string[] {
  const ports = portsToVisit(view, ownShip(view)).map(
    (port) => `${t(portName(port))}\u00a0${dotsTo(view, port)}`,
  );
  return ports.length > 0 ? [t('voyage-panel-ports', { ports: ports.join(', ') })] : [];
}

function cargoes(view: VoyageView, t: Translate): string[] {
  const map = loadMap(view.map);
  return CARGO_KINDS.flatMap((kind) => {
    const held = ownShip(view)[kind];
    if (!held) return [];
    const { from, to } = map.cargo(held.card);
    const port = held.loaded ? to : from;
    const state = t(held.loaded ? 'voyage-panel-aboard' : 'voyage-panel-ashore', {
      dots: dotsTo(view, port),
    });
    return `${t(`voyage-panel-${kind}`, cargoArgs(view.map, held.card))} ${state}`;
  });
}

function itineraryLine(view: VoyageView, t: Translate): string[] {
  if (portsToVisit(view, ownShip(view)).length < 2) return [];
  return [
    t('voyage-panel-itinerary', { ports: portList(shortestItinerary(view, ownShip(view)).stops, t, ' → ') }),
  ];
}

/** Lines that give a ship's score and where it has to go. */
export function shipStatus(view: VoyageView, t: Translate): string[] {
  const { route, card } = ownShip(view);
  const score = standing(view, view.seat ?? view.turn, t);
  if (route !== null) return [`**${t(routeName(view.map, route))}** · ${score}`, ...windAhead(view, t)];
  if (card !== null) return [`**${t(expeditionName(view.map, card))}** · ${score}`, ...portsLeft(view, t)];
  return [`**${score}**`, ...cargoes(view, t), ...itineraryLine(view, t)];
}
