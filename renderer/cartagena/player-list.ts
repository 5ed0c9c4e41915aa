import type { SKRSContext2D } from '@napi-rs/canvas';
import { type Card, CREW_SIZE, ROW_LENGTH, SYMBOLS } from '../../src/games/cartagena/pieces.js';
import { piratesAboard } from '../../src/games/cartagena/tunnel.js';
import type { Cartagena } from '../../src/games/cartagena/types.js';
import type { CartagenaView } from '../../src/games/cartagena/view.js';
import { at, range } from '../../src/lists.js';
import type { Translate } from '../../src/text/translate.js';
import { drawArrow } from '../arrows.js';
import { drawIcon } from '../icons.js';
import type { Scene } from '../painter.js';
import { boxAround, drawSprite, roundedBox, verticalGradient } from '../shapes.js';
import { drawText } from '../text.js';
import { backgroundOf, drawCard, drawPirate, drawSymbol } from './pieces.js';
import { CREAM, FADED, GOLD, INK, WIDTH } from './style.js';

const MARGIN = 10;
const ROW_HEIGHT = 78;
const CHIP_PITCH = 70;
const HAND_RIGHT = 862;
const MAX_FAN = 12;
const MEDALS = [GOLD, '#d5dae0', '#d9965c'];

const lineHeight = (view: CartagenaView) => (view.pirates.length > 4 ? 49 : 56);
const rowHeight = (view: CartagenaView) => (view.mode === 'tortuga' ? ROW_HEIGHT : 0);

export function playerListHeight(view: CartagenaView): number {
  return MARGIN * 2 + rowHeight(view) + view.pirates.length * lineHeight(view);
}

/** Seats in turn order, or at the end of a game in order of place. */
export function listedSeats({ view, places }: Scene<Cartagena>): number[] {
  const seats = range(view.pirates.length);
  return places ? seats.sort((left, right) => at(places, left) - at(places, right)) : seats;
}

/** Tortuga's row, and a line for each player: name, cards and pirates aboard. */
export function drawPlayerList(
  context: SKRSContext2D,
  scene: Scene<Cartagena>,
  top: number,
  names: readonly string[],
  t: Translate,
): void {
  const { view, places } = scene;
  const height = lineHeight(view);
  if (view.mode === 'tortuga') drawRow(context, view, top + MARGIN + ROW_HEIGHT / 2 - 1);
  for (const [line, seat] of listedSeats(scene).entries()) {
    const y = top + MARGIN + 2 + rowHeight(view) + (line + 0.5) * height;
    const place = places?.[seat];
    const isLit = place ? place === 1 : seat === (view.winner ?? view.turn);
    const box = boxAround({ x: WIDTH / 2, y }, WIDTH - MARGIN * 2, height - 4);
    const lit = place ? '#8a5c10' : '#6b4516';
    roundedBox(context, box, 10, isLit ? lit : '#170e08', isLit ? GOLD : '#4a3320');
    if (place) {
      roundedBox(context, boxAround({ x: 38, y }, 38, 38), 19, MEDALS[place - 1] ?? FADED, INK);
      drawText(context, String(place), 38, y, { size: 28, colour: INK, align: 'center' });
    }
    const left = place ? 86 : 44;
    drawPirate(context, seat, { x: left, y }, 17);
    const handLeft = drawCards(context, view, seat, y, t);
    const maxWidth = handLeft - left - 46;
    drawText(context, at(names, seat), left + 34, y, { size: 32, minSize: 26, colour: CREAM, maxWidth });
    const aboard = piratesAboard(at(view.pirates, seat));
    drawIcon(context, 'sailboat', 896, y - 1, { size: 40, colour: aboard > 0 ? '#8fdde0' : FADED });
    drawText(context, `${aboard}/${CREW_SIZE}`, 978, y, {
      size: 31,
      colour: aboard > 0 ? CREAM : FADED,
      align: 'right',
    });
  }
}

/** Draws a seat's cards, face down if the view hides them. Returns their left edge. */
function drawCards(
  context: SKRSContext2D,
  view: CartagenaView,
  seat: number,
  y: number,
  t: Translate,
): number {
  const count = at(view.handSizes, seat);
  const hand = view.hands[seat];
  if (!hand) {
    const label = t('cartagena-picture-cards', { count });
    drawText(context, label, HAND_RIGHT, y, { size: 29, colour: CREAM, align: 'right', maxWidth: 130 });
    const fan = Math.min(count, MAX_FAN);
    const left = HAND_RIGHT - 156 - (fan - 1) * 14;
    for (const index of range(fan)) drawCard(context, null, { x: left + index * 14, y }, 28, 38);
    return left - 14;
  }
  const unseen = count - hand.length;
  const left = HAND_RIGHT - (SYMBOLS.length + Math.sign(unseen)) * CHIP_PITCH;
  for (const [index, card] of SYMBOLS.entries()) {
    drawChip(
      context,
      card,
      hand.filter((held) => held === card).length,
      left + (index + 0.5) * CHIP_PITCH,
      y,
    );
  }
  if (unseen > 0) {
    drawCard(context, null, { x: HAND_RIGHT - 52, y }, 28, 38);
    drawText(context, `+${unseen}`, HAND_RIGHT - 35, y, { size: 28, colour: CREAM });
  }
  return left;
}

function drawChip(context: SKRSContext2D, card: Card, count: number, x: number, y: number): void {
  if (count === 0) {
    roundedBox(context, boxAround({ x, y }, 12, 3), 1, '#c4ac8855');
    return;
  }
  drawSprite(context, `chip ${card}`, { x, y }, CHIP_PITCH / 2, (own) => {
    roundedBox(own, boxAround({ x: 0, y: 0 }, CHIP_PITCH - 4, 40), 7, backgroundOf(card));
    drawSymbol(own, card, { x: -14, y: 0 }, 33);
  });
  drawText(context, String(count), x + 18, y, { size: 31, colour: INK, align: 'center', maxWidth: 28 });
}

function drawRow(context: SKRSContext2D, { row, deckSize }: CartagenaView, y: number): void {
  const arrow = [16, 70].map((x) => ({ x: x + 4, y }));
  drawArrow(context, arrow, { colour: GOLD, width: 12 });
  for (const index of range(ROW_LENGTH)) {
    const centre = { x: 112 + index * 66, y };
    const card = row[index];
    if (card) drawCard(context, card, centre, 60, 66);
    else roundedBox(context, boxAround(centre, 58, 64), 7, '#170e08', '#4a3320');
  }
  drawCard(context, null, { x: 908, y }, 42, 56);
  drawText(context, String(deckSize), 962, y, { size: 29, colour: CREAM, align: 'center' });
}

/** A banner above the tunnel that says whose turn it is, or who has won. */
export function drawBanner(
  context: SKRSContext2D,
  seat: number,
  name: string,
  caption: string,
  won: boolean,
): void {
  const box = { x: 478, y: 9, width: 510, height: 56 };
  const y = box.y + box.height / 2;
  roundedBox(context, { ...box, y: box.y + 4 }, 12, '#00000088');
  const paper = won ? ['#ffe9a3', '#e2a636'] : ['#fbefd2', '#dfc493'];
  roundedBox(context, box, 12, verticalGradient(context, box.y, box.y + box.height, paper), INK);
  const left = box.x + 18;
  const label = drawText(context, caption, left, y, { size: 32, face: 'title', colour: '#6b3410' });
  const mark = left + label + 32;
  drawPirate(context, seat, { x: mark, y }, 17);
  const maxWidth = box.x + box.width - mark - 44;
  drawText(context, name, mark + 31, y, { size: 34, minSize: 26, colour: INK, maxWidth });
}
