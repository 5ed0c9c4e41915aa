import { z } from 'zod';
import type { Person } from '../chat/request.js';
import { at, chunks } from '../lists.js';
import { bannedAmong } from '../servers/bans.js';
import { rank, readMembers } from '../store/rankings.js';
import type { Store, Write } from '../store/store.js';
import { migration, nullIfUnreadable, StoredKind } from '../store/stored-kind.js';
import { RATED_GAMES_FOR_LEADERBOARD } from '../tables/limits.js';
import { type Finisher, finishersOf } from '../tables/results.js';
import type { StartedTable } from '../tables/table.js';
import { visibleName } from '../text/user-text.js';
import { leaderboardKey, playerStandingsKey, standingKey } from './keys.js';
import { ratingHistorySchema, withChange } from './rating-history.js';
import { firstSkill, points, type Skill, skillsAfter } from './skill.js';

const TABLES_REMEMBERED = 50;
const STANDINGS_AT_ONCE = 20;

const changeSchema = z.object({ tableId: z.string(), from: z.int(), to: z.int() });

const standingSchema = z.object({
  name: z.string(),
  played: z.int(),
  won: z.int(),
  rated: z.int(),
  mu: z.number(),
  sigma: z.number(),
  /** The latest tables counted, so that a result delivered twice counts once. */
  counted: z.array(z.string()),
  /** What the latest rated games did to the rating, in points. */
  changes: z.array(changeSchema).default(() => []),
  /** Null until their first rated game since histories are kept. */
  history: ratingHistorySchema.nullable().default(null),
});

/** Format 1 could rate a game that it did not count as played. Such games earn no place on the leaderboard, but the rating stays in view. */
const fromFormat1 = migration(z.looseObject({ played: z.int(), rated: z.int() }), (old) => ({
  ...old,
  rated: Math.min(old.rated, Math.max(old.played, 1)),
}));

const standingKind = new StoredKind(standingSchema, [fromFormat1]);

/** One player's results at one game on one server. */
export type Standing = z.infer<typeof standingSchema>;
export type RatingChange = z.infer<typeof changeSchema>;

const newcomer = (): Standing => ({
  name: '',
  played: 0,
  won: 0,
  rated: 0,
  ...firstSkill(),
  counted: [],
  changes: [],
  history: null,
});

export function gamesToLeaderboard({ rated }: Standing): number {
  return Math.max(0, RATED_GAMES_FOR_LEADERBOARD - rated);
}

/** `skill` is null if the game is not rated. */
function afterGame(
  old: Standing,
  { id: tableId, changedAt }: StartedTable,
  person: Person,
  { result }: Finisher,
  skill: Skill | null,
): Standing {
  const counted = {
    ...old,
    name: visibleName(person),
    played: old.played + 1,
    won: old.won + Number(result === 'won'),
    counted: [...old.counted, tableId].slice(-TABLES_REMEMBERED),
  };
  if (!skill) return counted;
  // Any game makes the estimate less cautious, which could otherwise reward leaving.
  const { mu, sigma } = result === 'left' && points(skill) > points(old) ? old : skill;
  const change = { tableId, from: points(old), to: points({ mu, sigma }) };
  return {
    ...counted,
    mu,
    sigma,
    rated: old.rated + 1,
    changes: [...old.changes, change].slice(-TABLES_REMEMBERED),
    history: withChange(old.history, change, changedAt),
  };
}

/** Records a closed table's result in one commit. Safe to repeat. A rival whose data is erased counts as a newcomer. */
export async function recordResult(store: Store, table: StartedTable): Promise<void> {
  const finishers = finishersOf(table);
  const people = finishers.flatMap(({ person }) => person ?? []);
  const counted = finishers.flatMap(({ person, result }) => (person && result !== 'none' ? [person] : []));
  const { serverId } = table.place;
  // Results are kept for each server, so a game in a DM has none.
  if (counted.length === 0 || serverId === null) return;
  const leaders = leaderboardKey(serverId, table.game.id);
  const nameOf = ({ id }: Person) => standingKey(serverId, table.game.id, id).name;
  await Promise.all(
    counted.map(({ id }) => rank(store, playerStandingsKey(id), `${serverId}:${table.game.id}`, 0)),
  );

  for (;;) {
    const texts = await store.read(leaders.bucket, people.map(nameOf));
    const before = finishers.map(
      ({ person }) =>
        (person && standingKind.decodeUnlessDamaged(texts[people.indexOf(person)], nameOf(person))) ??
        newcomer(),
    );
    if (before.some((standing) => standing.counted.includes(table.id))) return;
    const isRated = table.play.rated && finishers.length > 1;
    const skills = isRated
      ? skillsAfter(
          before,
          finishers.map(({ place }) => place),
        )
      : [];
    const writes = finishers.flatMap((finisher, index): Write[] => {
      const { person } = finisher;
      if (!person || !counted.includes(person)) return [];
      const standing = afterGame(at(before, index), table, person, finisher, skills[index] ?? null);
      const put = standingKind.put(nameOf(person), standing);
      return isRated
        ? [put, { op: 'rank', name: leaders.name, member: person.id, score: -points(standing) }]
        : [put];
    });
    const expected = people.map((person, index) => ({ name: nameOf(person), value: texts[index] ?? null }));
    if (await store.commit(leaders.bucket, expected, writes)) return;
  }
}

export function readStanding(store: Store, serverId: string, game: string, userId: string) {
  return standingKind
    .read(store, standingKey(serverId, game, userId))
    .catch(nullIfUnreadable('damaged', 'newer'));
}

/** By user id: what a closed table's recorded result did to each rating. */
export async function readRatingChanges(
  store: Store,
  table: StartedTable,
): Promise<Map<string, RatingChange>> {
  const { serverId } = table.place;
  if (!table.play.rated || serverId === null) return new Map();
  const people = finishersOf(table).flatMap(({ person }) => person ?? []);
  const changes = people.map(async ({ id }) => {
    const standing = await readStanding(store, serverId, table.game.id, id);
    return (standing?.changes ?? []).flatMap((change) =>
      change.tableId === table.id ? [[id, change] as const] : [],
    );
  });
  return new Map((await Promise.all(changes)).flat());
}

/** Best first. The ranking holds everyone who has a rating, so this leaves out the banned and those with too few games. */
export async function readLeaders(store: Store, serverId: string, game: string, count: number) {
  const leaders: (Standing & { userId: string })[] = [];
  for (const ids of chunks(await readMembers(store, leaderboardKey(serverId, game)), STANDINGS_AT_ONCE)) {
    const standings = await Promise.all(ids.map((id) => readStanding(store, serverId, game, id)));
    const banned = await bannedAmong(store, serverId, ids);
    for (const [index, standing] of standings.entries())
      if (standing && gamesToLeaderboard(standing) === 0 && !banned.has(at(ids, index)))
        leaders.push({ ...standing, userId: at(ids, index) });
    if (leaders.length >= count) break;
  }
  return leaders.slice(0, count);
}
