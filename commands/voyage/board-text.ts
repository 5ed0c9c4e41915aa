import { holdingWords, whereabouts } from '../../renderer/voyage/alt.js';
import { portName } from '../../src/games/voyage/map/index.js';
import { openHeadings } from '../../src/games/voyage/moves.js';
import { portsToVisit } from '../../src/games/voyage/ports.js';
import { isRace, shipToMove, type VoyageView } from '../../src/games/voyage/view.js';
import { at } from '../../src/lists.js';
import type { TextContext } from '../shared/game-module.js';
import { standing } from './narrate.js';
import { dotsTo, pathWords } from './words.js';

/** Every ship, and then what lies ahead of the ship to move. */
export function boardText(view: VoyageView, { t, names }: TextContext): string[] {
  const ships = view.ships.map((ship, seat) => {
    const facts = [standing(view, seat, t), whereabouts(view, ship, t), ...holdingWords(view, ship, t)];
    return `${at(names, seat)}: ${facts.join('; ')}.`;
  });
  if (isRace(view) || view.winner !== null) return ships;
  const ship = shipToMove(view);
  const ports = portsToVisit(view, ship).map(
    (port) => `${t(portName(port))}, ${t('voyage-dots', { dots: dotsTo(view, port, ship.at) })}`,
  );
  return [
    ...ships,
    ...(ports.length > 0 ? [t('voyage-text-ports', { ports: ports.join('; ') })] : []),
    t('voyage-text-headings', { headings: pathWords(openHeadings(view, ship.at), t, ', ') }),
  ];
}
