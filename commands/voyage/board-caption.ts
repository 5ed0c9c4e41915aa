import { cargoesOf, cargoWords } from '../../renderer/voyage/words.js';
import { expeditionName, routeName } from '../../src/games/voyage/map/index.js';
import { isRace, type Ship, type VoyageView } from '../../src/games/voyage/view.js';
import { at } from '../../src/lists.js';
import type { Translate } from '../../src/text/translate.js';
import type { TextContext } from '../any-game/game-module.js';
import { standing } from './narrate.js';
import { CARGO_EMOJI } from './words.js';

/** The caption gets the room that the story of past turns leaves in the turn message. */
const MAX_LENGTH = 640;

/** The route, the card, or each cargo's ports that are still ahead. */
function holdings(view: VoyageView, ship: Ship, t: Translate): string[] {
  if (ship.route !== null) return [t(routeName(view.map, ship.route))];
  if (ship.card !== null) return [t(expeditionName(view.map, ship.card))];
  return cargoesOf(ship).map(({ kind, card, loaded }) => {
    const { from, to } = cargoWords(view, card);
    return `${CARGO_EMOJI[kind]} ${loaded ? '' : `${t(from)} `}→ ${t(to)}`;
  });
}

/** A line for each seat. With many long names the scores are shortened, and then the cargoes are left out. */
export function boardCaption(view: VoyageView, { t, names }: TextContext): string {
  const caption = (isScoreShort: boolean, holdingsShown: number) =>
    view.ships
      .map((ship, seat) => {
        const score = isScoreShort && !isRace(view) ? `${ship.tokens}/${view.goal}` : standing(view, seat, t);
        return [at(names, seat), score, ...holdings(view, ship, t).slice(0, holdingsShown)].join(' · ');
      })
      .join('\n');
  const versions = [caption(false, 2), caption(true, 2), caption(true, 1)];
  return versions.find(({ length }) => length <= MAX_LENGTH) ?? caption(true, 0);
}
