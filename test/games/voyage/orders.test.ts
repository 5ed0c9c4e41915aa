import { describe, expect, it } from 'vitest';
import { playGame } from '../../../src/games/simulate.js';
import { voyage } from '../../../src/games/voyage/index.js';
import { detoursOf, detourUnderOrders } from '../../../src/games/voyage/navigation/detour.js';
import { cargoGame, dotOf, EVERY_TABLE, expedition, OPEN_SEA, offPort, play, SPARE_CARDS } from './sea.js';

const next = (position, order) => voyage.followOrder(voyage.view(position, 0), order);
const trader = { at: OPEN_SEA, mandatory: { card: 7 } };

it.each(EVERY_TABLE)('an order with no port sails %j to the win', (options) => {
  const under = (order) => (view) => [voyage.followOrder(view, order).action];
  const { end } = playGame(voyage, options, [under({}), under({ offers: { detour: 15, take: true } })], 4);
  expect(end.winner).not.toBeNull();
});

describe('an order for a port', () => {
  it('rolls and sails until the ship is there', () => {
    let position = expedition({ at: offPort('maputo', 9) });
    const order = { to: 'maputo' };
    for (let actions = 0; actions < 18 && next(position, order).action; actions++) {
      position = play(position, next(position, order).action).position;
    }
    expect(position.ships[0].at).toBe(dotOf('maputo'));
    expect(next(position, order).lapse.code).toBe('voyage-lapse-arrived');
  });

  it('ends when the ship no longer needs the port, unless it never did', () => {
    const full = cargoGame({ ...trader, optional: { card: 11, loaded: true } });
    expect(next(full, { to: 'tromso', errand: true }).lapse.code).toBe('voyage-lapse-needless');
    expect(next(full, { to: 'tromso' })).toEqual({ action: { do: 'roll' } });
  });
});

describe('an order in cargo', () => {
  const start = cargoGame(trader, { deck: [11] });
  const offered = play(start, { do: 'draw' }).position;
  const detour = detourUnderOrders(voyage.view(offered, 0), 11, {}).dots;

  it('draws the mandatory card even when it skips offers', () => {
    expect(next(cargoGame({ at: OPEN_SEA }, { deck: [7] }), { offers: 'skip' }).action).toEqual({
      do: 'draw',
    });
    expect(next(start, { offers: 'skip' }).action).toEqual({ do: 'roll' });
    expect(next(start, { offers: { detour, take: false } }).action).toEqual({ do: 'draw' });
  });

  it('refuses an offer beyond the detour, and takes or asks about one within it', () => {
    expect(next(offered, { offers: { detour: detour - 1, take: true } }).action).toEqual({ do: 'refuse' });
    expect(next(offered, { offers: { detour, take: true } }).action).toEqual({ do: 'accept' });
    expect(next(offered, { offers: { detour, take: false } }).lapse.code).toBe('voyage-lapse-offer');
  });

  it('asks if either order of delivery is within the limit', () => {
    const least = Math.min(...detoursOf(start, start.ships[0], 11).map(({ dots }) => dots));
    expect(next(offered, { offers: { detour: least, take: false } }).wait).toBe(true);
    expect(next(offered, { offers: { detour: least - 1, take: false } }).action).toEqual({ do: 'refuse' });
  });

  it('with no limit, takes or asks about every card', () => {
    for (const offer of SPARE_CARDS) {
      const position = cargoGame(trader, { offer });
      expect(next(position, { offers: { take: true } }).action).toEqual({ do: 'accept' });
      expect(next(position, { offers: { take: false } }).wait).toBe(true);
    }
  });

  it('gives its answer only to the offer that it was given for', () => {
    const order = (card, at) => ({ offers: { detour, take: false }, answer: { card, at, do: 'accept' } });
    expect(next(offered, order(11, OPEN_SEA)).action).toEqual({ do: 'accept' });
    expect(next(offered, order(11, dotOf('odesa')))).toHaveProperty('lapse');
    expect(next(offered, order(12, OPEN_SEA))).toHaveProperty('lapse');
  });

  it('ends when there is nowhere to sail', () => {
    expect(next(cargoGame({ at: OPEN_SEA }, { roll: { die: 3 } }), {}).lapse.code).toBe('voyage-lapse-idle');
  });
});
