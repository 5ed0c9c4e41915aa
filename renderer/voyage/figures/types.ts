import type { Heading, MapNumber, PortId } from '../../../src/games/voyage/map/index.js';
import type { Variant, VoyageView } from '../../../src/games/voyage/view.js';

/** Every Voyage picture but the board. */
export type VoyageFigure =
  /** The race's routes; `taken` are indexes of those that other players hold. */
  | { readonly kind: 'routes'; readonly map: MapNumber; readonly taken: readonly number[] }
  /** Every expedition card, each on a small chart. */
  | { readonly kind: 'expeditions'; readonly map: MapNumber; readonly taken: readonly number[] }
  /** Ports to start in: an expedition card's, or with null every port. */
  | { readonly kind: 'ports'; readonly map: MapNumber; readonly card: number | null }
  /** The whole world, with every ship and the ports of the ship to move. */
  | { readonly kind: 'world'; readonly view: VoyageView }
  /** For a review: the ports that a seat visited beside the best tour, each in order from the starting port. */
  | {
      readonly kind: 'tours';
      readonly view: VoyageView;
      readonly seat: number;
      readonly best: readonly PortId[];
    }
  /** A lesson: the signs that a variant's pictures use. */
  | { readonly kind: 'signs'; readonly variant: Variant; readonly windy: boolean }
  /** One seat's route, expedition card or cargoes. */
  | { readonly kind: 'holding'; readonly view: VoyageView; readonly seat: number }
  /** A lesson: what each of the four winds does to a ship on each of one or two headings. */
  | { readonly kind: 'winds'; readonly headings: readonly Heading[] }
  /** A lesson: a ship sets out from `start`, and delivers the optional cargo and then the mandatory. */
  | {
      readonly kind: 'cargoes';
      readonly map: MapNumber;
      readonly start: PortId;
      readonly mandatory: number;
      readonly optional: number;
    };
