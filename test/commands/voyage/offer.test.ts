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

it('an offer is quoted as orders to a port will sail it, and also without them', () => {
  const free = length('sydney', 'singapore', 'hamburg', 'tromso') - length('sydney', 'tromso');
  const bound = length('maputo', 'singapore', 'hamburg');
  expect(textAt('sydney')).toMatch(new RegExp(`Detour: ${free} dots?.*carried first`));
  expect(textAt('sydney', { order })).toMatch(
    new RegExp(
      `Detour: ${bound} dots.*carried last\\.\\n.*go to Tromsø first.*Detour: ${free} dots?.*carried first`,
    ),
  );
});

it('near the goal, an offer says which cargo wins', () => {
  expect(textAt('sydney', { tokens: 9 })).toContain('A shorter way to win');
  expect(textAt('hamburg', { tokens: 8 })).toContain('would not be carried');
});

it.each(LANGUAGES)('every kind of offer is complete in %s', (language) => {
  for (const tokens of [4, 8, 9]) expect(textAt('sydney', { tokens, order, language })).not.toMatch(/[{}]/);
});
