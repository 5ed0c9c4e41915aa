import { CARGO_KINDS } from '../../src/games/voyage/cargo.js';
import { goodsName, loadMap, portName } from '../../src/games/voyage/map/index.js';
import { dotsToGo } from '../../src/games/voyage/standing.js';
import { isRace, type Ruleset, type Ship } from '../../src/games/voyage/view.js';
import type { Roll } from '../../src/games/voyage/wind.js';
import type { Translate } from '../../src/text/translate.js';

/** The arguments of a message about a cargo. */
export function cargoWords({ map }: Pick<Ruleset, 'map'>, card: number) {
  const cargo = loadMap(map).cargo(card);
  return { goods: goodsName(cargo), from: portName(cargo.from), to: portName(cargo.to) };
}

export function cargoesOf(ship: Ship) {
  return CARGO_KINDS.flatMap((kind) => (ship[kind] ? [{ kind, ...ship[kind] }] : []));
}

export function standingOf(ruleset: Ruleset, ship: Ship, t: Translate): string {
  return isRace(ruleset)
    ? t('voyage-narrate-to-go', { dots: dotsToGo(ruleset, ship) })
    : t('voyage-narrate-tokens', { tokens: ship.tokens, goal: ruleset.goal });
}

/** A roll has a `shift` once the first step of its move is known. */
export type ShownRoll = Roll & { readonly seat: number; readonly shift?: number };

/** The wind and the resulting distance, as far as they are known. */
export function rollWords({ die, wind, shift }: ShownRoll, t: Translate): string {
  const sum = t('voyage-dots', { dots: Math.max(0, die + (shift ?? 0)) });
  if (!wind) return sum;
  const blowing = t('voyage-narrate-wind', { wind });
  return shift === undefined ? blowing : `${blowing}, ${t('voyage-narrate-shift', { shift })}: ${sum}`;
}
