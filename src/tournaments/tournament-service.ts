import type { ServerPlace } from '../chat/request.js';
import type { Chance } from '../games/chance.js';
import { at } from '../lists.js';
import { ok, type Result, refuse } from '../result.js';
import { bannedAmong } from '../servers/bans.js';
import { parentChannelOf } from '../servers/settings.js';
import { nullIfUnreadable } from '../store/stored-kind.js';
import type { PersonActor } from '../tables/actors.js';
import { storedPlace } from '../tables/operations/opening.js';
import type { TableService } from '../tables/table-service.js';
import { newTournament, withdraw } from './changes.js';
import { nameOfEntrant, nameOfPerson } from './names.js';
import { join, type TournamentIntent } from './requests.js';
import { refOf } from './storage/keys.js';
import { refTo, type TournamentRepository } from './storage/repository.js';
import { eraseTitles, readTitles, type Title } from './storage/titles.js';
import {
  correctableUntil,
  entrantOf,
  holdsChannel,
  isOver,
  isPlaying,
  type Rules,
  type Tournament,
} from './tournament.js';

export interface TournamentServiceOptions {
  readonly repository: TournamentRepository;
  readonly tables: TableService;
  readonly chance: Chance;
  now(): number;
}

/** A ban leaves someone in a tournament that the one who bans them is playing in. */
function effectOfBan(
  tournament: Tournament,
  actor: PersonActor,
  userId: string,
): 'withdrawn' | 'kept' | null {
  if (tournament.place.serverId !== actor.serverId || !isPlaying(tournament, userId)) return null;
  return tournament.rounds > 0 && entrantOf(tournament, actor.person.id) !== null ? 'kept' : 'withdrawn';
}

/** The only way for a person to change a tournament. */
export class TournamentService {
  #hasListedEarlier = false;

  constructor(private readonly options: TournamentServiceOptions) {}

  load(serverId: string, id: string): Promise<Tournament | null> {
    return this.options.repository.load(refOf(serverId, id));
  }

  /** The latest tournament of a channel, or of the channel that a thread is under. */
  async at(place: ServerPlace): Promise<Tournament | null> {
    const id = await this.options.repository.latestIdIn(place.serverId, parentChannelOf(place));
    return id === null ? null : this.load(place.serverId, id);
  }

  /** The same for a panel that has more to show, and that one unreadable tournament must not stop. */
  readableAt(place: ServerPlace): Promise<Tournament | null> {
    return this.at(place).catch(nullIfUnreadable('damaged', 'newer'));
  }

  /** The channel's latest tournament, and then the earlier ones whose results can still be corrected. */
  async withCorrectable(latest: Tournament): Promise<Tournament[]> {
    const { place, previousId } = latest;
    const previous =
      previousId === null
        ? null
        : await this.load(place.serverId, previousId).catch(nullIfUnreadable('damaged'));
    const isOpen = previous && correctableUntil(previous) > this.options.now();
    return [latest, ...(isOpen ? await this.withCorrectable(previous) : [])];
  }

  /** Call this often. It touches the store only until it has succeeded once. */
  async listEarlierSignUps(): Promise<void> {
    if (!this.#hasListedEarlier) await this.options.repository.listEarlierSignUps();
    this.#hasListedEarlier = true;
  }

  /** A server's open sign-ups, the newest first. */
  async signUps(serverId: string): Promise<Tournament[]> {
    await this.listEarlierSignUps();
    return (await this.options.repository.signUpsOn(serverId)).reverse();
  }

  /** Has the open sign-ups follow the notice board, when that has moved. */
  async showSignUps(serverId: string): Promise<void> {
    for (const tournament of await this.signUps(serverId))
      await this.options.repository.makeDue(refTo(tournament));
  }

  /** The running tournaments in which this person has a game left. */
  async runningOf(userId: string): Promise<Tournament[]> {
    return (await this.#allOf(userId)).filter((each) => each.status === 'running' && isPlaying(each, userId));
  }

  /** None while they are banned. */
  async titles(serverId: string, userId: string): Promise<Title[]> {
    const { store } = this.options.repository;
    return (await bannedAmong(store, serverId, [userId])).size > 0 ? [] : readTitles(store, serverId, userId);
  }

  async create(
    actor: PersonActor,
    {
      place,
      ...founding
    }: {
      readonly place: ServerPlace;
      readonly rules: Rules;
      readonly startsAt: number | null;
      readonly requestId: string;
    },
  ): Promise<Result<Tournament>> {
    const { repository, tables, now } = this.options;
    const allowed = await tables.checkMayOpen(actor, place);
    if (!allowed.ok) return allowed;
    const tournament = newTournament(
      { ...founding, place: storedPlace(place), organiserId: actor.person.id },
      now(),
    );
    for (;;) {
      const latestId = await repository.latestIdIn(place.serverId, place.channelId);
      const latest =
        latestId === null
          ? null
          : await this.load(place.serverId, latestId).catch(nullIfUnreadable('damaged'));
      if (latest?.requestId === founding.requestId) return ok(latest);
      if (latest && holdsChannel(latest)) return refuse('tournament-channel-busy');
      tournament.previousId = latest?.status === 'finished' ? latest.id : (latest?.previousId ?? null);
      if (await repository.insert(tournament, latestId)) return ok(tournament);
    }
  }

  /** Says whether an intent would be refused, and changes nothing. */
  preview(tournament: Tournament, actor: PersonActor, intent: TournamentIntent): Result<void> {
    const { now, chance } = this.options;
    return intent({ tournament: structuredClone(tournament), actor, now: now(), chance });
  }

  async submit(
    loaded: Tournament,
    actor: PersonActor,
    intent: TournamentIntent,
  ): Promise<Result<Tournament>> {
    const { repository, now, chance } = this.options;
    const newcomers = intent === join ? [actor.person.id] : [];
    if ((await bannedAmong(repository.store, loaded.place.serverId, newcomers)).size > 0)
      return refuse('table-banned');
    return repository.update(refTo(loaded), (tournament) =>
      intent({ tournament, actor, now: now(), chance }),
    );
  }

  /** The tournaments that a ban would withdraw someone from, and those that it would keep them in. */
  async previewBan(
    actor: PersonActor,
    userId: string,
  ): Promise<{ withdrawn: Tournament[]; kept: Tournament[] }> {
    const open = (await this.#allOf(userId)).filter((tournament) => !isOver(tournament));
    const where = (effect: string) => open.filter((each) => effectOfBan(each, actor, userId) === effect);
    return { withdrawn: where('withdrawn'), kept: where('kept') };
  }

  /** Withdraws someone whom the actor has banned. */
  async expel(actor: PersonActor, userId: string): Promise<void> {
    await this.#inEachOf(userId, (tournament) => {
      const entrant = entrantOf(tournament, userId);
      if (tournament.place.serverId !== actor.serverId) return;
      if (tournament.organiserId === userId) tournament.organiserId = null;
      if (entrant === null || effectOfBan(tournament, actor, userId) !== 'withdrawn') return;
      const args = { name: nameOfEntrant(tournament, entrant), manager: nameOfPerson(actor.person) };
      withdraw(tournament, entrant, { code: 'tournament-news-removed', args });
    });
    if (actor.serverId) await this.noteBanChanged(actor.serverId, userId);
  }

  /** Has the podiums follow a ban, or its end. */
  async noteBanChanged(serverId: string, userId: string): Promise<void> {
    for (const tournament of await this.#allOf(userId))
      if (tournament.place.serverId === serverId) await this.options.repository.makeDue(refTo(tournament));
  }

  /** Takes a person's id and name out of every tournament, and erases their titles. */
  async erase(userId: string): Promise<void> {
    await this.#inEachOf(userId, (tournament) => {
      const entrant = entrantOf(tournament, userId);
      if (tournament.organiserId === userId) tournament.organiserId = null;
      for (const news of tournament.news) news.pings = news.pings.filter((id) => id !== userId);
      if (entrant === null) return;
      at(tournament.entrants, entrant).person = null;
      withdraw(tournament, entrant, { code: 'tournament-news-someone-left' });
    });
    await eraseTitles(this.options.repository.store, userId);
  }

  async #allOf(userId: string): Promise<Tournament[]> {
    const { repository } = this.options;
    const refs = await repository.refsOf(userId);
    const loaded = refs.map((ref) => repository.load(ref).catch(nullIfUnreadable('damaged', 'newer')));
    return (await Promise.all(loaded)).filter((tournament) => tournament !== null);
  }

  async #inEachOf(userId: string, edit: (tournament: Tournament) => void): Promise<void> {
    const { repository } = this.options;
    for (const ref of await repository.refsOf(userId))
      await repository
        .update(ref, (tournament) => ok(edit(tournament)))
        .catch(nullIfUnreadable('damaged', 'newer'));
  }
}
