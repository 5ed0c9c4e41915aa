import { describe, expect, test } from 'vitest';
import { complete } from '../../src/playground/completion.js';
import { arrange, duel } from '../support/app/cartagena-play.js';
import { openTestApp } from '../support/app/test-app.js';

/** Gives the suggestions, having checked them as Discord and the playground show them. */
async function suggested(player, words, focused, language) {
  const found = await player.suggest(words, focused, { [focused]: '' });
  const [command, subcommand] = words.split(' ');
  const description = { [language]: '' };
  const options = [{ name: focused, type: 'string', autocomplete: true, description }];
  const { items } = await complete(`/${words} ${focused}:`, {
    slashCommands: [{ name: `/${words}`, command, subcommand, description, options }],
    people: [],
    language,
    suggest: async () => found,
  });
  expect(found.length).toBeGreaterThan(0);
  expect(items.map(({ label }) => label)).toEqual(found.map(({ name }) => name));
  for (const { label, detail } of items)
    expect(`${label} ${detail}`.replace('UTC', '')).not.toMatch(/[a-z]/i);
  return found;
}

describe.each(['uk', 'ru'])(
  'a suggestion in %s has no English, and its whole label is understood',
  (locale) => {
    test('for a time zone', async () => {
      const player = openTestApp().person('Host', { locale });
      const { name, value } = (await suggested(player, 'game settings', 'time-zone', locale)).at(-1);
      expect((await player.run('game settings', { 'time-zone': name })).text).toContain(value);
    });

    test.each([
      ['race', 1],
      ['expedition', 2],
      ['cargo', 1],
    ])('for the choices and ports of %s', async (variant, choices) => {
      const app = openTestApp();
      const player = app.person('Host', { locale });
      await player.run('voyage new', { variant });
      const picks = [];
      for (let made = 0; made < choices; made++) {
        const { name, value } = (await suggested(player, 'voyage choose', 'option', locale)).at(-1);
        await player.run('voyage choose', { option: name });
        picks.push(value);
      }
      expect((await app.table()).players[0].picks).toEqual(picks);
      if (variant === 'race') return;
      await player.run('game add-bot');
      await player.run('game start');
      await player.run('voyage roll');
      await suggested(player, 'voyage sail', 'to', locale);
      const { name } = (await suggested(player, 'voyage course', 'to', locale)).at(-1);
      expect((await player.run('voyage course', { to: name })).text).toContain(
        name.split(' · ')[0].replace('⚓ ', ''),
      );
    });

    test('for a card and a space', async () => {
      const { app, first } = await duel();
      await arrange(app, {
        hands: [['key'], []],
        pirates: [
          [0, 0, 0, 0, 9, 37],
          [0, 0, 0, 0, 0, 8],
        ],
      });
      const player = first.in({ locale });
      await suggested(player, 'cartagena back', 'from', locale);
      const [card] = await suggested(player, 'cartagena forward', 'card', locale);
      const [from] = await suggested(player, 'cartagena forward', 'from', locale);
      await player.run('cartagena forward', { card: card.name, from: from.name });
      expect((await app.mover()).view.pirates[0]).toContain(3);
    });
  },
);

test.each([
  ['forward', 'cell', [0]],
  ['forward', 'Кам', [0]],
  ['back', 'boat', [37]],
  ['back', 'човен', [37]],
  ['back', 'лод', [37]],
  ['back', 'шлюп', [37]],
  ['back', '9', [9]],
  ['back', 'cell', []],
])('`/cartagena %s from:%s` finds %j', async (verb, from, spaces) => {
  const { app, first } = await duel();
  await arrange(app, {
    hands: [['key'], []],
    pirates: [
      [0, 0, 0, 0, 9, 37],
      [0, 0, 0, 0, 0, 8],
    ],
  });
  expect((await first.suggest(`cartagena ${verb}`, 'from', { from })).map(({ value }) => value)).toEqual(
    spaces,
  );
});
