import { Path2D, type SKRSContext2D } from '@napi-rs/canvas';
import { LIMITS } from '../../src/chat/limits.js';
import { BOAT, ENTRANCE } from '../../src/games/cartagena/pieces.js';
import type { Cartagena } from '../../src/games/cartagena/types.js';
import type { CartagenaView } from '../../src/games/cartagena/view.js';
import { at } from '../../src/lists.js';
import { translator } from '../../src/text/translate.js';
import { clip } from '../../src/text/user-text.js';
import { boxAround } from '../geometry.js';
import { blankCanvas } from '../layers.js';
import { drawableNames } from '../names.js';
import { type Cast, type Drawing, type Scene, winnerIn } from '../painter.js';
import { roundedBox, stroke } from '../shapes.js';
import { GOLD, INK, WHITE, WIDTH } from '../style.js';
import { drawText, fitText } from '../text.js';
import { describeBoard } from './alt.js';
import { background, drawPlanks } from './background.js';
import { drawHands, drawRow, drawWinner, FOOTER_HEIGHT } from './footer.js';
import { BOARD_HEIGHT, BOARD_SCALE, BOAT_DECK, boardLayout, CELL } from './layout.js';
import { drawNumberTag } from './number-tag.js';
import { drawCard } from './pieces.js';
import { drawPosition, landingsOf } from './position.js';

/** The water under the boat, which has room for a note. */
const NOTE = { x: BOAT_DECK.x + BOAT_DECK.width / 2 + 24, y: BOARD_HEIGHT - 14 };

/** The cards that would board the boat may lie on the water, so this note stands to their left. */
const TRIAL_NOTE = { ...NOTE, x: 200 };

export function drawBoard(scene: Scene<Cartagena>, cast: Cast): Drawing {
  const { view } = scene;
  const t = translator(cast.language);
  const context = blankCanvas(WIDTH, BOARD_HEIGHT + FOOTER_HEIGHT);
  context.drawImage(background(), 0, 0);
  drawPlanks(context, BOARD_HEIGHT);
  drawPosition(context, scene, boardLayout(view.pirates.length));
  const boardsBoat = Boolean(scene.showsChoices) && drawBoardingCards(context, view);
  drawNumberTag(context, String(ENTRANCE), { x: CELL.x + 4, y: CELL.y + 6 }, BOARD_SCALE);
  const bow = { x: BOAT_DECK.x + BOAT_DECK.width + 26, y: BOAT_DECK.y + BOAT_DECK.height / 2 };
  drawNumberTag(context, String(BOAT), bow, BOARD_SCALE, boardsBoat);

  const winner = winnerIn(scene);
  if (winner !== null) drawWinner(context, winner, at(drawableNames(cast), winner), t);
  else if (view.mode === 'tortuga') drawRow(context, view, t);
  else drawHands(context, view);
  if (scene.suggested)
    markAsUnplayed(context, t(scene.isAnswer ? 'cartagena-picture-answer' : 'cartagena-picture-suggested'));
  return { canvas: context.canvas, alt: describeBoard(scene, cast, winner), palette: 'cartagena-board' };
}

/** A white frame and a note say that this is not the real board. */
export function drawTrial(scene: Scene<Cartagena>, cast: Cast): Drawing {
  const drawing = drawBoard(scene, cast);
  const note = translator(cast.language)('cartagena-picture-trial');
  markAsUnplayed(drawing.canvas.getContext('2d'), note, TRIAL_NOTE);
  return { ...drawing, alt: clip(`${note}. ${drawing.alt}`, LIMITS.alt) };
}

/** Lays the cards that would take a pirate aboard along the boat's side. False if there are none. */
function drawBoardingCards(context: SKRSContext2D, view: CartagenaView): boolean {
  const cards = landingsOf(view).filter(({ to }) => to === BOAT);
  if (cards.length === 0) return false;
  const pitch = 46;
  const centre = { ...NOTE, y: NOTE.y - 2 };
  roundedBox(context, boxAround(centre, cards.length * pitch + 10, 48), 10, GOLD, INK);
  for (const [index, { card }] of cards.entries())
    drawCard(context, card, { ...centre, x: centre.x + (index - (cards.length - 1) / 2) * pitch }, 42, 40);
  return true;
}

function markAsUnplayed(context: SKRSContext2D, text: string, centre = NOTE): void {
  stroke(context, new Path2D(`M0 0H${WIDTH}V${BOARD_HEIGHT}H0z`), WHITE, 8);
  const style = { size: 30, colour: INK, align: 'center' } as const;
  roundedBox(context, boxAround(centre, fitText(context, text, style).width + 28, 36), 18, WHITE, INK);
  drawText(context, text, centre.x, centre.y, style);
}
