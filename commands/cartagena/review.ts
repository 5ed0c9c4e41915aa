import type { CartagenaFigure } from '../../renderer/cartagena/index.js';
import { BOAT, CREW_SIZE } from '../../src/games/cartagena/pieces.js';
import type { Cartagena } from '../../src/games/cartagena/types.js';
import type { CartagenaView } from '../../src/games/cartagena/view.js';
import { at } from '../../src/lists.js';
import type { Moment, Page, Voice } from '../kit.js';

export function review(
  moments: readonly Moment<Cartagena>[],
  end: CartagenaView,
  { names }: Voice,
): Page<Cartagena, CartagenaFigure> {
  const seat = end.seat ?? 0;
  const rounds = moments.map(({ view }) => view).filter((view) => view.turn === 0 && view.actionsTaken === 0);
  const progress = end.pirates.map((_, owner) =>
    [...rounds, end].map(
      (view) => at(view.pirates, owner).reduce((sum, space) => sum + space) / (BOAT * CREW_SIZE),
    ),
  );
  return { text: at(names, seat), pictures: [{ figure: { kind: 'race', progress, marks: [], seat } }] };
}
