import { BOAT, ENTRANCE } from '../../src/games/cartagena/pieces.js';
import type { Cartagena } from '../../src/games/cartagena/types.js';
import { at } from '../../src/lists.js';
import { translator } from '../../src/text/translate.js';
import { blankSheet } from '../layers.js';
import { drawableNames } from '../names.js';
import type { Cast, Drawing, Scene } from '../painter.js';
import { drawText } from '../text.js';
import { describeBoard } from './alt.js';
import { crewsHeight, drawBanner, drawCrews, listedSeats } from './crews.js';
import { CREAM, WIDTH } from './inks.js';

import { drawPosition } from './position.js';
import { drawTable, scenery } from './scenery.js';
import { drawTag } from './tag.js';
import { boardTrack, CELL, DECK, SCENE_HEIGHT } from './track.js';

const MAX_HEIGHT = 1280;

export function drawBoard(scene: Scene<Cartagena>, cast: Cast): Drawing {
  const { view, places } = scene;
  const t = translator(cast.language);
  const names = drawableNames(cast);
  // A long list of players covers the open water, as Discord shrinks a tall picture.
  const top = Math.min(SCENE_HEIGHT, MAX_HEIGHT - crewsHeight(view));
  const context = blankSheet(WIDTH, top + crewsHeight(view));
  context.drawImage(scenery(), 0, 0);
  drawTable(context, top);
  if (top > SCENE_HEIGHT - 12) {
    const title = t('cartagena-picture-title', { mode: t(`cartagena-mode-${view.mode}`) });
    drawText(context, title, WIDTH - 20, 964, {
      size: 36,
      face: 'title',
      colour: CREAM,
      halo: '#082c44',
      align: 'right',
    });
  }
  drawTag(context, String(ENTRANCE), { x: CELL.x + CELL.width / 2, y: CELL.y }, 1);
  drawTag(context, String(BOAT), { x: DECK.x - 34, y: DECK.y + DECK.height / 2 }, 1);
  drawPosition(context, scene, boardTrack(view.pirates.length));

  const winner = view.winner ?? (places ? at(listedSeats(scene), 0) : null);
  const seat = winner ?? view.turn;
  const caption = t(winner === null ? 'cartagena-picture-turn' : 'cartagena-picture-winner');
  drawBanner(context, seat, at(names, seat), caption, winner !== null);
  drawCrews(context, scene, top, names, t);
  return { canvas: context.canvas, alt: describeBoard(scene, cast, winner) };
}
