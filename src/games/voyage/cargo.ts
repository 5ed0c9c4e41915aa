import type { HeldCargo, PublicState, Ship } from './view.js';

/** In the order in which they are loaded. */
export const CARGO_KINDS = ['mandatory', 'optional'] as const;

export type CargoKind = (typeof CARGO_KINDS)[number];

export const EARNINGS = { mandatory: 2, optional: 1 } as const;

export function cargoAboard(ship: Ship): HeldCargo | undefined {
  return [ship.mandatory, ship.optional].find((held) => held?.loaded) ?? undefined;
}

/** Every cargo card that is not in the deck. */
export function cardsInPlay({ ships, discards, offer }: PublicState): number[] {
  const held = ships.flatMap((ship) => CARGO_KINDS.flatMap((kind) => ship[kind]?.card ?? []));
  return [...discards, ...held, ...(offer === null ? [] : [offer])];
}

export function delivered(ship: Ship, kind: CargoKind): Ship {
  return {
    ...ship,
    [kind]: null,
    tokens: ship.tokens + EARNINGS[kind],
    mandatoryDelivered: ship.mandatoryDelivered + Number(kind === 'mandatory'),
  };
}
