import { chunks } from '../../lists.js';
import { ok, type Result, refuse } from '../../result.js';
import type { Store } from '../../store/store.js';
import { type PersonActor, SYSTEM } from '../intents.js';
import { checkManagesServer } from '../permissions.js';
import { openTablesKey } from '../storage/keys.js';
import { readMembers } from '../storage/rankings.js';
import { isClosed, seatOf, type Table } from '../table.js';
import type { TableService } from '../table-service.js';
import { bannedAmong, setBanned } from './bans.js';
import { type ServerSettings, updateServerSettings } from './settings.js';

/** Between two batches, other requests get their turn. */
const TABLES_AT_ONCE = 50;

/** The tables at which a banned person had a seat. `kept` are rated games with the one who banned them. */
export interface Ban {
  readonly freed: readonly Table[];
  readonly kept: readonly Table[];
}

/** What is kept about a server apart from any one table: its settings, its bans and the list of its tables. */
export class ServerService {
  constructor(
    private readonly store: Store,
    private readonly tables: TableService,
  ) {}

  async openTables(serverId: string): Promise<Table[]> {
    const loaded: Table[] = [];
    for (const ids of chunks(await readMembers(this.store, openTablesKey(serverId)), TABLES_AT_ONCE))
      loaded.push(...(await this.tables.loadAll(ids)));
    return loaded.filter((table) => !isClosed(table));
  }

  async saveSettings(
    actor: PersonActor,
    edit: (settings: ServerSettings) => Result<ServerSettings>,
  ): Promise<Result<ServerSettings>> {
    const serverId = checkManagesServer(actor);
    return serverId.ok ? updateServerSettings(this.store, serverId.value, edit) : serverId;
  }

  /** For a new notice board, which is to have a line for the lobbies that are open already. */
  async showLobbies(serverId: string): Promise<void> {
    for (const table of await this.openTables(serverId))
      if (!table.play) await this.tables.submit(table, SYSTEM, { type: 'show-lobby' });
  }

  async isBanned(serverId: string, userId: string): Promise<boolean> {
    return (await bannedAmong(this.store, serverId, [userId])).has(userId);
  }

  /** Safe to repeat, which finishes a ban that was cut off. */
  async ban(actor: PersonActor, userId: string): Promise<Result<Ban>> {
    const serverId = checkManagesServer(actor);
    if (!serverId.ok) return serverId;
    if (userId === actor.person.id) return refuse('server-ban-self');
    await setBanned(this.store, serverId.value, userId, true);
    const ban = { freed: [] as Table[], kept: [] as Table[] };
    for (const table of await this.openTables(serverId.value)) {
      if (seatOf(table, userId) === null) continue;
      const outcome = await this.tables.submit(table, actor, { type: 'expel', userId });
      if (outcome.ok) ban.freed.push(table);
      else if (outcome.refusal.code === 'table-not-outsider') ban.kept.push(table);
    }
    return ok(ban);
  }

  /** Gives whether the person was banned. */
  async unban(actor: PersonActor, userId: string): Promise<Result<boolean>> {
    const serverId = checkManagesServer(actor);
    if (!serverId.ok) return serverId;
    const wasBanned = await this.isBanned(serverId.value, userId);
    await setBanned(this.store, serverId.value, userId, false);
    return ok(wasBanned);
  }
}
