import type { SKRSContext2D } from '@napi-rs/canvas';
import { EARNINGS } from '../../src/games/voyage/cargo.js';
import { expeditionName, loadMap, routeName } from '../../src/games/voyage/map/index.js';
import { dotsToGo } from '../../src/games/voyage/standing.js';
import { isRace } from '../../src/games/voyage/view.js';
import { at, range } from '../../src/lists.js';
import type { Translate } from '../../src/text/translate.js';
import { seatColour } from '../seat-marks.js';
import { type Box, roundedBox } from '../shapes.js';
import { drawText } from '../text.js';
import type { BoardState } from './board/state.js';
import { drawLine } from './chart/lines.js';
import { routePen } from './chart/planned-paths.js';
import { BRIGHT, BROWN, FAINT, INK } from './colours.js';
import { grown } from './geometry.js';
import { drawCoin, drawCrown, drawMark, drawSign } from './pieces.js';
import { cargoesOf, cargoWords } from './words.js';

const NAME_LINE = 38;
const LINE = 28;
const SMALL = { size: 24, colour: BROWN, minSize: 19 };

/** One seat's card in the list of players. */
interface SeatCard {
  readonly board: BoardState;
  readonly seat: number;
  readonly name: string;
  readonly t: Translate;
}

/** The full height of a seat's card, when nothing has to be left out. */
export function heightOfSeatCard({ view, isOver }: BoardState, seat: number): number {
  const cargoLines = isOver ? 0 : 2 * cargoesOf(at(view.ships, seat)).length;
  return NAME_LINE + LINE * Math.max(2, cargoLines) + 3;
}

function drawRoute(
  context: SKRSContext2D,
  { board, seat, t }: SeatCard,
  route: number,
  { x, y, width }: Box,
): void {
  const { view } = board;
  const pen = routePen(route);
  const share =
    1 - dotsToGo(view, at(view.ships, seat)) / (at(loadMap(view.map).routes, route).dots.length - 1);
  const along = (part: number) => ({ x: x + 8 + (width - 16) * part, y: y + LINE });
  drawText(context, t(routeName(view.map, route)), x, y, { ...SMALL, colour: pen.colour, maxWidth: width });
  drawLine(context, [along(0), along(1)], pen, 5);
  drawMark(context, seat, along(share), 9);
}

function drawTokens(
  context: SKRSContext2D,
  { board, seat }: SeatCard,
  caption: string,
  { x, y, width }: Box,
): void {
  const { tokens } = at(board.view.ships, seat);
  const count = Math.max(board.view.goal, tokens);
  const pitch = Math.min(28, (width - 22) / (count - 1));
  drawText(context, caption, x, y, { ...SMALL, maxWidth: width });
  for (const token of range(count).reverse())
    drawCoin(context, { x: x + 11 + token * pitch, y: y + LINE }, token < tokens);
}

function drawCargoes(context: SKRSContext2D, { board, seat, t }: SeatCard, box: Box): void {
  const cargoes = cargoesOf(at(board.view.ships, seat));
  const lines = box.height >= 2 * LINE * cargoes.length ? 2 : 1;
  if (cargoes.length === 0) drawText(context, t('voyage-picture-no-cargo'), box.x, box.y, SMALL);
  for (const [index, { kind, card, loaded }] of cargoes.entries()) {
    const y = box.y + LINE * index * lines;
    const { goods, from, to } = cargoWords(board.view, card);
    for (const coin of range(EARNINGS[kind])) drawCoin(context, { x: box.x + 20 - coin * 10, y });
    // Once the goods are aboard, a crate replaces the name of the port of loading.
    if (loaded) drawSign(context, 'crate', { x: box.x + 52, y });
    const indent = loaded ? 72 : 40;
    const way = loaded ? `→ ${t(to)}` : `${t(from)} → ${t(to)}`;
    drawText(context, way, box.x + indent, y, { ...SMALL, colour: INK, maxWidth: box.width - indent });
    if (lines > 1)
      drawText(context, t(goods), box.x + 40, y + LINE - 1, { ...SMALL, maxWidth: box.width - 40 });
  }
}

function drawNameLine(context: SKRSContext2D, { board, seat, name, t }: SeatCard, box: Box): void {
  const { view, places } = board;
  const ship = at(view.ships, seat);
  const y = box.y + 20;
  const right = box.x + box.width - 12;
  const score = isRace(view)
    ? t('voyage-picture-to-go', { dots: dotsToGo(view, ship) })
    : `${ship.tokens}/${view.goal}`;
  const scoreLeft = right - drawText(context, score, right, y, { size: 28, colour: INK, align: 'right' });
  if (!isRace(view)) drawCoin(context, { x: scoreLeft - 16, y });
  if (places?.[seat] === 1) drawCrown(context, { x: box.x + 28, y }, 30);
  else if (places) drawText(context, `${places[seat]}.`, box.x + 16, y, { size: 28, colour: BROWN });
  const left = box.x + (places ? 50 : 14);
  drawMark(context, seat, { x: left + 14, y }, 12);
  drawText(context, name, left + 38, y, { size: 29, colour: INK, maxWidth: scoreLeft - left - 74 });
}

export function drawSeatCard(context: SKRSContext2D, card: SeatCard, box: Box): void {
  const { board, seat, t } = card;
  const ship = at(board.view.ships, seat);
  if (seat === board.focus) {
    roundedBox(context, box, 9, seatColour(seat));
    roundedBox(context, grown(box, -3), 6, BRIGHT);
  } else {
    roundedBox(context, grown(box, -1), 8, '#ecdcb4', FAINT);
  }
  drawNameLine(context, card, box);
  // `y` is the middle of the first line.
  const body = {
    x: box.x + 16,
    y: box.y + NAME_LINE + 14,
    width: box.width - 28,
    height: box.height - NAME_LINE,
  };
  if (ship.route !== null) drawRoute(context, card, ship.route, body);
  else if (ship.card !== null) drawTokens(context, card, t(expeditionName(board.view.map, ship.card)), body);
  else if (!board.isOver) drawCargoes(context, card, body);
  else drawTokens(context, card, t('voyage-picture-delivered', { count: ship.mandatoryDelivered }), body);
}
