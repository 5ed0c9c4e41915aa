import type { VoyageFigure } from '../../renderer/voyage/figures/types.js';
import type { Voyage } from '../../src/games/voyage/types.js';
import type { GameIntent } from '../../src/tables/game-intent.js';
import type { Page, Panel } from '../any-game/game-module.js';

export type VoyageIntent = GameIntent<Voyage>;
export type VoyagePanel = Panel<Voyage, VoyageFigure>;
export type VoyagePage = Page<Voyage, VoyageFigure>;

export function illustrated(text: string, figure: VoyageFigure): VoyagePage {
  return { text, pictures: [{ figure }] };
}
