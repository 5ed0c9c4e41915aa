import { ordinal, rate, rating } from 'openskill';
import { z } from 'zod';
import type { Person } from '../../chat/request.js';
import { at } from '../../lists.js';
import type { Store, Write } from '../../store/store.js';
import { visibleName } from '../../text/user-text.js';
import { leaderboardKey, playerStandingsKey, standingKey } from '../storage/keys.js';
import { rank } from '../storage/rankings.js';
import { nullIfUnreadable, StoredKind } from '../storage/stored-kind.js';
import { type StartedTable, viewOf } from '../table.js';

const TABLES_REMEMBERED = 50;

const standingSchema = z.object({
  name: z.string(),
  played: z.int(),
  won: z.int(),
  rated: z.int(),
  mu: z.number(),
  sigma: z.number(),
  /** The latest tables counted, so that a result delivered twice counts once. */
  counted: z.array(z.string()),
});

const standingKind = new StoredKind(standingSchema);

/** One player's results at one game on one server. */
export type Standing = z.infer<typeof standingSchema>;

interface Finisher {
  readonly person: Person;
  readonly place: number;
  /** A cancelled game is a result only for those who had left it. */
  readonly counts: boolean;
  readonly won: boolean;
}

function finishersOf(table: StartedTable): Finisher[] {
  const finished = table.status === 'finished';
  const view = viewOf(table, null);
  const places = table.game.places(view);
  const last = table.players.length + 1;
  const leavers = table.play.departed
    .filter(({ forfeit }) => forfeit)
    .map(({ person }) => ({ person, place: last, counts: true, won: false }));
  const stayers = table.players.flatMap(({ person, vacated }, seat) =>
    person && !vacated
      ? { person, place: finished ? at(places, seat) : 1, counts: finished, won: view.winner === seat }
      : [],
  );
  return finished || leavers.length > 0 ? [...stayers, ...leavers] : [];
}

/** A rating as players see it: 1,000 at first, and always a cautious estimate of their skill. */
export function points(standing: Pick<Standing, 'mu' | 'sigma'>): number {
  return Math.round(1000 + 40 * ordinal(standing));
}

/** Records a closed table's result in one commit. Safe to repeat. */
export async function recordResult(store: Store, table: StartedTable): Promise<void> {
  const finishers = finishersOf(table);
  if (finishers.length === 0) return;
  const { serverId } = table.place;
  const leaders = leaderboardKey(serverId, table.game.id);
  const names = finishers.map(({ person }) => standingKey(serverId, table.game.id, person.id).name);
  const isRated = table.play.rated && finishers.length > 1;
  await Promise.all(
    finishers.map(({ person }) =>
      rank(store, playerStandingsKey(person.id), `${serverId}:${table.game.id}`, 0),
    ),
  );

  for (;;) {
    const texts = await store.read(leaders.bucket, names);
    const before = texts.map(
      (text, index) =>
        standingKind.decodeUnlessDamaged(text, at(names, index)) ?? {
          name: '',
          played: 0,
          won: 0,
          rated: 0,
          ...rating(),
          counted: [],
        },
    );
    const teams = before.map(({ mu, sigma }) => [{ mu, sigma }]);
    const skills = isRated ? rate(teams, { rank: finishers.map(({ place }) => place) }) : teams;
    const writes = finishers.flatMap(({ person, counts, won }, index): Write[] => {
      const old: Standing = at(before, index);
      if (old.counted.includes(table.id)) return [];
      const standing: Standing = {
        name: visibleName(person),
        played: old.played + Number(counts),
        won: old.won + Number(won),
        rated: old.rated + Number(isRated),
        ...at(at(skills, index), 0),
        counted: [...old.counted, table.id].slice(-TABLES_REMEMBERED),
      };
      const put = standingKind.put(at(names, index), standing);
      return isRated
        ? [put, { op: 'rank', name: leaders.name, member: person.id, score: -points(standing) }]
        : [put];
    });
    const expected = names.map((name, index) => ({ name, value: texts[index] ?? null }));
    if (await store.commit(leaders.bucket, expected, writes)) return;
  }
}

export function readStanding(store: Store, serverId: string, game: string, userId: string) {
  return standingKind
    .read(store, standingKey(serverId, game, userId))
    .catch(nullIfUnreadable('damaged', 'newer'));
}

/** Best first. */
export async function readLeaders(store: Store, serverId: string, game: string, count: number) {
  const leaders = await store.lowest(leaderboardKey(serverId, game), Number.MAX_SAFE_INTEGER, count);
  const standings = await Promise.all(
    leaders.map(async ({ member: userId }) => {
      const standing = await readStanding(store, serverId, game, userId);
      return standing && { ...standing, userId };
    }),
  );
  return standings.filter((standing) => standing !== null);
}
