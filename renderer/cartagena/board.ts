import { BOAT, ENTRANCE } from '../../src/games/cartagena/pieces.js';
import type { Cartagena } from '../../src/games/cartagena/types.js';
import { at } from '../../src/lists.js';
import { translator } from '../../src/text/translate.js';
import { blankCanvas } from '../layers.js';
import { drawableNames } from '../names.js';
import type { Cast, Drawing, Scene } from '../painter.js';
import { drawText } from '../text.js';
import { describeBoard } from './alt.js';
import { background, drawPlanks } from './background.js';
import { BACKGROUND_HEIGHT, BOAT_DECK, boardLayout, CELL } from './layout.js';
import { drawNumberTag } from './number-tag.js';
import { drawBanner, drawPlayerList, listedSeats, playerListHeight } from './player-list.js';
import { drawPosition } from './position.js';
import { CREAM, WIDTH } from './style.js';

const MAX_HEIGHT = 1280;

export function drawBoard(scene: Scene<Cartagena>, cast: Cast): Drawing {
  const { view, places } = scene;
  const t = translator(cast.language);
  const names = drawableNames(cast);
  // A long list of players covers the water, because Discord would shrink a taller picture.
  const top = Math.min(BACKGROUND_HEIGHT, MAX_HEIGHT - playerListHeight(view));
  const context = blankCanvas(WIDTH, top + playerListHeight(view));
  context.drawImage(background(), 0, 0);
  drawPlanks(context, top);
  if (top > BACKGROUND_HEIGHT - 12) {
    const title = t('cartagena-picture-title', { mode: t(`cartagena-mode-${view.mode}`) });
    drawText(context, title, WIDTH - 20, 964, {
      size: 36,
      face: 'title',
      colour: CREAM,
      halo: '#082c44',
      align: 'right',
    });
  }
  drawNumberTag(context, String(ENTRANCE), { x: CELL.x + CELL.width / 2, y: CELL.y }, 1);
  drawNumberTag(context, String(BOAT), { x: BOAT_DECK.x - 34, y: BOAT_DECK.y + BOAT_DECK.height / 2 }, 1);
  drawPosition(context, scene, boardLayout(view.pirates.length));

  const winner = view.winner ?? (places ? at(listedSeats(scene), 0) : null);
  const seat = winner ?? view.turn;
  const caption = t(winner === null ? 'cartagena-picture-turn' : 'cartagena-picture-winner');
  drawBanner(context, seat, at(names, seat), caption, winner !== null);
  drawPlayerList(context, scene, top, names, t);
  return { canvas: context.canvas, alt: describeBoard(scene, cast, winner) };
}
