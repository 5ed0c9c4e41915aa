import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { pick, seededChance, shuffled } from '../../../src/games/chance.js';
import { completePicks } from '../../../src/games/picks.js';
import { readRecord, replay } from '../../../src/games/record.js';
import { cardsInPlay } from '../../../src/games/voyage/cargo.js';
import { voyage } from '../../../src/games/voyage/index.js';
import { HEADINGS } from '../../../src/games/voyage/map/index.js';
import { range } from '../../../src/lists.js';
import { unwrap } from '../../../src/result.js';
import { sized } from '../../support/soak.js';
import { attempt, EVERY_TABLE, follow, map } from './sea.js';

const MOST_ACTIONS = 400;

/** Mostly sensible play, because ships that sail at random almost never reach a port. */
function someGame(options, seats, seed) {
  const chance = seededChance(seed);
  const picks = completePicks(
    voyage,
    options,
    range(seats).map(() => []),
    chance,
  );
  const positions = [voyage.setUp(options, picks, chance)];
  const steps = [];
  while (steps.length < MOST_ACTIONS) {
    const position = positions.at(-1);
    const view = voyage.view(position, position.turn);
    if (view.winner !== null) break;
    const [action] = chance.below(5)
      ? voyage.plan(view, 'easy', chance)
      : [pick(voyage.legalActions(view), chance)];
    steps.push(unwrap(voyage.apply(position, action, chance)));
    positions.push(steps.at(-1).position);
  }
  return { positions, steps, chance, seats };
}

const viaJson = (value) => JSON.parse(JSON.stringify(value));

describe.each(EVERY_TABLE)('in any game of %j', (options) => {
  const forAnyGame = (check, numRuns = sized(2, 6)) =>
    fc.assert(
      fc.property(fc.integer(voyage.seats(options)), fc.nat(), (seats, seed) => {
        check(someGame(options, seats, seed));
      }),
      { seed: 3, numRuns },
    );

  it('every position reads back as it was written, with every card in it once', () => {
    const everyCard = options.variant === 'cargo' ? map.cargoes.map(({ number }) => number).sort() : [];
    forAnyGame(({ positions, seats }) => {
      for (const position of positions) {
        expect(unwrap(voyage.readPosition(viaJson(voyage.writePosition(position)), options, seats))).toEqual(
          position,
        );
        expect([...position.deck, ...cardsInPlay(position)].sort()).toEqual(everyCard);
      }
    });
  });

  it('only the mover moves, along links, and earns what the events say', () => {
    forAnyGame(({ positions, steps }) => {
      for (const [index, { position, events, endsTurn }] of steps.entries()) {
        const { ships, turn } = positions[index];
        const track = events.find(({ type }) => type === 'sail')?.track ?? [ships[turn].at];
        const earned = events.reduce(
          (sum, event) => sum + (event.earned ?? Number(event.type === 'visit')),
          0,
        );
        expect(position.ships.toSpliced(turn, 1)).toEqual(ships.toSpliced(turn, 1));
        expect([track[0], track.at(-1)]).toEqual([ships[turn].at, position.ships[turn].at]);
        expect(track.slice(1).every((dot, step) => map.heading(track[step], dot))).toBe(true);
        expect(position.ships[turn].tokens).toBe(ships[turn].tokens + earned);
        const passes = endsTurn && voyage.view(position, null).winner === null;
        expect(position.turn).toBe(passes ? (turn + 1) % ships.length : turn);
      }
    });
  });

  it('the legal actions listed are exactly those accepted', () => {
    const pathsFrom = (dot, length) =>
      length === 0
        ? [[]]
        : [
            [],
            ...HEADINGS.filter((heading) => follow(dot, [heading])).flatMap((heading) =>
              pathsFrom(follow(dot, [heading]), length - 1).map((path) => [heading, ...path]),
            ),
          ];
    forAnyGame(
      ({ positions }) => {
        for (const position of positions.filter((_, index) => index % 5 === 1)) {
          const listed = voyage.legalActions(voyage.view(position, position.turn));
          const accepted = (action) => attempt(position, action).ok;
          const plain = ['draw', 'accept', 'refuse', 'roll'].map((name) => ({ do: name }));
          expect(listed.filter((action) => action.do !== 'sail')).toEqual(plain.filter(accepted));
          expect(listed.every(accepted)).toBe(true);

          // Every path there is, where the roll is short enough to try them all.
          const reach = (position.roll?.die ?? 0) + (position.roll?.wind ? 2 : 0);
          if (reach > 3) continue;
          const { at } = position.ships[position.turn];
          const ends = pathsFrom(at, reach + 1)
            .filter((path) => accepted({ do: 'sail', path }))
            .map((path) => follow(at, path));
          const listedEnds = listed
            .filter((action) => action.do === 'sail')
            .map(({ path }) => follow(at, path));
          expect(listedEnds.sort()).toEqual([...new Set(ends)].sort());
        }
      },
      sized(1, 3),
    );
  });

  it('the record replays to the same position with no chance at all', () => {
    const noChance = { below: () => expect.unreachable('An outcome of chance was not recorded') };
    forAnyGame(({ positions, steps, seats }) => {
      const written = viaJson({
        format: 1,
        game: 'voyage',
        options,
        players: range(seats).map(String),
        position: voyage.writePosition(positions[0]),
        actions: steps.map(({ action }) => action),
      });
      expect(replay(unwrap(readRecord(written, [voyage])), noChance).position).toEqual(positions.at(-1));
    });
  });

  it('neither a view nor a computer player’s choice changes when the deck is shuffled', () => {
    forAnyGame(
      ({ positions, chance }) => {
        for (const position of positions.filter((_, index) => index % 7 === 1)) {
          const views = [position, { ...position, deck: shuffled(position.deck, chance) }].map((each) =>
            voyage.view(each, each.turn),
          );
          expect(views[0]).toEqual(views[1]);
          const [one, two] = views.map((view) => voyage.plan(view, 'hard', seededChance(5)));
          expect(one).toEqual(two);
        }
      },
      sized(1, 2),
    );
  });
});
