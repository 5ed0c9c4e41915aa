import { z } from 'zod';
import type { Messenger } from '../chat/messenger.js';
import type { Place } from '../chat/request.js';
import { ok, type Result } from '../result.js';
import type { Store } from '../store/store.js';
import { nullIfUnreadable, StoredKind } from '../store/stored-kind.js';
import { DEFAULT_TURN_TIME } from '../tables/limits.js';
import { languageSchema } from '../text/translate.js';
import { serverSettingsKey } from './keys.js';

const settingsSchema = z.object({
  /** For new tables. Null takes the language of whoever opens one. */
  language: languageSchema.nullable(),
  turnTime: z.number().nullable(),
  /** The ids of the channels where tables may open. If there are none, they may open anywhere. */
  channels: z.array(z.string()),
  /** Whether each game gets a thread. */
  threads: z.boolean(),
  keepsBoards: z.boolean(),
  /** A channel's id. */
  noticeBoard: z.string().nullable(),
});

export type ServerSettings = z.infer<typeof settingsSchema>;

const settingsKind = new StoredKind(settingsSchema);

const DEFAULTS: ServerSettings = {
  language: null,
  turnTime: DEFAULT_TURN_TIME,
  channels: [],
  threads: false,
  keepsBoards: false,
  noticeBoard: null,
};

/** Settings that cannot be read must not stop a game, so the defaults are used. They also hold in a DM. */
export async function readServerSettings(store: Store, serverId: string | null): Promise<ServerSettings> {
  if (serverId === null) return DEFAULTS;
  const stored = settingsKind.read(store, serverSettingsKey(serverId));
  return (await stored.catch(nullIfUnreadable('damaged', 'newer'))) ?? DEFAULTS;
}

export function updateServerSettings(
  store: Store,
  serverId: string,
  edit: (settings: ServerSettings) => Result<ServerSettings>,
): Promise<Result<ServerSettings>> {
  return settingsKind.update(store, serverSettingsKey(serverId), (old) => edit(old ?? DEFAULTS));
}

/** Takes a deleted channel out of a server's settings. */
export async function dropFromSettings(store: Store, serverId: string, channelId: string): Promise<void> {
  const { channels, noticeBoard } = await readServerSettings(store, serverId);
  if (!channels.includes(channelId) && noticeBoard !== channelId) return;
  await updateServerSettings(store, serverId, (old) =>
    ok({
      ...old,
      channels: old.channels.filter((id) => id !== channelId),
      noticeBoard: old.noticeBoard === channelId ? null : old.noticeBoard,
    }),
  );
}

/** The settings without the channels that were deleted while the bot was not listening. It asks Discord about each. */
export async function checkedSettings(
  store: Store,
  serverId: string,
  isDeleted: Messenger['isDeleted'],
): Promise<ServerSettings> {
  const { channels, noticeBoard } = await readServerSettings(store, serverId);
  for (const id of noticeBoard ? [...channels, noticeBoard] : channels)
    if (await isDeleted(serverId, id)) await dropFromSettings(store, serverId, id);
  return readServerSettings(store, serverId);
}

/** A thread has the permissions and the settings of the channel that it is under. */
export function parentChannelOf({ channelId, thread }: Place): string {
  return thread?.parentId ?? channelId;
}

export function allowsTablesIn(settings: ServerSettings, place: Place): boolean {
  return settings.channels.length === 0 || isNamedChannel(settings, place);
}

export function isNamedChannel({ channels }: ServerSettings, place: Place): boolean {
  return channels.includes(parentChannelOf(place));
}
