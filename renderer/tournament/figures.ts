import type { Cast } from '../painter.js';

type Name = Cast['players'][number];

/** A number is the points scored. `deserted` is a game that all forfeited, and `self` is a player's own column. */
export type Cell = number | 'bye' | 'deserted' | 'running' | 'empty' | 'self';

export interface CrossTableRow extends Name {
  /** From 1. In a round robin it is also the number of this player's column. */
  readonly position: number;
  /** From 1 to 3, once the tournament is finished. */
  readonly medal: number | null;
  readonly cells: readonly Cell[];
  readonly points: number;
  readonly tieBreak: number;
  readonly hasQuit: boolean;
}

export interface Heading {
  readonly title: string;
  readonly subtitle: string;
}

/** The columns are opponents in a round robin, and rounds in Swiss. */
export interface CrossTable extends Heading {
  readonly kind: 'round-robin' | 'swiss';
  readonly rows: readonly CrossTableRow[];
}

export interface Podium extends Heading {
  readonly kind: 'podium';
  readonly medallists: readonly (Name & { readonly place: number; readonly points: number })[];
}

export type TournamentFigure = CrossTable | Podium;

export function pointsText(points: number, language: string): string {
  return points.toLocaleString(language, { maximumFractionDigits: 2, useGrouping: false });
}
