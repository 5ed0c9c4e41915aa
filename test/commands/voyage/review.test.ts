import { expect, it } from 'vitest';
import { runTask } from '../../../commands/tasks/tasks.js';
import { gameModule } from '../../../commands/voyage/index.js';
import { LANGUAGES } from '../../../src/text/translate.js';
import { dotOf, map, OPEN_SEA, sailingActions } from '../../games/voyage/sea.js';
import { openTestApp } from '../../support/app/test-app.js';

const TOUR = map.expeditions[3].ports;
const nameOf = (port) => map.port(port).name;

function reviewOf(options, position, actions, language = 'en') {
  const names = ['Blue', 'Red'];
  const record = { format: 1, game: 'voyage', options, players: names, position, actions };
  return runTask('review', gameModule, { record, seat: 0, ownTurns: [], language, names });
}

/** The first ship visits these ports, while the second goes to and fro. */
function expeditionReview(ports, language = 'en') {
  const turns = ports.slice(1).flatMap((port, index) => sailingActions(dotOf(ports[index]), port));
  const idle = [
    { do: 'roll', die: 2 },
    { do: 'sail', path: ['N', 'S'] },
  ];
  const actions = turns.flatMap((action, index) =>
    action.do === 'sail' && index < turns.length - 1 ? [action, ...idle] : action,
  );
  const ships = [
    { card: 3, at: dotOf(ports[0]), visited: [ports[0]] },
    { card: 0, at: OPEN_SEA, visited: [map.expeditions[0].ports[0]] },
  ];
  return reviewOf({ variant: 'expedition' }, { ships }, actions, language);
}

it('sets each player’s route beside the best tour from their starting port', () => {
  const [, own, rival] = expeditionReview(TOUR);
  expect(own.text).toContain('Blue · 14 of 14 tokens · 🎲 mean 6\nThis order of ports lost no time');
  expect(rival.text).toBe('Red · 1 of 14 tokens · 🎲 mean 2\nThe ship reached no second port.');
  expect(rival.pictures[0].figure.best.toSorted()).toEqual(map.expeditions[0].ports.toSorted());
});

it('names the leg that cost the most', () => {
  const stray = [...TOUR.slice(0, 12), TOUR[13], TOUR[12]];
  const [, own] = expeditionReview(stray);
  expect(own.text).toMatch(/lost about \d+ turns? to/);
  expect(own.text).toContain('The costliest leg was Los Angeles → Kodiak, where Vancouver was better.');
  expect(own.text).toContain(`Your route: ${stray.map(nameOf).join(', ')}.`);
  for (const language of LANGUAGES) expect(expeditionReview(stray, language)[1].text).not.toMatch(/[{}]/);
});

it('tells a race’s luck with the die and the wind', () => {
  const ships = [0, 1].map((route) => ({ route, at: dotOf('odesa') }));
  const rolls = [
    { do: 'roll', die: 1, wind: 'N' },
    { do: 'roll', die: 1, wind: 'S' },
  ];
  const [{ text }] = reviewOf({ variant: 'wind' }, { ships }, rolls);
  expect(text.split('\n').slice(2)).toEqual([
    expect.stringMatching(/^Blue · .* · 🎲 mean 1 · the wind gave 2 dots$/),
    expect.stringMatching(/^Red · .* · 🎲 mean 1 · the wind took 1 dot$/),
  ]);
});

it.each([
  [
    'refuse',
    0,
    [
      expect.stringMatching(
        /^..Turn 1:.. refused chemicals \(Singapore → Hamburg\)\. Accepting would have saved about \d+ turn/,
      ),
    ],
  ],
  ['accept', 1, []],
])('judges the answer "%s" to an offer that lies on the way', (answer, sound, told) => {
  const ships = [{ at: dotOf('jakarta'), mandatory: { card: 7 } }, { at: OPEN_SEA }];
  const [, count, ...offers] = reviewOf({ variant: 'cargo' }, { ships, deck: [11] }, [
    { do: 'draw' },
    { do: answer },
  ]);
  expect(count.text).toContain(`answered well: ${sound} of 1`);
  expect(offers.map(({ text }) => text)).toEqual(told);
});

it('is one press from the result of a game of six, with a picture for each', async () => {
  const app = openTestApp();
  const people = [...'ABCDEF'].map((letter) => app.person(letter.repeat(32), { locale: 'ru' }));
  await app.begin('voyage', { variant: 'expedition', goal: 3 }, people);
  for (const person of people) await person.run('voyage course');
  const result = app.messages().findLast(({ text }) => text.includes('🏆'));
  const reply = await people[0].press(result, 'Разбор');
  expect([reply.files.length, reply.text.match(/в среднем/g).length]).toEqual([6, 6]);
});
