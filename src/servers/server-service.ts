import type { Messenger } from '../chat/messenger.js';
import type { Place } from '../chat/request.js';
import { chunks } from '../lists.js';
import { ok, type Result, refuse, unwrap } from '../result.js';
import { readMembers } from '../store/rankings.js';
import type { Store } from '../store/store.js';
import { type PersonActor, SYSTEM } from '../tables/actors.js';
import { checkManagesServer } from '../tables/permissions.js';
import { onlyRivalOf } from '../tables/results.js';
import { loseChannel } from '../tables/rules/automatic.js';
import { showLobbyAgain } from '../tables/rules/lobby.js';
import { expel } from '../tables/rules/managing.js';
import { rulingOnExpelling } from '../tables/rulings.js';
import { isClosed, peopleAt, seatOf, type Table } from '../tables/table.js';
import type { TableService } from '../tables/table-service.js';
import { addBan, type Ban, bannedAmong, liftBan, readBans } from './bans.js';
import { openTablesKey } from './keys.js';
import {
  checkedSettings,
  dropFromSettings,
  parentChannelOf,
  type ServerSettings,
  updateServerSettings,
} from './settings.js';

/** Between two batches, other requests get their turn. */
const TABLES_AT_ONCE = 50;

/** The open tables at which a person has a seat, by what a ban does there. */
export interface BanEffects {
  /** It ends these games, as only one player would be left, or none. */
  readonly ended: readonly Table[];
  readonly freed: readonly Table[];
  /** These are rated games with the one who bans. */
  readonly kept: readonly Table[];
}

function effectOfBan(table: Table, actor: PersonActor, userId: string): keyof BanEffects | null {
  const seat = seatOf(table, userId);
  const ruling = rulingOnExpelling(table, actor, userId);
  if (!ruling.ok || seat === null)
    return !ruling.ok && ruling.refusal.code === 'table-not-outsider' ? 'kept' : null;
  const ends = peopleAt(table).length === 1 || (table.play !== null && onlyRivalOf(table, seat) !== null);
  return ends ? 'ended' : 'freed';
}

/** What is kept about a server apart from any one table: its settings, its bans and the list of its tables. */
export class ServerService {
  constructor(
    private readonly store: Store,
    private readonly tables: TableService,
    private readonly now: () => number,
  ) {}

  async openTables(serverId: string): Promise<Table[]> {
    const loaded: Table[] = [];
    for (const ids of chunks(await readMembers(this.store, openTablesKey(serverId)), TABLES_AT_ONCE))
      loaded.push(...(await this.tables.loadAll(ids)));
    return loaded.filter((table) => !isClosed(table));
  }

  checkedSettings(serverId: string, isDeleted: Messenger['isDeleted']): Promise<ServerSettings> {
    return checkedSettings(this.store, serverId, isDeleted);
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
      if (!table.play) await this.tables.submit(table, SYSTEM, showLobbyAgain);
  }

  /** For a channel that is deleted. Its tables, and those in its threads, go on by DM. */
  async dropChannel(serverId: string, channelId: string): Promise<void> {
    await dropFromSettings(this.store, serverId, channelId);
    for (const table of await this.openTables(serverId)) {
      const isThere = table.place.channelId === channelId || parentChannelOf(table.place) === channelId;
      if (isThere && !table.channelDeleted) await this.tables.submit(table, SYSTEM, loseChannel);
    }
  }

  async isBanned({ serverId }: Place, userId: string): Promise<boolean> {
    return (await bannedAmong(this.store, serverId, [userId])).has(userId);
  }

  /** Says what a ban would do, and changes nothing. */
  async previewBan(actor: PersonActor, userId: string): Promise<Result<BanEffects>> {
    const serverId = checkManagesServer(actor);
    if (!serverId.ok) return serverId;
    if (userId === actor.person.id) return refuse('server-ban-self');
    const open = await this.openTables(serverId.value);
    const where = (effect: keyof BanEffects) =>
      open.filter((table) => effectOfBan(table, actor, userId) === effect);
    return ok({ ended: where('ended'), freed: where('freed'), kept: where('kept') });
  }

  /** Safe to repeat, which finishes a ban that was cut off. `isNews` if the person is to be told. */
  async ban(actor: PersonActor, userId: string): Promise<Result<BanEffects & { isNews: boolean }>> {
    const serverId = checkManagesServer(actor);
    if (!serverId.ok) return serverId;
    if (userId === actor.person.id) return refuse('server-ban-self');
    const isNews = await addBan(this.store, serverId.value, userId, this.now());
    const effects = unwrap(await this.previewBan(actor, userId));
    for (const table of [...effects.ended, ...effects.freed])
      await this.tables.submit(table, actor, expel(userId));
    return ok({ ...effects, isNews });
  }

  async bans(actor: PersonActor): Promise<Result<Ban[]>> {
    const serverId = checkManagesServer(actor);
    return serverId.ok ? ok(await readBans(this.store, serverId.value)) : serverId;
  }

  /** Gives the ban that was lifted, if there was one. */
  async unban(actor: PersonActor, fingerprint: string): Promise<Result<Ban | null>> {
    const serverId = checkManagesServer(actor);
    return serverId.ok ? ok(await liftBan(this.store, serverId.value, fingerprint)) : serverId;
  }
}
