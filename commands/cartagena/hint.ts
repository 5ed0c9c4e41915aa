import type { CartagenaFigure } from '../../renderer/cartagena/index.js';
import type { CartagenaAction } from '../../src/games/cartagena/actions.js';
import { foresee } from '../../src/games/cartagena/moves.js';
import type { Cartagena } from '../../src/games/cartagena/types.js';
import type { CartagenaView } from '../../src/games/cartagena/view.js';
import type { Page, Voice } from '../kit.js';
import { actionLabel } from './words.js';

export function hint(
  view: CartagenaView,
  actions: readonly CartagenaAction[],
  { t }: Voice,
): Page<Cartagena, CartagenaFigure> {
  const ahead = foresee(view, actions);
  const steps = ahead.events.map((event, index) => `${index + 1}. ${actionLabel(event, t)}`);
  return { text: steps.join('\n'), pictures: [{ scene: { view: ahead.view, events: ahead.events } }] };
}
