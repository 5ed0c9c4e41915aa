import { button, type Row } from '../../src/chat/message.js';
import type { VoyageAction } from '../../src/games/voyage/actions.js';
import type { Heading } from '../../src/games/voyage/map/index.js';
import { moveToward } from '../../src/games/voyage/navigation/best-move.js';
import type { Order } from '../../src/games/voyage/orders.js';
import { portsToVisit } from '../../src/games/voyage/ports.js';
import { shipToMove, type VoyageView } from '../../src/games/voyage/view.js';
import type { Translate } from '../../src/text/translate.js';
import { HINT_MARK } from '../shared/words.js';
import type { VoyagePanel } from './pages.js';
import { packPath } from './path.js';

/** Marks the buttons with these codes. Null if there is none. */
function marked(rows: readonly Row[], isHinted: (code: string) => boolean): Row[] | null {
  const found = rows
    .flatMap((row) => ('kind' in row ? [] : row))
    .filter((control) => control.kind === 'button' && isHinted(control.id));
  if (found.length === 0) return null;
  return rows.map((row) =>
    'kind' in row
      ? row
      : row.map((control) =>
          found.includes(control) ? { ...control, label: `${HINT_MARK} ${control.label}` } : control,
        ),
  );
}

/** The panel's rows with the hint's step marked. A move that no button plays gets a button of its own. */
export function withHint(
  rows: readonly Row[],
  view: VoyageView,
  order: Order | null,
  action: VoyageAction,
  t: Translate,
): readonly Row[] {
  const { roll } = view;
  if (action.do !== 'sail' || !roll) {
    const own = order && view.offer !== null ? `${action.do}-onward` : action.do;
    return marked(rows, (code) => code === own) ?? rows;
  }
  const path = packPath(action.path);
  const ports = portsToVisit(view, shipToMove(view));
  const playsIt = (code: string) =>
    ports.some((port) => code === `to:${port}` && packPath(moveToward(view, roll, port)) === path);
  const label = t(action.path.length > 0 ? 'voyage-button-hinted' : 'voyage-button-stay');
  // A mark inside a closed menu would not be seen, so a menu's options do not count.
  return marked(rows, playsIt) ?? [[button(`${HINT_MARK} ${label}`, `sail:${path}`, 'success')], ...rows];
}

/** While a draft follows the hint, its next arrow is marked, and at its end the button that confirms it. */
export function withSteeringHint(
  panel: VoyagePanel,
  draft: readonly Heading[],
  action: VoyageAction,
): VoyagePanel {
  if (action.do !== 'sail') return panel;
  const [steered, hinted] = [packPath(draft), packPath(action.path)];
  if (!hinted.startsWith(steered)) return panel;
  const next = steered === hinted ? `sail:${hinted}` : `steer:${hinted.slice(0, steered.length + 1)}`;
  return { ...panel, rows: marked(panel.rows, (code) => code === next) ?? panel.rows };
}
