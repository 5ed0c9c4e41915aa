import { z } from 'zod';
import { readMembers } from '../../store/rankings.js';
import type { Store, Write } from '../../store/store.js';
import { nullIfUnreadable, StoredKind } from '../../store/stored-kind.js';
import { TITLES_KEPT } from '../limits.js';
import { titleHoldersOf } from '../standings.js';
import type { Tournament } from '../tournament.js';
import { BUCKET, playerTitlesName, playerTournamentsName, titlesName } from './keys.js';
import type { Alongside } from './repository.js';

/** `season` is set for a league. */
const titleSchema = z.object({
  id: z.string(),
  name: z.string(),
  season: z.int().nullable(),
  place: z.int(),
});
const titlesKind = new StoredKind(z.object({ titles: z.array(titleSchema) }));

/** A place on a tournament's podium. */
export type Title = z.infer<typeof titleSchema>;

/** Oldest first. */
export async function readTitles(store: Store, serverId: string, userId: string): Promise<Title[]> {
  const stored = titlesKind.read(store, { bucket: BUCKET, name: titlesName(serverId, userId) });
  return (await stored.catch(nullIfUnreadable('damaged', 'newer')))?.titles ?? [];
}

/** What makes its players' titles agree with a finished tournament's results. */
export async function titleAwards(store: Store, tournament: Tournament): Promise<Alongside> {
  const { id, rules, season, entrants } = tournament;
  const { serverId } = tournament.place;
  const places = new Map(titleHoldersOf(tournament).map(({ entrant, place }) => [entrant, place]));
  const players = entrants.flatMap(({ person }, entrant) =>
    person ? [{ userId: person.id, name: titlesName(serverId, person.id), place: places.get(entrant) }] : [],
  );
  const texts =
    players.length > 0
      ? await store.read(
          BUCKET,
          players.map(({ name }) => name),
        )
      : [];
  const writes = players.flatMap(({ userId, name, place }, index): Write[] => {
    const titles = titlesKind.decodeUnlessDamaged(texts[index], name)?.titles ?? [];
    const earlier = titles.findIndex((title) => title.id === id);
    if (titles[earlier]?.place === place) return [];
    const own = place ? [{ id, name: rules.name, season: rules.isLeague ? season : null, place }] : [];
    const updated = earlier < 0 ? [...titles, ...own] : titles.toSpliced(earlier, 1, ...own);
    return [
      titlesKind.put(name, { titles: updated.slice(-TITLES_KEPT) }),
      { op: 'rank', name: playerTitlesName(userId), member: serverId, score: 0 },
    ];
  });
  return { expected: players.map(({ name }, index) => ({ name, value: texts[index] ?? null })), writes };
}

/** Erases a person's titles on every server, and their own lists. */
export async function eraseTitles(store: Store, userId: string): Promise<void> {
  const serverIds = await readMembers(store, { bucket: BUCKET, name: playerTitlesName(userId) });
  const names = [
    ...serverIds.map((id) => titlesName(id, userId)),
    playerTitlesName(userId),
    playerTournamentsName(userId),
  ];
  await store.commit(
    BUCKET,
    [],
    names.map((name) => ({ op: 'remove', name })),
  );
}
