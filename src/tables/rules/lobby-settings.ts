import { isDeepStrictEqual } from 'node:util';
import type { Person } from '../../chat/request.js';
import { isRecent } from '../../clocks/system-clock.js';
import type { Result } from '../../result.js';
import { andThen, done, ok, refuse } from '../../result.js';
import { DAY, HOUR } from '../../time-units.js';
import { personIntent } from '../intents.js';
import { naming } from '../names.js';
import type { Change } from '../operations/change.js';
import { checkLobby } from '../permissions.js';
import type { LobbyTable, Table, TableSettings } from '../shape.js';
import { peopleAt } from '../table.js';

/** Those who are seated are pinged for one change in this time, so that a maker cannot pester them. */
const PING_INTERVAL = HOUR;

export type SettingsChange = Partial<Omit<TableSettings, 'game'>>;

export function checkMayChangeSettings(table: Table, userId: string): Result<LobbyTable> {
  return andThen(checkLobby(table), (lobby) =>
    userId === table.makerId ? ok(lobby) : refuse('table-settings-not-maker'),
  );
}

/** A turn of less than a day could run out before a player has seen that the clock was changed. */
function needsNewConsent(before: number | null, after: number | null): boolean {
  return after !== null && after < Math.min(DAY, before ?? DAY);
}

function apply(lobby: LobbyTable, wanted: SettingsChange, maker: Person, change: Change): Result<void> {
  const { options, turnTime, hints, inviteOnly, language } = lobby;
  const before = { options, turnTime, hints, inviteOnly, language };
  const after = { ...before, ...wanted };
  if (isDeepStrictEqual(before, after)) return refuse('confirm-dismissed');
  const { max } = lobby.game.seats(after.options);
  if (lobby.players.length > max) return refuse('table-settings-too-many', { max });

  Object.assign(lobby, after);
  if (!isDeepStrictEqual(options, after.options)) for (const player of lobby.players) player.picks = [];
  const others = peopleAt(lobby).flatMap(({ id }) => (id === maker.id ? [] : id));
  const mustJoinAgain = needsNewConsent(turnTime, after.turnTime);
  if (after.inviteOnly || mustJoinAgain)
    lobby.invited = [...new Set([...lobby.invited, maker.id, ...others])];
  change.showLobby();
  if (others.length === 0) return done;

  const args = naming(lobby, maker);
  if (mustJoinAgain) {
    lobby.players = lobby.players.filter(({ person }) => !others.includes(person?.id ?? ''));
    change.remark({ code: 'remark-clock-shortened', args }, { pings: others, offers: ['join'] });
  } else if (isRecent(lobby.settingsPingedAt, PING_INTERVAL, change.now)) {
    change.remark({ code: 'remark-settings-changed-again', args });
  } else {
    lobby.settingsPingedAt = change.now;
    change.remark({ code: 'remark-settings-changed', args }, { pings: others, offers: ['leave'] });
  }
  return done;
}

export const changeSettings = (wanted: SettingsChange) =>
  personIntent((table, change, { person }) =>
    andThen(checkMayChangeSettings(table, person.id), (lobby) => apply(lobby, wanted, person, change)),
  );
