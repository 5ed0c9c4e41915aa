import { type PortId, portName } from '../../src/games/voyage/map/index.js';
import { plannedPort } from '../../src/games/voyage/navigation/stops.js';
import { portsToVisit } from '../../src/games/voyage/ports.js';
import { mayDraw, mustDraw } from '../../src/games/voyage/turn.js';
import { isRace, shipToMove, type VoyageView } from '../../src/games/voyage/view.js';
import type { Translate } from '../../src/text/translate.js';
import type { Shortcut } from '../any-game/game-module.js';
import { dotsTo } from './words.js';

function onlyPort(view: VoyageView): PortId | undefined {
  const [port, ...others] = portsToVisit(view, shipToMove(view));
  return port !== undefined && others.length === 0 && dotsTo(view, port) > 0 ? port : undefined;
}

/** The whole turn in one press, if the player has planned the next port or has only one. */
export function rollAndSail(view: VoyageView, t: Translate): Shortcut | undefined {
  const port = plannedPort(view, shipToMove(view), view.plan) ?? onlyPort(view);
  if (port === undefined) return undefined;
  return { label: t('voyage-button-go', { port: portName(port) }), code: `go:${port}` };
}

export function shortcuts(view: VoyageView, t: Translate): Shortcut[] {
  if (view.roll || view.offer !== null || mustDraw(view)) return [];
  const roll = { label: t('voyage-button-roll'), code: 'roll' };
  if (isRace(view)) return [roll, { label: t('voyage-onward-race'), code: 'order' }];
  const port = onlyPort(view);
  return [
    rollAndSail(view, t) ?? roll,
    ...(mayDraw(view) ? [{ label: t('voyage-button-draw'), code: 'draw' }] : []),
    // These orders end at the port, so one wrong press cannot play out the game.
    ...(port === undefined ? [] : [{ label: t('voyage-button-sail-on'), code: `order:${port}` }]),
  ];
}
