import type { CartagenaFigure } from '../../renderer/cartagena/index.js';
import type { CartagenaAction } from '../../src/games/cartagena/actions.js';
import { followUp } from '../../src/games/cartagena/computer/plan.js';
import { foresee } from '../../src/games/cartagena/moves.js';
import type { Cartagena } from '../../src/games/cartagena/types.js';
import type { CartagenaView } from '../../src/games/cartagena/view.js';
import { at } from '../../src/lists.js';
import type { Phrase } from '../../src/result.js';
import type { Page, TextContext } from '../shared/game-module.js';
import { HINT_MARK, lines, smallPrint, unbroken } from '../shared/words.js';
import { previewOf, reasonsFor, type TurnPreview, winReason } from './hint-reasons.js';
import { shortLabel } from './words.js';

const MAX_REASONS = 2;
/** As the picture numbers the steps. */
const STEP_MARKS = ['①', '②', '③'];

function why(preview: TurnPreview, textContext: TextContext): Phrase[] {
  if (preview.events.length === 0) return [{ code: 'cartagena-why-ends' }];
  if (preview.events[0]?.type === 'pass') return [{ code: 'cartagena-why-passes' }];
  const [first, ...others] = reasonsFor(preview, textContext);
  if (!first) return [{ code: 'cartagena-why-least-harm' }];
  return [first, ...others.filter(({ worth }) => worth > 0)].slice(0, MAX_REASONS);
}

export function hint(
  view: CartagenaView,
  actions: readonly CartagenaAction[],
  textContext: TextContext,
): Page<Cartagena, CartagenaFigure> {
  const { t } = textContext;
  const planned = foresee(view, actions);
  const wins = winReason(view, actions);
  const preview = previewOf(view, wins ? actions : [...actions, ...followUp(view, actions)]);
  const labels = preview.events.map((event) => shortLabel(event, t));
  const endsEarly = actions.at(-1)?.do === 'end' && preview.events[0]?.type !== 'pass';
  const steps = endsEarly ? [...labels, t('cartagena-hint-end')] : labels;
  const listed = steps.map((step, index) => unbroken(`${at(STEP_MARKS, index)} ${step}`)).join(' ');
  const reasons = (wins ? [wins] : why(preview, textContext)).map((reason) => t(reason));
  const note = !planned.endsTurn && t('cartagena-hint-provisional', { step: planned.events.length });
  return {
    text: lines(
      `${HINT_MARK} **${t('cartagena-hint-title')}** ${listed}`,
      smallPrint([...reasons, note].filter(Boolean).join(' ')),
    ),
    pictures: [{ scene: { view, events: [], suggested: preview.events } }],
  };
}
