import type { VoyageAction, VoyageEvent } from './actions.js';
import type { Sea, Variant, VoyageView } from './view.js';

export interface VoyageOptions {
  readonly variant: Variant;
  readonly goal?: number;
  readonly wind?: boolean;
  readonly map: number;
}

export interface VoyagePosition extends Sea {
  readonly is: 'position';
  /** Top card first. */
  readonly deck: readonly number[];
}

export interface Voyage {
  readonly options: VoyageOptions;
  readonly position: VoyagePosition;
  readonly view: VoyageView;
  readonly action: VoyageAction;
  readonly event: VoyageEvent;
  readonly order: object;
}
