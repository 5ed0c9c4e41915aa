import { LIMITS } from '../src/chat/limits.js';
import type { GameTypes } from '../src/games/game.js';
import { clip } from '../src/text/user-text.js';
import { pictureLanguage } from './fonts.js';
import type { Cast, Drawing, Painter, Picture } from './painter.js';
import { encodePng } from './png.js';
import { stockPalette } from './stock-palettes.js';

/**
 * A picture as a PNG, with its alt text. The canvas frees the pixels that were read, about 2 MB, only
 * once the event loop turns, so a loop over many pictures must yield between them.
 */
export function render<T extends GameTypes, Figure>(
  painter: Painter<T, Figure>,
  picture: Picture<T, Figure>,
  wanted: Cast,
): { data: Uint8Array; alt: string } {
  const cast = { ...wanted, language: pictureLanguage(wanted.language) };
  return encoded(
    'scene' in picture ? painter.board(picture.scene, cast) : painter.figure(picture.figure, cast),
  );
}

export function encoded({ canvas, alt, palette }: Drawing): { data: Uint8Array; alt: string } {
  return {
    data: encodePng(canvas, palette ? stockPalette(palette) : undefined),
    alt: clip(alt, LIMITS.alt),
  };
}
