import type { CartagenaFigure } from '../../renderer/cartagena/index.js';
import type { CartagenaAction } from '../../src/games/cartagena/actions.js';
import { followUp } from '../../src/games/cartagena/computer/plan.js';
import { foresee } from '../../src/games/cartagena/moves.js';
import type { Cartagena } from '../../src/games/cartagena/types.js';
import type { CartagenaView } from '../../src/games/cartagena/view.js';
import { at } from '../../src/lists.js';
import type { Phrase } from '../../src/result.js';
import type { Page, TextContext } from '../any-game/game-module.js';
import { HINT_MARK, lines, smallPrint, unbroken } from '../shared/words.js';
import { previewOf, reasonsFor, type TurnPreview, winReason } from './hint-reasons.js';
import { markedLabel } from './words.js';

/** The picture numbers a hint's steps with the same marks. */
const STEP_MARKS = ['①', '②', '③'];

function why(preview: TurnPreview, textContext: TextContext): Phrase {
  if (preview.events.length === 0) return { code: 'cartagena-why-ends' };
  if (preview.events[0]?.type === 'pass') return { code: 'cartagena-why-passes' };
  return reasonsFor(preview, textContext)[0] ?? { code: 'cartagena-why-least-harm' };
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
  const labels = preview.events.map((event) => markedLabel(event, t));
  const endsEarly = actions.at(-1)?.do === 'end' && preview.events[0]?.type !== 'pass';
  const steps = endsEarly ? [...labels, t('cartagena-hint-end')] : labels;
  const listed = steps.map((step, index) => unbroken(`${at(STEP_MARKS, index)} ${step}`)).join(' ');
  const reason = t(wins ?? why(preview, textContext));
  const isProvisional = preview.events.length > planned.events.length;
  return {
    text: lines(
      `${HINT_MARK} **${t('cartagena-hint-title')}** ${listed}`,
      smallPrint(isProvisional ? `${reason} ${t('cartagena-hint-provisional')}` : reason),
    ),
    pictures: [{ scene: { view, events: [], suggested: preview.events } }],
  };
}
