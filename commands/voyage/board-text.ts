import { holdingWords, stopsWords, whereabouts } from '../../renderer/voyage/alt.js';
import { cargoWords, rollWords } from '../../renderer/voyage/words.js';
import { loadMap, portName } from '../../src/games/voyage/map/index.js';
import { legalMoves, openHeadings } from '../../src/games/voyage/moves.js';
import { stopsOf } from '../../src/games/voyage/navigation/stops.js';
import { portsToVisit } from '../../src/games/voyage/ports.js';
import { routeAhead } from '../../src/games/voyage/standing.js';
import { isRace, shipToMove, type VoyageView } from '../../src/games/voyage/view.js';
import { at } from '../../src/lists.js';
import type { Translate } from '../../src/text/translate.js';
import type { TextContext } from '../any-game/game-module.js';
import { standing } from './narrate.js';
import { windAhead } from './ship-status.js';
import { dotsTo, pathWords, portList } from './words.js';

const PORTS_AHEAD = 5;
/** No move is longer than this many dots. */
const STEPS_AHEAD = 8;

/** The ports that a racing ship has still to pass, and the winds that would help it. */
function routeLines(view: VoyageView, t: Translate): string[] {
  const map = loadMap(view.map);
  const ports = routeAhead(view, shipToMove(view)).flatMap((dot, dots) => {
    const port = map.portAt(dot);
    return port && dots > 0 ? `${t(portName(port.id))}, ${t('voyage-dots', { dots })}` : [];
  });
  return [
    t('voyage-text-route', { ports: ports.slice(0, PORTS_AHEAD).join('; ') }),
    ...windAhead({ ...view, seat: view.turn }, t),
  ];
}

function rollLines(view: VoyageView, name: string, t: Translate): string[] {
  if (!view.roll) return [];
  const map = loadMap(view.map);
  const ports = [...legalMoves(view, view.roll).keys()].flatMap((dot) => map.portAt(dot)?.id ?? []);
  return [
    t('voyage-alt-roll', { name, die: view.roll.die, sum: rollWords({ ...view.roll, seat: view.turn }, t) }),
    ...(ports.length > 0 ? [t('voyage-text-reach', { ports: portList(ports, t) })] : []),
  ];
}

function courseLines(view: VoyageView, t: Translate): string[] {
  const map = loadMap(view.map);
  const ship = shipToMove(view);
  const ports = portsToVisit(view, ship).map(
    (port) => `${t(portName(port))}, ${t('voyage-dots', { dots: dotsTo(view, port, ship.at) })}`,
  );
  const [next] = stopsOf(view, view.turn);
  const way = next ? map.way(ship.at, map.port(next.port).dot).slice(0, STEPS_AHEAD) : [];
  return [
    ...(ports.length > 0 ? [t('voyage-text-ports', { ports: ports.join('; ') })] : []),
    t('voyage-text-headings', { headings: pathWords(openHeadings(view, ship.at), t, ', ') }),
    ...stopsWords(view, view.turn, t),
    ...(way.length > 0 ? [t('voyage-text-way', { steps: pathWords(way, t, ', ') })] : []),
    ...(view.offer === null ? [] : [t('voyage-alt-offer', cargoWords(view, view.offer))]),
  ];
}

/** Every ship, and then what lies ahead of the ship to move. */
export function boardText(view: VoyageView, { t, names }: TextContext): string[] {
  const ships = view.ships.map((ship, seat) => {
    const facts = [standing(view, seat, t), whereabouts(view, ship, t), ...holdingWords(view, ship, t)];
    return `${at(names, seat)}: ${facts.join('; ')}.`;
  });
  if (view.winner !== null) return ships;
  if (isRace(view)) return [...ships, ...routeLines(view, t)];
  return [...ships, ...courseLines(view, t), ...rollLines(view, at(names, view.turn), t)];
}
