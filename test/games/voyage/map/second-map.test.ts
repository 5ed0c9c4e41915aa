import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeAll, expect, test, vi } from 'vitest';
import { gameModule } from '../../../../commands/voyage/index.js';
import { render } from '../../../../renderer/render.js';
import { CHART_LAYOUTS } from '../../../../renderer/voyage/chart/layouts.js';
import { seededChance } from '../../../../src/games/chance.js';
import { playGame, strategyOf } from '../../../../src/games/simulate.js';
import { loadMap } from '../../../../src/games/voyage/map/index.js';
import { VARIANTS } from '../../../../src/games/voyage/view.js';
import { range } from '../../../../src/lists.js';
import { addLocales, LANGUAGES, translator } from '../../../../src/text/translate.js';
import { castOf } from '../../../renderer/scenes.js';

// Here map 2 is a copy of map 1, and map 1 cannot be loaded. So code that falls back to map 1 throws.
vi.mock('../../../../src/package-path.js', async (original) => {
  const { packagePath } = await original();
  const swapped = {
    '1.json': 'none',
    '1-chart.json': 'none',
    '2.json': '1.json',
    '2-chart.json': '1-chart.json',
  };
  return { packagePath: (...parts) => packagePath(...parts.map((part) => swapped[part] ?? part)) };
});

const { game, lobby, painter } = gameModule;
const t = translator('en');
const textContext = { t, names: ['Red', 'Blue'] };
const MAP_1_NAMES =
  /Round Africa|The Americas|Northeast Passage|Round the World|Vasco|Magellan|Columbus|Cook|Zheng|Leif|Polo|Drake/;

beforeAll(() => {
  Object.assign(CHART_LAYOUTS, { 1: undefined, 2: CHART_LAYOUTS[1] });
  const folder = mkdtempSync(join(tmpdir(), 'portolan-locales-'));
  const messages = ['route', 'expedition'].flatMap((kind) =>
    range(8).map((index) => `voyage-map-2-${kind}-${index} = Second ${kind} ${index}\n`),
  );
  for (const language of LANGUAGES) {
    mkdirSync(join(folder, language));
    writeFileSync(join(folder, language, 'map-2.ftl'), messages.join(''));
  }
  addLocales(folder);
  return () => rmSync(folder, { recursive: true });
});

/** A page's text, and the alt text of each of its pictures. */
const textsOf = ({ text, pictures }) => [
  text,
  ...pictures.map((picture) => render(painter, picture, castOf(2)).alt),
];

test('map 1 is out of reach in this file', () => {
  expect(() => loadMap(1)).toThrow('damaged');
});

test.each(VARIANTS)('the lobby of %s uses the map of its table', (variant) => {
  const options = { variant, map: 2 };
  const picks = [];
  for (let choice = game.choice(options, picks, []); choice; choice = game.choice(options, picks, [])) {
    const [value] = choice.open;
    const { label } = lobby.option(choice, value, options, t);
    expect(lobby.find(choice, label, options, t)).toEqual({ ok: true, value });
    expect(lobby.search(choice, label, options)[0]).toBe(value);
    const prompt = textsOf(lobby.prompt(choice, options, picks, t));
    picks.push(value);
    expect([label, ...prompt, lobby.describe(options, picks, t)].join()).not.toMatch(MAP_1_NAMES);
  }
  expect(picks).not.toEqual([]);
});

test.each(VARIANTS)('a game of %s is played, told and drawn on the map of its table', (variant) => {
  const options = { variant, map: 2 };
  const { steps, end } = playGame(game, options, [strategyOf(game, 'normal'), strategyOf(game, 'hard')], 1);
  const events = steps.flatMap((step) => step.events);
  const views = steps.slice(0, -1).map(({ position }) => game.view(position, position.turn));
  const hint = (view) => gameModule.hint(view, game.plan(view, 'hard', seededChance(1)), textContext);
  const pages = [hint(views[9]), gameModule.hand(views[9], textContext), ...gameModule.lessons(options, t)];
  const texts = [
    gameModule.narrate(events, options, textContext),
    gameModule.summarise(events, options, textContext),
    ...views.flatMap((view) => [gameModule.panel(view, { draft: null }, textContext).text, hint(view).text]),
    ...pages.flatMap(textsOf),
  ];
  expect(end).toMatchObject({ map: 2, winner: expect.any(Number) });
  expect(texts.join()).not.toMatch(MAP_1_NAMES);
});
