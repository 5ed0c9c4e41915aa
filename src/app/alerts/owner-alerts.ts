import { codeBlock } from '@discordjs/formatters';
import type { Logger } from 'pino';
import { GAME_MODULES } from '../../../commands/catalog.js';
import { OWNER_TOLD, ownerToldKind } from '../../backup/owner-told.js';
import { servicesOver } from '../../backup/repairs.js';
import { type Message, message } from '../../chat/message.js';
import { commandLine } from '../../command-line.js';
import { DiscordAdapter } from '../../discord/adapter.js';
import { checkToken } from '../../discord/application.js';
import { describeFailure, retry } from '../../discord/rest/rest.js';
import { readProfile } from '../../players/profile.js';
import type { BotSettings } from '../../settings/settings.js';
import type { Store } from '../../store/store.js';
import { readText } from '../../store/stored-kind.js';
import { type Translate, translator } from '../../text/translate.js';
import { textRedactor } from '../logger.js';
import { withStore } from '../with-store.js';
import { isWithinADay, type RunRecord } from './run-record.js';

/** So many crashes in a day are worth a message. */
const MANY_CRASHES = 3;
const RETRY_DELAYS = [500, 2000];
const LONGEST_REASON = 1000;

interface Problems {
  readonly crashes: number;
  readonly backupFailure: string | null;
}

function messageAbout({ crashes, backupFailure }: Problems, t: Translate): Message {
  const lines = [
    ...(crashes >= MANY_CRASHES ? [t('owner-crashes', { count: crashes })] : []),
    ...(backupFailure ? [t('owner-backup-failed'), codeBlock(backupFailure.slice(0, LONGEST_REASON))] : []),
    t('owner-what-to-do', { command: commandLine('doctor') }),
  ];
  return message(lines.join('\n'));
}

/** Discord does not tell a bot anyone's language, so it is known only of someone who plays. */
async function languageOf(store: Store, userId: string): Promise<string | undefined> {
  const { language } = await readProfile(store, userId);
  if (language) return language;
  const { players } = servicesOver({ store, games: GAME_MODULES.map(({ game }) => game), now: Date.now });
  const open = await players.tablesOf(userId, 'open');
  const tables = open.length > 0 ? open : await players.tablesOf(userId, 'closed');
  return tables.flatMap((table) => table.players).find(({ person }) => person?.id === userId)?.language;
}

/** Tells the application's owner by DM, at most daily, that backups fail or that the bot keeps crashing. */
export class OwnerAlerts {
  readonly #startedAt: number;
  /** For when neither the record nor the store can be written. */
  #toldAt = 0;

  constructor(
    private readonly settings: BotSettings,
    private readonly record: RunRecord,
    private readonly log: Logger,
    private readonly now = Date.now,
  ) {
    this.#startedAt = now();
  }

  /** It tries the store only once, and does without it, because the store may be why the bot crashes. */
  async checkAtStart(): Promise<void> {
    if (this.record.countCrashes(this.now()) < MANY_CRASHES || this.#hasToldToday()) return;
    await withStore(this.settings, ({ store }) => this.check(store, null)).catch(() =>
      this.check(null, null),
    );
  }

  /** It never rejects. What could not be said now is said at a later check, if it is still true. */
  async check(store: Store | null, backupFailure: string | null): Promise<void> {
    if (store) await this.#shareLastTime(store).catch(() => null);
    const crashes = this.record.countCrashes(this.now());
    if ((crashes < MANY_CRASHES && !backupFailure) || this.#hasToldToday()) return;
    const problems = { crashes, backupFailure: backupFailure && textRedactor(this.settings)(backupFailure) };
    await this.#tell(store, problems).catch((error) =>
      this.log.warn({ failure: describeFailure(error) }, 'Could not tell the bot’s owner of a problem.'),
    );
  }

  #hasToldToday(): boolean {
    return [this.#toldAt, this.record.toldAt].some((time) => isWithinADay(time, this.now()));
  }

  /** The store and the record each learn of a message that only the other knows of, as the store may fail later. */
  async #shareLastTime(store: Store): Promise<void> {
    const { at } = await this.#readShared(store);
    const own = this.record.toldAt;
    if (at > own && isWithinADay(at, this.now())) this.record.noteTold(at);
    else if (own > at && isWithinADay(own, this.now()))
      await store.commit(OWNER_TOLD.bucket, [], [ownerToldKind.put(OWNER_TOLD.name, { at: own })]);
  }

  async #readShared(store: Store): Promise<{ value: string | null; at: number }> {
    const value = await readText(store, OWNER_TOLD);
    return { value, at: ownerToldKind.decodeUnlessDamaged(value, OWNER_TOLD.name)?.at ?? 0 };
  }

  async #claimInStore(store: Store, now: number): Promise<boolean> {
    const { bucket, name } = OWNER_TOLD;
    const { value, at } = await this.#readShared(store);
    if (isWithinADay(at, now)) return false;
    return store.commit(bucket, [{ name, value }], [ownerToldKind.put(name, { at: now })]);
  }

  /** True if this process may send the day's message. */
  async #claim(store: Store | null, now: number): Promise<boolean> {
    const isOurs = store && (await this.#claimInStore(store, now).catch(() => null));
    // With no store to settle it, only the process of shard 0 may.
    if (!(isOurs ?? this.settings.shards?.includes(0) ?? true)) return false;
    // If nothing can be written, an earlier run may have sent one, and so may the next.
    if (!this.record.noteTold(now) && !isOurs && isWithinADay(this.#startedAt, now)) return false;
    this.#toldAt = now;
    return true;
  }

  async #tell(store: Store | null, problems: Problems): Promise<void> {
    const { settings, log } = this;
    const access = { token: settings.discordToken, apiUrl: settings.discordApiUrl };
    const checked = await checkToken(access);
    const ownerId = checked.ok && checked.settings.ownerId;
    if (!ownerId) return;
    const sharding = { shardCount: 1, shards: [0] };
    const { messenger } = new DiscordAdapter({ access, application: checked.application, sharding, log });
    const language = store && (await languageOf(store, ownerId).catch(() => null));
    const text = messageAbout(problems, translator(language ?? 'en'));
    // The day is claimed last, so that an outage of Discord does not use it up.
    const direct = await messenger.openDirect(ownerId);
    const now = this.now();
    if (!(await this.#claim(store, now))) return;
    const post = (directId: string) =>
      retry(
        RETRY_DELAYS,
        () => messenger.postDirect(directId, text, `owner-${now}`),
        () => true,
      );
    const sent = direct.ok ? await post(direct.id) : direct;
    if (sent.ok) log.info('Told the bot’s owner of a problem, by DM.');
    else
      log.warn(
        sent.obstacle,
        'The bot’s owner cannot be told of a problem. They must share a server with the bot, and allow DMs from it.',
      );
  }
}
