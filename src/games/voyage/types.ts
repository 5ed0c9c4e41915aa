import type { VoyageAction, VoyageEvent } from './actions.js';
import type { VoyageOptions } from './options.js';
import type { Order } from './orders.js';
import type { VoyagePosition } from './position.js';
import type { VoyageView } from './view.js';

export interface Voyage {
  readonly options: VoyageOptions;
  readonly position: VoyagePosition;
  readonly view: VoyageView;
  readonly action: VoyageAction;
  readonly event: VoyageEvent;
  readonly order: Order;
}
