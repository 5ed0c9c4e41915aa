import type { Messenger } from '../../src/chat/messenger.js';
import type { Request } from '../../src/chat/request.js';
import type { Store } from '../../src/store/store.js';
import type { Clocks } from '../../src/tables/clocks/clocks.js';
import type { Profile } from '../../src/tables/players/profile.js';
import type { Table } from '../../src/tables/table.js';
import type { Tables } from '../../src/tables/tables.js';
import type { Translate } from '../../src/text/translate.js';
import type { WorkerPools } from '../../src/threads/worker-pools.js';
import type { GameModule } from './game-module.js';

export interface Services {
  readonly gameModules: readonly GameModule[];
  readonly store: Store;
  readonly tables: Tables;
  readonly clocks: Clocks;
  readonly pools: WorkerPools;
  readonly messenger: Messenger;
  now(): number;
  serves(serverId: string): boolean;
}

/** One request being answered. `t` speaks the asker's language. */
export interface Context extends Services {
  readonly request: Request;
  /** Once a change is committed, no later failure may be reported as "not saved". */
  readonly progress: { committed: boolean };
  readonly profile: Profile;
  readonly t: Translate;
}

export function moduleOf({ gameModules }: Pick<Services, 'gameModules'>, table: Table): GameModule {
  const gameModule = gameModules.find(({ game }) => game === table.game);
  if (!gameModule) throw new Error(`No kit for ${table.game.id}`);
  return gameModule;
}
