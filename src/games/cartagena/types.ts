import type { CartagenaAction, CartagenaEvent } from './actions.js';
import type { CartagenaOptions } from './options.js';
import type { CartagenaPosition } from './position.js';
import type { CartagenaView } from './view.js';

export interface Cartagena {
  readonly options: CartagenaOptions;
  readonly position: CartagenaPosition;
  readonly view: CartagenaView;
  readonly action: CartagenaAction;
  readonly event: CartagenaEvent;
  readonly order: never;
}
