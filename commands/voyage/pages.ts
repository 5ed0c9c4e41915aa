import type { VoyageFigure } from '../../renderer/voyage/figures/types.js';
import type { Row } from '../../src/chat/message.js';
import type { Voyage } from '../../src/games/voyage/types.js';
import type { GameIntent } from '../../src/tables/game-intent.js';
import type { Page, Panel } from '../any-game/game-module.js';

export type VoyageIntent = GameIntent<Voyage>;
export interface VoyagePanel extends Panel<Voyage, VoyageFigure> {
  readonly rows: readonly Row[];
}
export type VoyagePage = Page<Voyage, VoyageFigure>;

export function illustrated(text: string, figure: VoyageFigure): VoyagePage {
  return { text, pictures: [{ figure }] };
}
