import { type Language, translator } from '../../src/text/translate.js';
import { pictureLanguage } from '../fonts.js';
import type { Drawing } from '../painter.js';
import { drawCrossTable } from './cross-table.js';
import type { TournamentFigure } from './figures.js';
import { drawPodium } from './podium.js';

/** The alt text only names the picture, because its message gives the same standings in words. */
export function drawTournament(figure: TournamentFigure, language: Language): Drawing {
  const t = translator(pictureLanguage(language));
  const { canvas } = figure.kind === 'podium' ? drawPodium(figure, t) : drawCrossTable(figure, t);
  return { canvas, alt: t(figure.kind === 'podium' ? 'tournament-alt-podium' : 'tournament-alt-standings') };
}
