import type { SKRSContext2D } from '@napi-rs/canvas';
import { EARNINGS } from '../../src/games/voyage/harbour.js';
import { expeditionName, loadMap, portName, routeName } from '../../src/games/voyage/map/index.js';
import { dotsToGo } from '../../src/games/voyage/standing.js';
import { isRace, type Ship, type VoyageView } from '../../src/games/voyage/view.js';
import { at, range } from '../../src/lists.js';
import type { Translate } from '../../src/text/translate.js';
import type { Point } from '../arrows.js';
import { type Box, fill, plate, stroke } from '../brushes.js';
import { drawIcon } from '../icons.js';
import { seatColour } from '../marks.js';
import { drawText } from '../text.js';
import { BRIGHT, disc, GILT, INK, lineThrough, SEPIA, VERMILION } from './inks.js';
import { drawLine, routePen } from './lines.js';
import { drawMark } from './pieces.js';
import type { Story } from './story.js';
import { cargoesOf, cargoWords, type Stop, stopsOf } from './words.js';

const FAINT = '#cdb98e';
const GAP = 4;
const LINE = 29;
const STOP_HEIGHT = 36;
/** Up to this many seats, there is room to name the goods. */
const ROOMY = 4;

function drawCoin(context: SKRSContext2D, centre: Point, radius: number, isEarned = true): void {
  const coin = disc(centre, radius);
  if (isEarned) fill(context, coin, GILT);
  stroke(context, coin, isEarned ? INK : FAINT, 1.6);
}

/** The lines under a player's name, in a box of their own. */
function drawBusiness(context: SKRSContext2D, view: VoyageView, seat: number, box: Box, t: Translate): void {
  const ship = at(view.ships, seat);
  const { x, width } = box;
  const [first, second] = [box.y + LINE / 2, box.y + LINE * 1.5];
  const small = { size: 24, colour: SEPIA, maxWidth: width };
  if (ship.route !== null) {
    const pen = routePen(ship.route);
    const share = 1 - dotsToGo(view, ship) / (at(loadMap(view.map).routes, ship.route).dots.length - 1);
    const [start, end] = [
      { x: x + 4, y: second },
      { x: x + width - 4, y: second },
    ];
    drawText(context, t(routeName(ship.route)), x, first, { ...small, colour: pen.colour });
    drawLine(context, [start, end], pen, 5);
    drawMark(context, seat, { x: x + 10 + (width - 20) * share, y: second }, 9);
  } else if (ship.card !== null) {
    drawText(context, t(expeditionName(ship.card)), x, first, small);
    for (const token of range(view.goal))
      drawCoin(context, { x: x + 11 + token * 28, y: second }, 10, token < ship.tokens);
  } else {
    drawCargoes(context, view, ship, box, t);
  }
}

function drawCargoes(context: SKRSContext2D, view: VoyageView, ship: Ship, box: Box, t: Translate): void {
  const cargoes = cargoesOf(ship);
  const lines = box.height >= 2 * LINE * cargoes.length ? 2 : 1;
  const small = { size: 24, colour: SEPIA, maxWidth: box.width - 40, minSize: 19 };
  if (cargoes.length === 0) drawText(context, t('voyage-picture-no-cargo'), box.x, box.y + LINE / 2, small);
  for (const [index, { kind, card, loaded }] of cargoes.entries()) {
    const y = box.y + LINE * (index * lines + 0.5);
    const words = cargoWords(view, card);
    for (const coin of range(EARNINGS[kind])) drawCoin(context, { x: box.x + 20 - coin * 10, y }, 9);
    // A crate stands for the port of loading once the goods are aboard.
    if (loaded) drawIcon(context, 'wooden-crate', box.x + 52, y, { size: 25, colour: VERMILION });
    const way = `${loaded ? '' : `${t(words.from)} `}→ ${t(words.to)}`;
    drawText(context, way, box.x + (loaded ? 72 : 40), y, { ...small, colour: INK });
    if (lines > 1) drawText(context, t(words.goods), box.x + 40, y + LINE - 2, small);
  }
}

export function drawSeat(
  context: SKRSContext2D,
  story: Story,
  seat: number,
  name: string,
  box: Box,
  t: Translate,
): void {
  const { view, focus, places } = story;
  const ship = at(view.ships, seat);
  const isFocus = seat === focus;
  plate(context, box, 8, isFocus ? BRIGHT : '#ecdcb4', isFocus ? seatColour(seat) : FAINT);
  if (isFocus)
    stroke(
      context,
      lineThrough([
        { x: box.x + 2, y: box.y + 7 },
        { x: box.x + 2, y: box.y + box.height - 7 },
      ]),
      seatColour(seat),
      6,
    );
  const y = box.y + 21;
  const right = box.x + box.width - 12;
  const score = isRace(view)
    ? t('voyage-picture-to-go', { dots: dotsToGo(view, ship) })
    : `${ship.tokens}/${view.goal}`;
  const scoreWidth = drawText(context, score, right, y, { size: 28, colour: INK, align: 'right' });
  if (!isRace(view)) drawCoin(context, { x: right - scoreWidth - 16, y }, 10);
  let left = box.x + 14;
  if (places?.[seat] === 1)
    drawIcon(context, 'crown', left + 14, y, {
      size: 30,
      colour: GILT,
      outline: { colour: INK, width: 1.5 },
    });
  else if (places) drawText(context, `${places[seat]}.`, left + 2, y, { size: 28, colour: SEPIA });
  if (places) left += 36;
  drawMark(context, seat, { x: left + 14, y }, 12);
  drawText(context, name, left + 38, y, { size: 29, colour: INK, maxWidth: right - scoreWidth - left - 74 });
  drawBusiness(
    context,
    view,
    seat,
    { x: box.x + 16, y: box.y + 36, width: box.width - 28, height: box.height - 36 },
    t,
  );
}

/** As many as fit, in as few columns as will do. */
export function drawStops(context: SKRSContext2D, stops: readonly Stop[], box: Box, t: Translate): void {
  const rows = Math.floor(box.height / STOP_HEIGHT);
  const columns = Math.min(Math.ceil(stops.length / rows), Math.floor(box.width / 200));
  const width = (box.width + 20) / columns - 20;
  const shown = stops.slice(0, rows * columns);
  const perColumn = Math.ceil(shown.length / columns);
  for (const [index, { port, dots }] of shown.entries()) {
    const x = box.x + Math.floor(index / perColumn) * (width + 20);
    const y = box.y + ((index % perColumn) + 0.5) * STOP_HEIGHT;
    stroke(
      context,
      lineThrough([
        { x, y: y + 17.5 },
        { x: x + width, y: y + 17.5 },
      ]),
      FAINT,
      1,
    );
    const style = { size: 25, colour: dots === null ? SEPIA : INK };
    drawText(context, t(portName(port)), x, y, { ...style, maxWidth: width - 34, minSize: 19 });
    if (dots === null) drawIcon(context, 'check-mark', x + width - 12, y, { size: 22, colour: '#2f7a45' });
    else drawText(context, String(dots), x + width, y, { ...style, colour: VERMILION, align: 'right' });
  }
}

/** Every player's standing and, in the room that is left, the mover's ports. */
export function drawPanel(
  context: SKRSContext2D,
  story: Story,
  names: readonly string[],
  box: Box,
  t: Translate,
): void {
  const { view, focus, places } = story;
  const seats = range(view.ships.length).sort((one, other) => (places?.[one] ?? 0) - (places?.[other] ?? 0));
  let { y } = box;
  for (const seat of seats) {
    const cargoLines = seats.length <= ROOMY ? 2 * cargoesOf(at(view.ships, seat)).length : 0;
    const height = 41 + LINE * Math.max(2, cargoLines);
    const rowHeight = Math.min(height, Math.floor((box.height + GAP) / seats.length) - GAP);
    drawSeat(context, story, seat, at(names, seat), { ...box, y, height: rowHeight }, t);
    y += rowHeight + GAP;
  }
  const rest = { x: box.x + 6, y, width: box.width - 12, height: box.y + box.height - y };
  const stops = places || view.winner !== null ? [] : stopsOf(view, at(view.ships, focus), view.offer);
  if (stops.length > 0 && rest.height >= 46 + STOP_HEIGHT) {
    const heading = { size: 27, face: 'title', colour: VERMILION, maxWidth: rest.width - 34 } as const;
    drawMark(context, focus, { x: rest.x + 12, y: y + 26 }, 9);
    drawText(context, t('voyage-picture-stops'), rest.x + 32, y + 26, heading);
    drawStops(context, stops, { ...rest, y: y + 46, height: rest.height - 46 }, t);
    y += 46 + stops.length * STOP_HEIGHT;
  }
  const spare = box.y + box.height - y;
  const size = Math.min(spare - 30, 280);
  if (size > 90)
    drawIcon(context, 'galleon', box.x + box.width / 2, y + spare / 2, { size, colour: '#d9c493' });
}
