import { Path2D, type SKRSContext2D } from '@napi-rs/canvas';
import type { Card } from '../../src/games/cartagena/pieces.js';
import { range } from '../../src/lists.js';
import { boxAround, ORIGIN, type Point } from '../geometry.js';
import { drawIcon, type IconName } from '../icons.js';
import { drawSeatMark } from '../seat-marks.js';
import {
  clipped,
  drawSprite,
  fill,
  glow,
  hsl,
  outline,
  type Random,
  roughBlock,
  roundedBox,
  seededRandom,
  stroke,
  translated,
  verticalGradient,
} from '../shapes.js';
import { CREAM, GOLD, INK, SMALL_TEXT, WHITE } from '../style.js';
import { drawText } from '../text.js';

/** Backgrounds are pale and symbols are dark, so that the pirates have the strongest colours. */
const LOOKS: Record<Card, { icon: IconName; ink: string; hue: number; saturation: number; turn: number }> = {
  skull: { icon: 'game-icons:skull-crossed-bones', ink: '#1f1c22', hue: 40, saturation: 10, turn: 0 },
  dagger: { icon: 'game-icons:broad-dagger', ink: '#12468a', hue: 203, saturation: 50, turn: 0 },
  key: { icon: 'game-icons:key', ink: '#80500a', hue: 44, saturation: 84, turn: Math.PI / 2 },
  bottle: { icon: 'game-icons:brandy-bottle', ink: '#125f2c', hue: 96, saturation: 38, turn: 0 },
  hat: { icon: 'game-icons:pirate-hat', ink: '#5a2185', hue: 292, saturation: 28, turn: 0 },
  pistol: { icon: 'game-icons:blunderbuss', ink: '#9c2413', hue: 17, saturation: 70, turn: 0 },
};

const SPACE_SIZE = { width: 112, height: 100 };
const SPACE_SHAPES = 4;

export function backgroundOf(card: Card, lightness = 78): string {
  return hsl(LOOKS[card].hue, LOOKS[card].saturation, lightness);
}

export function drawSymbol(
  context: SKRSContext2D,
  card: Card,
  centre: Point,
  size: number,
  colour = LOOKS[card].ink,
): void {
  const { icon, turn } = LOOKS[card];
  translated(context, centre, () => {
    context.rotate(turn);
    drawIcon(context, icon, ORIGIN, { size, colour, outline: { colour, width: size / 160 } });
  });
}

/** A space's stone. An empty one is light; an occupied one is dark, so that the pirates stand out. */
export function drawSpace(
  context: SKRSContext2D,
  centre: Point,
  { card, space, occupied, scale }: { card: Card; space: number; occupied: boolean; scale: number },
): void {
  const variant = space % SPACE_SHAPES;
  drawSprite(context, `space ${card} ${variant} ${occupied}`, centre, 66 * scale, (own) => {
    const { hue, saturation } = LOOKS[card];
    const tone = (lift: number) =>
      occupied ? hsl(hue, saturation * 0.4, 21 + lift * 0.55) : hsl(hue, saturation * 0.62, 73 + lift);
    const random = seededRandom(variant + 7);
    const shape = roughBlock(SPACE_SIZE.width, SPACE_SIZE.height, random);
    own.scale(scale, scale);
    translated(own, { x: 1, y: 5 }, () => stroke(own, shape, '#1a0d0455', 8));
    translated(own, { x: 0, y: 3 }, () => {
      stroke(own, shape, '#1c1108', 3);
      fill(own, shape, tone(occupied ? -20 : -42));
    });
    own.translate(0, occupied ? 0 : -3);
    stroke(own, shape, '#1c1108', 3);
    fill(own, shape, tone(0));
    clipped(own, shape, () => drawWear(own, shape, tone, random));
    if (occupied) drawSymbol(own, card, { x: 19, y: -17 }, 56, hsl(hue, saturation + 25, 78));
    else {
      drawSymbol(own, card, { x: 8, y: 13 }, 74, tone(18));
      drawSymbol(own, card, { x: 7, y: 11 }, 74);
    }
  });
}

/** A frame of light round a space where a card would land. */
export function drawLandingMark(context: SKRSContext2D, centre: Point, scale: number): void {
  drawSprite(context, 'landing', centre, 76 * scale, (own) => {
    own.scale(scale, scale);
    const frame = outline(boxAround(ORIGIN, SPACE_SIZE.width + 4, SPACE_SIZE.height + 8), 20);
    stroke(own, frame, '#ffd34d44', 22);
    stroke(own, frame, INK, 13);
    stroke(own, frame, '#ffd34d', 8.5);
  });
}

/** Where a suggested move ends, with the number of its step. */
export function drawStepMark(context: SKRSContext2D, step: number, centre: Point, radius: number): void {
  const size = Math.max(SMALL_TEXT + 2, Math.round(radius * 1.5));
  roundedBox(context, boxAround(centre, size * 1.4, size * 1.4), size, INK);
  roundedBox(context, boxAround(centre, size * 1.22, size * 1.22), size, WHITE);
  drawText(context, String(step), centre.x, centre.y, { size, colour: INK, align: 'center' });
}

/** Spots, holes, cracks and a worn edge, in lighter and darker tones of the stone. */
function drawWear(
  context: SKRSContext2D,
  shape: Path2D,
  tone: (lift: number) => string,
  random: Random,
): void {
  const anywhere = () => ({ x: random(-54, 54), y: random(-47, 47) });
  for (const _ of range(22)) {
    const patch = roughBlock(random(10, 40), random(8, 22), random);
    translated(context, anywhere(), () => {
      context.rotate(random(0, 3));
      fill(context, patch, tone(random(0, 1) < 0.5 ? -4 : 4));
    });
  }
  for (const _ of range(16)) roundedBox(context, boxAround(anywhere(), random(2, 4), 2), 1, tone(-16));
  for (const side of [-1, 1]) {
    const crack = `M${random(-30, 45)} ${side * 47}l${random(-7, 7)} ${side * -8}l${random(-7, 7)} ${side * -random(2, 8)}`;
    stroke(context, new Path2D(crack), tone(-30), 1.5);
  }
  stroke(context, shape, verticalGradient(context, -47, 47, [tone(17), tone(-4), tone(-18)]), 8);
}

/** A seat's mark with an eye patch. One that has just moved stands in a ring of light. */
export function drawPirate(context: SKRSContext2D, seat: number, centre: Point, radius: number, lit = false) {
  drawSprite(context, `pirate ${seat} ${radius} ${lit}`, centre, radius * 1.9, (own) => {
    if (lit) for (const _ of range(4)) glow(own, ORIGIN, radius * 1.9, '255, 244, 190', 1);
    else glow(own, { x: 1, y: radius * 0.35 }, radius * 1.55, '0, 0, 0', 1);
    drawSeatMark(own, seat, ORIGIN, radius);
    own.scale(radius / 100, radius / 100);
    stroke(own, new Path2D('M-58-40L66 8'), INK, 11);
    fill(own, new Path2D('M2-20L50-2C50 40-8 32 2-20z'), INK);
    fill(own, new Path2D('M-47 2a18 18 0 1 0 0-.1z'), '#ffffff');
    fill(own, new Path2D('M-36 3a10 10 0 1 0 0-.1z'), INK);
  });
}

export function drawCrown(context: SKRSContext2D, centre: Point, scale: number): void {
  drawSprite(context, 'crown', centre, 88 * scale, (own) => {
    own.scale(scale * 0.9, scale * 0.9);
    glow(own, ORIGIN, 96, '255, 226, 130', 1);
    for (const ray of range(7)) {
      const [across, up] = [Math.sin((ray - 3) * 0.45), -Math.cos((ray - 3) * 0.45)];
      const beam = new Path2D(`M${across * 58} ${up * 46}L${across * 80} ${up * 68}`);
      stroke(own, beam, INK, 10);
      stroke(own, beam, '#ffe9a3', 6);
    }
    const gold = verticalGradient(own, 140, 400, ['#fff0b0', '#e5a020']);
    drawIcon(own, 'game-icons:crown', ORIGIN, {
      size: 100,
      colour: gold,
      outline: { colour: INK, width: 5 },
    });
  });
}

/** Draws a card face up. With null for the card, it draws the back of one. */
export function drawCard(
  context: SKRSContext2D,
  card: Card | null,
  centre: Point,
  width: number,
  height: number,
) {
  drawSprite(context, `card ${card} ${width} ${height}`, centre, Math.max(width, height) / 2 + 6, (own) => {
    const border = Math.max(3, width / 18);
    roundedBox(own, boxAround({ x: 1, y: 3 }, width + 2, height + 2), border * 2, '#00000077');
    roundedBox(own, boxAround(ORIGIN, width, height), border * 2, CREAM, INK);
    const face = boxAround(ORIGIN, width - border * 2, height - border * 2);
    if (card === null) {
      roundedBox(own, face, border, '#7a2420');
      drawIcon(own, 'game-icons:anchor', ORIGIN, { size: width * 0.62, colour: GOLD });
      return;
    }
    const tones = [backgroundOf(card, 83), backgroundOf(card, 70)];
    roundedBox(own, face, border, verticalGradient(own, -height / 2, height / 2, tones));
    drawSymbol(own, card, ORIGIN, width * 0.76);
  });
}
