import type { Place } from '../chat/request.js';
import type { Chance } from '../games/chance.js';
import { at } from '../lists.js';
import { ok, type Result, refuse } from '../result.js';
import type { PersonActor } from '../tables/intents.js';
import { storedPlace } from '../tables/operations/opening.js';
import { bannedAmong } from '../tables/servers/bans.js';
import { parentChannelOf } from '../tables/servers/settings.js';
import { nullIfUnreadable } from '../tables/storage/stored-kind.js';
import type { TableService } from '../tables/table-service.js';
import { newTournament, withdraw } from './changes.js';
import { nameOfEntrant, nameOfPerson } from './names.js';
import { applyRequest, type TournamentIntent } from './requests.js';
import { refOf } from './storage/keys.js';
import { refTo, type TournamentRepository } from './storage/repository.js';
import { eraseTitles, readTitles, type Title } from './storage/titles.js';
import { entrantOf, isOver, type Rules, type Tournament } from './tournament.js';

export interface TournamentServiceOptions {
  readonly repository: TournamentRepository;
  readonly tables: TableService;
  readonly chance: Chance;
  now(): number;
}

/** The only way for a person to change a tournament. */
export class TournamentService {
  constructor(private readonly options: TournamentServiceOptions) {}

  load(serverId: string, id: string): Promise<Tournament | null> {
    return this.options.repository.load(refOf(serverId, id));
  }

  /** The latest tournament of a channel, or of the channel that a thread is under. */
  async at(place: Place): Promise<Tournament | null> {
    const id = await this.options.repository.latestIdIn(place.serverId, parentChannelOf(place));
    return id === null ? null : this.load(place.serverId, id);
  }

  titles(serverId: string, userId: string): Promise<Title[]> {
    return readTitles(this.options.repository.store, serverId, userId);
  }

  async create(
    actor: PersonActor,
    {
      place,
      ...founding
    }: {
      readonly place: Place;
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
      const hasSeasonDue = latest?.status === 'finished' && latest.rules.isLeague && !latest.isWoundUp;
      if (latest && (!isOver(latest) || hasSeasonDue)) return refuse('tournament-channel-busy');
      if (await repository.insert(tournament, latestId)) return ok(tournament);
    }
  }

  /** Says whether an intent would be refused, and changes nothing. */
  preview(tournament: Tournament, actor: PersonActor, intent: TournamentIntent): Result<void> {
    const { now, chance } = this.options;
    return applyRequest({ tournament: structuredClone(tournament), actor, now: now(), chance }, intent);
  }

  async submit(
    loaded: Tournament,
    actor: PersonActor,
    intent: TournamentIntent,
  ): Promise<Result<Tournament>> {
    const { repository, now, chance } = this.options;
    const newcomers = intent.type === 'join' ? [actor.person.id] : [];
    if ((await bannedAmong(repository.store, loaded.place.serverId, newcomers)).size > 0)
      return refuse('table-banned');
    return repository.update(refTo(loaded), (tournament) =>
      applyRequest({ tournament, actor, now: now(), chance }, intent),
    );
  }

  /** Withdraws someone whom the actor has banned. They stay in a tournament that the actor is playing in. */
  async expel(actor: PersonActor, userId: string): Promise<{ withdrawn: number; kept: number }> {
    const isKept = new Map<string, boolean>();
    await this.#inEachOf(userId, (tournament) => {
      const entrant = entrantOf(tournament, userId);
      if (tournament.place.serverId !== actor.serverId || tournament.status === 'finished') return;
      if (tournament.organiserId === userId) tournament.organiserId = null;
      if (entrant === null || at(tournament.entrants, entrant).withdrawn) return;
      const isRival = tournament.rounds > 0 && entrantOf(tournament, actor.person.id) !== null;
      const args = { name: nameOfEntrant(tournament, entrant), manager: nameOfPerson(actor.person) };
      if (!isRival) withdraw(tournament, entrant, { code: 'tournament-news-removed', args });
      if (!isOver(tournament)) isKept.set(tournament.id, isRival);
    });
    const kept = [...isKept.values()].filter(Boolean).length;
    return { withdrawn: isKept.size - kept, kept };
  }

  /** Takes a person's id and name out of every tournament, and erases their titles. */
  async erase(userId: string): Promise<void> {
    await this.#inEachOf(userId, (tournament) => {
      const entrant = entrantOf(tournament, userId);
      if (tournament.organiserId === userId) tournament.organiserId = null;
      for (const news of tournament.news) news.pings = news.pings.filter((id) => id !== userId);
      if (entrant === null) return;
      at(tournament.entrants, entrant).person = null;
      if (tournament.status !== 'finished')
        withdraw(tournament, entrant, { code: 'tournament-news-someone-left' });
    });
    await eraseTitles(this.options.repository.store, userId);
  }

  async #inEachOf(userId: string, edit: (tournament: Tournament) => void): Promise<void> {
    const { repository } = this.options;
    for (const ref of await repository.refsOf(userId))
      await repository
        .update(ref, (tournament) => ok(edit(tournament)))
        .catch(nullIfUnreadable('damaged', 'newer'));
  }
}
