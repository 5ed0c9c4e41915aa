import { describe, expect, test } from 'vitest';
import { render } from '../../../renderer/render.js';
import { seatColour } from '../../../renderer/seat-marks.js';
import { WIND } from '../../../renderer/voyage/colours.js';
import { voyagePainter } from '../../../renderer/voyage/index.js';
import { voyage } from '../../../src/games/voyage/index.js';
import { loadMap, portName } from '../../../src/games/voyage/map/index.js';
import { portsToVisit } from '../../../src/games/voyage/ports.js';
import { shipAt } from '../../../src/games/voyage/view.js';
import { range } from '../../../src/lists.js';
import { LANGUAGES, translator } from '../../../src/text/translate.js';
import { copyOf, decodePng, lossBetween } from '../pixels.js';
import { castOf, playScenes } from '../scenes.js';
import { clashes, colourCounter, withTexts } from './drawn-texts.js';

const map = loadMap(1);
const draw = (scene, cast = castOf(scene.view.ships.length)) =>
  withTexts(() => voyagePainter.board(scene, cast));
const wordsOf = (picture) => picture.texts.map(({ text }) => text);
const gameOf = (variant, seats) => playScenes(voyage, { variant, map: 1 }, seats, seats);

const WORLD = { left: 20, right: 1060, top: 20, bottom: 640 };
const CLOSE_UP = { left: 20, right: 618, top: 732, bottom: 1330 };
const columns = (first, last) => ({ ...WORLD, left: 20 + first * 20, right: 40 + last * 20 });

const [opening] = gameOf('cargo', 2);
/** A cargo game in which nobody has a card yet, so that a seat's colour is only its ship and track. */
const bare = (dots, changes = {}) => ({ ...opening.view, ships: dots.map(shipAt), ...changes });
const sail = (seat, from, to) => ({ type: 'sail', seat, die: 6, shift: 0, track: map.track(from, to) });

describe('whole games', { timeout: 120_000 }, () => {
  test.each([
    ['race', 2],
    ['wind', 4],
    ['expedition', 2],
    ['expedition', 6],
    ['cargo', 4],
    ['cargo', 6],
  ])('%s for %i: no labels overlap, and the mover’s ports are named', (variant, seats) => {
    const scenes = gameOf(variant, seats);
    for (const step of range(18)) {
      const scene = scenes[Math.round((step * (scenes.length - 1)) / 17)];
      const { view } = scene;
      const language = LANGUAGES[step % LANGUAGES.length];
      const players = range(seats).map((seat) => ({ name: `${seat}${'Щ'.repeat(31)}` }));
      const picture = draw(scene, { language, players });
      expect(clashes(picture)).toEqual([]);
      expect(picture.alt.length).toBeLessThanOrEqual(1024);
      for (const seat of range(seats)) expect(picture.alt).toMatch(new RegExp(`${seat}Щ+…: `));
      const onWorld = picture.texts.filter(({ bottom }) => bottom < WORLD.bottom).map(({ text }) => text);
      for (const port of view.winner === null ? portsToVisit(view, view.ships[view.turn]) : []) {
        expect(onWorld).toContain(translator(language)(portName(port)));
      }
    }
  });

  test('the longest names of goods and ports are never cut short', () => {
    for (const [index, language] of LANGUAGES.entries()) {
      const t = translator(language);
      const length = ({ from, to }) => t(portName(from)).length + t(portName(to)).length;
      const cards = map.cargoes
        .toSorted((one, other) => length(other) - length(one))
        .map(({ number }) => number);
      const ships = range(4).map((seat) => ({
        ...shipAt(map.ports[seat].dot),
        mandatory: { card: cards[seat], loaded: false },
        optional: { card: cards[seat + 4], loaded: false },
      }));
      const picture = draw(
        { view: { ...opening.view, ships, offer: cards[index] }, events: [] },
        castOf(4, language),
      );
      expect(wordsOf(picture).filter((text) => text.includes('…'))).toEqual([]);
      expect(clashes(picture)).toEqual([]);
    }
  });

  test('the busiest picture is a PNG of at most 400 KB with no visible loss', () => {
    const scenes = gameOf('expedition', 6);
    const scene = { view: scenes[6].view, events: scenes.flatMap(({ events }) => events) };
    const { data } = render(voyagePainter, { scene }, castOf(6));
    const decoded = decodePng(data);
    expect([decoded.width, decoded.height]).toEqual([1080, 1350]);
    expect(data.length).toBeLessThanOrEqual(400_000);
    expect(lossBetween(decoded, copyOf(voyagePainter.board(scene, castOf(6)).canvas)).psnr).toBeGreaterThan(
      36,
    );
  });

  test('a picture does not depend on those drawn before it', () => {
    const scene = gameOf('wind', 3)[20];
    const first = render(voyagePainter, { scene }, castOf(3));
    render(voyagePainter, { figure: { kind: 'routes', map: 1, taken: [3] } }, castOf(0, 'uk'));
    expect(Buffer.compare(render(voyagePainter, { scene }, castOf(3)).data, first.data)).toBe(0);
  });
});

describe('ships and tracks', { timeout: 60_000 }, () => {
  test.each([map.port('hamburg').dot, '0-29', '51-0'])('six ships on dot %s are all seen in full', (dot) => {
    const alone = colourCounter(
      draw({
        view: bare(
          range(6).map((seat) => `${2 * seat}-26`),
          { turn: 3 },
        ),
        events: [],
      }).canvas,
    );
    const together = colourCounter(draw({ view: bare(range(6).map(() => dot)), events: [] }).canvas);
    for (const colour of range(6).map(seatColour)) {
      const whole = alone(colour, WORLD);
      expect(whole).toBeGreaterThan(100);
      for (const chart of [WORLD, CLOSE_UP]) expect(together(colour, chart)).toBeGreaterThan(0.9 * whole);
    }
  });

  test('a track across the edge leaves at one side and comes in at the other', () => {
    const count = colourCounter(
      draw({ view: bare(['1-26', '3-28']), events: [sail(1, '48-28', '3-28')] }).canvas,
    );
    const blue = seatColour(1);
    for (const column of [49, 50, 51, 0, 1]) expect(count(blue, columns(column, column))).toBeGreaterThan(50);
    expect(count(blue, columns(5, 46))).toBe(0);
    // In the close-up it is one line: each of its links is drawn, the one across the edge too.
    for (const link of range(6)) {
      expect(count(blue, { ...CLOSE_UP, left: 109 + link * 46, right: 115 + link * 46 })).toBeGreaterThan(30);
    }
  });

  test('a run of turns right round the world is one track', () => {
    const stops = ['20-28', '35-28', '50-28', '8-28', '19-28'];
    const events = stops.slice(1).map((stop, index) => sail(1, stops[index], stop));
    const count = colourCounter(draw({ view: bare(['15-10', '19-28']), events }).canvas);
    for (const column of range(52))
      expect(count(seatColour(1), columns(column, column)), `${column}`).toBeGreaterThan(0);
    expect(count(seatColour(1), { ...WORLD, bottom: 560 })).toBe(0);
  });

  test('a draft looks the same whether or not the view has the ship moved', () => {
    const events = [sail(0, '2-26', '7-26')];
    const png = (dot) =>
      render(
        voyagePainter,
        { scene: { view: bare([dot, '15-10'], { roll: { die: 6 } }), events } },
        castOf(2),
      );
    expect(Buffer.compare(png('2-26').data, png('7-26').data)).toBe(0);
    expect(png('2-26').alt).toContain('A proposed move of 5 dots is marked.');
  });
});

describe('what the picture tells', { timeout: 60_000 }, () => {
  const ROSE_LETTERS = { N: [200, 105], E: [275, 180], S: [200, 255], W: [125, 180] };

  test.each(Object.keys(ROSE_LETTERS))('the compass rose marks the wind from %s', (wind) => {
    const count = colourCounter(
      draw({ view: bare(['2-26', '15-10'], { roll: { die: 3, wind } }), events: [] }).canvas,
    );
    const marked = Object.entries(ROSE_LETTERS).filter(
      ([, [x, y]]) => count(WIND, { left: x - 12, right: x + 12, top: y - 12, bottom: y + 12 }) > 200,
    );
    expect(marked.map(([letter]) => letter)).toEqual([wind]);
  });

  test('the die, the wind and their sum', () => {
    const events = [{ ...sail(1, '15-10', '15-16'), die: 4, wind: 'N', shift: 2 }];
    const picture = draw({ view: bare(['2-26', '15-16']), events });
    expect(wordsOf(picture)).toContain('wind from the north, tailwind +2: 6 dots');
    expect(picture.alt).toContain(
      'Red is to move. Blue rolled 4 (wind from the north, tailwind +2: 6 dots).',
    );
  });

  test('an offer and its two ports', () => {
    const words = wordsOf(draw({ view: bare(['2-26', '15-10'], { offer: 11 }), events: [] }));
    expect(words).toEqual(
      expect.arrayContaining(['On offer: chemicals, Singapore → Hamburg', 'Singapore', 'Hamburg']),
    );
  });

  test('the last picture lists the players by their places', () => {
    const scene = gameOf('expedition', 6).at(-1);
    const names = castOf(6).players.map(({ name }) => name);
    const picture = draw(scene);
    const listed = picture.texts.filter(({ text, top }) => names.includes(text) && top > CLOSE_UP.top - 10);
    expect(listed.map(({ text }) => scene.places[names.indexOf(text)])).toEqual(scene.places.toSorted());
    expect(wordsOf(picture)).toContain('wins the game');
    expect(picture.alt).toContain(`${names[scene.view.winner]} has won.`);
  });
});
