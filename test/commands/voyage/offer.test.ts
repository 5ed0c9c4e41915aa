import { expect, it } from 'vitest';
import { offerText } from '../../../commands/voyage/offer.js';
import { voyage } from '../../../src/games/voyage/index.js';
import { LANGUAGES, translator } from '../../../src/text/translate.js';
import { cargoGame, dotOf, map } from '../../games/voyage/sea.js';
import { withPlainSpaces } from '../../support/choose-move.js';

const length = (...ports) =>
  ports.slice(1).reduce((sum, port, index) => sum + map.distance(dotOf(ports[index]), dotOf(port)), 0);

// Card 7 goes from Tromsø to Maputo, and card 11 from Singapore to Hamburg.
function textAt(port, { card = 7, offer = 11, tokens = 4, order = null, language = 'en' } = {}) {
  const position = cargoGame(
    { at: dotOf(port), mandatory: { card }, tokens, mandatoryDelivered: 2 },
    { offer },
  );
  return withPlainSpaces(offerText(voyage.view(position, 0), offer, order, translator(language)));
}

const order = { to: 'tromso', errand: true };

it('an offer gives its detour in both orders, and what standing orders would do', () => {
  const first = length('sydney', 'singapore', 'hamburg', 'tromso') - length('sydney', 'tromso');
  const last = length('maputo', 'singapore', 'hamburg');
  const [, detours, orders, ...more] = textAt('sydney', { order: {} }).split('\n');
  expect(detours).toMatch(
    new RegExp(`^Detour: ..${first} dots?.. if it goes first; ..${last} dots.. if it goes last.$`),
  );
  expect([orders, more]).toEqual(['-# Your orders would carry it first. **Route** changes that.', []]);
  expect(textAt('hamburg', { order: {} })).toContain('would carry it last');
  expect(textAt('hamburg')).not.toContain('orders');
  expect(textAt('sydney', { order })).toContain(
    `By way of Tromsø, as ordered: **${last} dots** if it goes last.`,
  );
});

it('near the goal, a detour counts only as far as the win', () => {
  const saved = length('sydney', 'tromso', 'maputo') - length('sydney', 'singapore', 'hamburg');
  expect(textAt('sydney', { tokens: 9 })).toContain(`**${saved} dots fewer** to your win if it goes first`);
  expect(textAt('hamburg', { tokens: 8 })).toContain('none if it goes last, as you win before it');
});

it.each(LANGUAGES)('every kind of offer is complete in %s', (language) => {
  for (const tokens of [4, 8, 9]) expect(textAt('sydney', { tokens, order, language })).not.toMatch(/[{}]/);
});
