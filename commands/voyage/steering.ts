import { type Button, button } from '../../src/chat/message.js';
import type { SailEvent } from '../../src/games/voyage/actions.js';
import { HEADINGS, type Heading, loadMap, portName } from '../../src/games/voyage/map/index.js';
import { checkMove, endOf, traceMove } from '../../src/games/voyage/moves.js';
import { portsToVisit } from '../../src/games/voyage/ports.js';
import { shipToMove, type VoyageView } from '../../src/games/voyage/view.js';
import { type Roll, reachOf } from '../../src/games/voyage/wind.js';
import { at } from '../../src/lists.js';
import type { Translate } from '../../src/text/translate.js';
import { lines } from '../shared/words.js';
import { ARROWS } from './heading-words.js';
import type { VoyagePanel } from './pages.js';
import { packPath } from './path.js';
import { dotsTo, exitsLine, pathWords } from './words.js';

const COMPASS = [
  ['NW', 'N', 'NE'],
  ['W', null, 'E'],
  ['SW', 'S', 'SE'],
] as const;

const NEAREST_SHOWN = 3;

function compassButton(
  view: VoyageView,
  roll: Roll,
  path: readonly Heading[],
  heading: Heading | null,
): Button {
  if (!heading)
    return { ...button('↩️', `steer:${packPath(path.slice(0, -1))}`), disabled: path.length === 0 };
  const longer = [...path, heading];
  const arrow = at(ARROWS, HEADINGS.indexOf(heading));
  // The wind's effect depends on the first step, so only those buttons show a distance.
  const open = traceMove(view, roll, longer).ok;
  const label = open && roll.wind && path.length === 0 ? `${arrow} ${reachOf(roll, heading)}` : arrow;
  return { ...button(label, `steer:${packPath(longer)}`, 'primary'), disabled: !open };
}

function draftText(view: VoyageView, move: SailEvent, path: readonly Heading[], t: Translate): string {
  const end = endOf(move);
  const port = loadMap(view.map).portAt(end);
  const nearest = portsToVisit(view, { ...shipToMove(view), at: end })
    .filter((id) => id !== port?.id)
    .slice(0, NEAREST_SHOWN)
    .map((id) => `${t(portName(id))}\u00a0${dotsTo(view, id, end)}`);
  const effect = move.wind ? ` (${t('voyage-narrate-shift', { shift: move.shift })})` : '';
  const reach = move.die + move.shift;
  return lines(
    t('voyage-panel-draft', { steps: pathWords(path, t), used: path.length, reach, effect }),
    port && t('voyage-panel-draft-port', { port: portName(port.id) }),
    nearest.length > 0 && t('voyage-panel-draft-ports', { ports: nearest.join(', ') }),
  );
}

/** A move steered dot by dot. Nothing is played until it is confirmed. */
export function steeringPanel(
  view: VoyageView,
  roll: Roll,
  path: readonly Heading[],
  t: Translate,
): VoyagePanel | null {
  const move = traceMove(view, roll, path);
  if (!move.ok) return null;
  const whole = checkMove(view, roll, path).ok;
  const label = t(whole && path.length === 0 ? 'voyage-button-stay' : 'voyage-button-confirm');
  const rows = [
    ...COMPASS.map((row) => row.map((heading) => compassButton(view, roll, path, heading))),
    [
      { ...button(label, `sail:${packPath(path)}`, 'success'), disabled: !whole },
      button(t('voyage-button-back'), 'panel'),
    ],
  ];
  const hasStepsLeft = path.length < move.value.die + move.value.shift || path.length === 0;
  const exits = hasStepsLeft && exitsLine(view, endOf(move.value), HEADINGS.length - 1, t);
  const picture = { scene: { view, events: [move.value] } };
  if (path.length > 0) return { text: lines(draftText(view, move.value, path, t), exits), rows, picture };
  const help = t(roll.wind ? 'voyage-panel-steer-wind' : 'voyage-panel-steer-calm', { dots: roll.die });
  return { text: lines(help, exits), rows };
}
