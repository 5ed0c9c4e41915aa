import fc from 'fast-check';
import { expect, it } from 'vitest';
import { seededChance } from '../../../src/games/chance.js';
import { voyage } from '../../../src/games/voyage/index.js';
import { detourUnderOrders } from '../../../src/games/voyage/navigation/detour.js';
import { nextStop } from '../../../src/games/voyage/navigation/stops.js';
import { sized } from '../../support/soak.js';
import { cargoGame, dotOf, IDLE_CARD, map, play } from './sea.js';

/**
 * Follows the order, and then default orders, until the cargoes of `start` are delivered or the game is won. Gives
 * what was delivered, and the length of the shortest way through the ports at which the ship called.
 */
function sail(start, firstOrder, seed, plan) {
  const chance = seededChance(seed);
  const delivered = [];
  let [position, order, from, dots] = [start, firstOrder, start.ships[0].at, 0];
  for (let actions = 0; actions < 2000; actions++) {
    const view = voyage.view(position, 0, plan);
    const ship = position.ships[0];
    if (view.winner !== null || (!ship.mandatory && !ship.optional && ship.at === from && !order.to))
      return { delivered, dots };
    const { action } = voyage.followOrder(view, order);
    const step = action && voyage.apply(position, action, chance).value;
    const events = step?.events ?? [];
    // With no cards left, no new cargo changes the plan.
    position = { ...(step?.position ?? position), turn: 0, discards: [] };
    delivered.push(...events.filter(({ type }) => type === 'unload').map(({ card }) => card));
    if (!action) order = {};
    if (action && !events.some(({ type }) => type === 'load' || type === 'unload')) continue;
    dots += map.distance(from, position.ships[0].at);
    from = position.ships[0].at;
  }
  throw new Error('The ship never arrived');
}

const cards = map.cargoes.filter(({ number }) => number !== IDLE_CARD);
/** From a dead end, the rules can force a ship into a port that it would rather pass. */
const openDots = map.dots.filter(({ next }) => Object.keys(next).length > 1);
const situation = fc
  .record({
    held: fc.constantFrom(...cards),
    offer: fc.constantFrom(...cards),
    dot: fc.constantFrom(...openDots.map(({ id }) => id)),
    liesInPort: fc.constantFrom(false, false, false, true),
    course: fc.constantFrom('none', 'errand', 'elsewhere'),
    port: fc.constantFrom(...map.ports.map(({ id }) => id)),
    tokens: fc.constantFrom(4, 4, 7, 8, 9),
    wind: fc.boolean(),
    first: fc.constantFrom(null, 'held', 'offer'),
    seed: fc.nat(),
  })
  .map((drawn) => ({ ...drawn, at: drawn.liesInPort ? dotOf(drawn.offer.from) : drawn.dot }))
  .filter(({ held, offer, at, port }) => held !== offer && at !== dotOf(held.from) && at !== dotOf(port));

it('an offer that orders take is carried in the quoted order, for the quoted detour', () => {
  const property = fc.property(situation, ({ held, offer, at, course, port, tokens, wind, first, seed }) => {
    const plan = first ? [String({ held, offer }[first].number)] : [];
    const ship = { at, tokens, mandatoryDelivered: 2, mandatory: { card: held.number } };
    const offered = { ...cargoGame(ship, { offer: offer.number }, { wind }), deck: [], discards: [] };
    const way = { none: {}, errand: { to: held.from, errand: true }, elsewhere: { to: port } }[course];
    const view = voyage.view(offered, 0, plan);
    const quote = detourUnderOrders(view, offer.number, way);
    const taking = (detour) => ({ ...way, offers: { detour, take: true } });
    const answerWith = (detour) => voyage.followOrder(view, taking(detour)).action.do;
    expect([answerWith(quote.dots - 1), answerWith(quote.dots)]).toEqual([
      'refuse',
      quote.carried === 'never' ? 'refuse' : 'accept',
    ]);

    const answered = (answer) =>
      sail(offered, { ...way, answer: { card: offer.number, at, do: answer } }, seed, plan);
    const [accepted, refused] = [answered('accept'), answered('refuse')];
    expect(['first', 'last'][accepted.delivered.indexOf(offer.number)] ?? 'never').toBe(quote.carried);
    // A ship that is sent elsewhere with the cargo aboard may happen to end a move where it can unload.
    if (course === 'elsewhere' && at === dotOf(offer.from))
      expect(accepted.dots - refused.dots).toBeLessThanOrEqual(quote.dots);
    else expect(accepted.dots - refused.dots).toBe(quote.dots);
  });
  fc.assert(property, { seed: 1, numRuns: sized(50, 200) });
});

it('a ship under orders is not blown to where it would carry the other cargo first', () => {
  const ship = { at: '42-29', mandatory: { card: 2 }, optional: { card: 52 } };
  const rolled = cargoGame(ship, { roll: { die: 6, wind: 'W' } }, { wind: true });
  const { action } = voyage.followOrder(voyage.view(rolled, 0), {});
  expect(nextStop(rolled, play(rolled, action).ship, [])).toBe(nextStop(rolled, rolled.ships[0], []));
});
