import { GifReader } from 'omggif';
import { describe, expect, test } from 'vitest';
import { animate } from '../../../renderer/animation.js';
import { render } from '../../../renderer/render.js';
import { seatColour } from '../../../renderer/seat-marks.js';
import { closeUpOf } from '../../../renderer/voyage/board/draw.js';
import { boardStateOf } from '../../../renderer/voyage/board/state.js';
import { spotOf } from '../../../renderer/voyage/chart/viewport.js';
import { HINT_GLOW, INK } from '../../../renderer/voyage/colours.js';
import { voyagePainter } from '../../../renderer/voyage/index.js';
import { voyage } from '../../../src/games/voyage/index.js';
import { portName } from '../../../src/games/voyage/map/index.js';
import { legalMoves } from '../../../src/games/voyage/moves.js';
import { stopsOf } from '../../../src/games/voyage/navigation/stops.js';
import { shipAt } from '../../../src/games/voyage/view.js';
import { WINDS } from '../../../src/games/voyage/wind.js';
import { range } from '../../../src/lists.js';
import { LANGUAGES, translator } from '../../../src/text/translate.js';
import { dotOf, map } from '../../games/voyage/sea.js';
import { sized } from '../../support/soak.js';
import { copyOf, decodePng, lossBetween } from '../pixels.js';
import { castOf, playScenes } from '../scenes.js';
import { clashes, colourCounter, withTexts } from './drawn-texts.js';

const wordsOf = (picture) => picture.texts.map(({ text }) => text);
const gameOf = (variant, seats) => playScenes(voyage, { variant, map: 1 }, seats, seats);
const around = ({ x, y }, reach) => {
  const [left, top] = [Math.round(x) - reach, Math.round(y) - reach];
  return { left, top, right: left + 2 * reach, bottom: top + 2 * reach };
};
const WHOLE = { left: 0, top: 0, right: 856, bottom: 544 };

/** The picture, with its texts, a count of its colours, and where each dot is on it. */
function draw(scene, cast = castOf(scene.view.ships.length)) {
  const picture = withTexts(() => voyagePainter.board(scene, cast));
  const { viewport } = closeUpOf(boardStateOf(scene));
  return { ...picture, count: colourCounter(picture.canvas), spot: (dot) => spotOf(viewport, map.dot(dot)) };
}

const [opening] = gameOf('cargo', 2);
/** A cargo game in which nobody has a card yet, so that a seat's colour is only its ship and track. */
const bare = (dots, changes = {}) => ({ ...opening.view, ships: dots.map(shipAt), ...changes });
/** The worked example: Tromsø to Maputo, and perhaps Singapore to Hamburg. */
const trader = (at, ship = {}, changes = {}) => ({
  ...opening.view,
  ships: [shipAt('20-27'), { ...shipAt(at), mandatory: { card: 7, loaded: false }, ...ship }],
  turn: 1,
  seat: 1,
  plan: ['11'],
  ...changes,
});
const BLUE = seatColour(1);
const sail = (seat, from, to) => ({ type: 'sail', seat, die: 6, shift: 0, track: map.track(from, to) });

describe('whole games', { timeout: 120_000 }, () => {
  test.each([
    ['race', 2],
    ['wind', 4],
    ['expedition', 2],
    ['expedition', 6],
    ['cargo', 4],
    ['cargo', 6],
  ])('%s for %i: no labels overlap, and the next stop is numbered and named', (variant, seats) => {
    const scenes = gameOf(variant, seats);
    const steps = sized(6, 18);
    for (const step of range(steps)) {
      const scene = scenes[Math.round((step * (scenes.length - 1)) / (steps - 1))];
      const view = { ...scene.view, seat: scene.view.turn };
      const language = LANGUAGES[step % LANGUAGES.length];
      const players = range(seats).map((seat) => ({ name: `${seat}${'Щ'.repeat(31)}` }));
      const picture = draw({ ...scene, view }, { language, players });
      expect(clashes(picture)).toEqual([]);
      expect(picture.alt.length).toBeLessThanOrEqual(1024);
      for (const seat of range(seats)) expect(picture.alt).toMatch(new RegExp(`${seat}Щ+…: `));
      const [next] = view.winner === null ? stopsOf(view, view.turn) : [];
      if (!next) continue;
      expect(wordsOf(picture)).toContainEqual(expect.stringMatching(/^1(·|$)/));
      expect(wordsOf(picture).join()).toContain(translator(language)(portName(next.port)));
    }
  });

  test('the busiest picture is a PNG of at most 200 KB with no visible loss', () => {
    const scenes = gameOf('expedition', 6);
    const scene = { view: scenes[6].view, events: scenes.flatMap(({ events }) => events) };
    const { data } = render(voyagePainter, { scene }, castOf(6));
    const decoded = decodePng(data);
    expect([decoded.width, decoded.height]).toEqual([856, 544]);
    expect(data.length).toBeLessThanOrEqual(200_000);
    const drawn = copyOf(voyagePainter.board(scene, castOf(6)).canvas);
    expect(lossBetween(decoded, drawn).psnr).toBeGreaterThan(34);
  });

  test('a picture does not depend on those drawn before it', () => {
    const scene = gameOf('wind', 3)[20];
    const first = render(voyagePainter, { scene }, castOf(3));
    render(voyagePainter, { figure: { kind: 'routes', map: 1, taken: [3] } }, castOf(0, 'uk'));
    expect(Buffer.compare(render(voyagePainter, { scene }, castOf(3)).data, first.data)).toBe(0);
  });
});

describe('the course', { timeout: 60_000 }, () => {
  test('leads from the ship to its next port, and not along a later haul', () => {
    const view = trader(dotOf('cape-town'), { optional: { card: 11, loaded: false } });
    const { count, spot } = draw({ view, events: [] });
    const linksDrawn = (from, to) =>
      map
        .track(dotOf(from), dotOf(to))
        .slice(3)
        .flatMap((dot) => spot(dot) ?? [])
        .map((point) => count(BLUE, around(point, 14)) > 0);
    expect(linksDrawn('cape-town', 'singapore').slice(0, 5)).toEqual(Array(5).fill(true));
    expect(linksDrawn('cape-town', 'tromso')).toContain(false);
    expect(linksDrawn('cape-town', 'tromso')).not.toContain(true);
  });

  test('has its stops numbered, at the edge on their side if they are out of view', () => {
    const picture = draw({ view: trader('34-22', { optional: { card: 11, loaded: false } }), events: [] });
    const labelOf = (name) => picture.texts.findIndex(({ text }) => text.startsWith(name));
    const numberOf = (name) => picture.texts[labelOf(name) - 1].text;
    expect([numberOf('Hamburg'), numberOf('Tromsø')]).toEqual(['2', '3']);
    expect(wordsOf(picture)).toEqual(expect.arrayContaining(['1', 'Singapore', '4', 'Maputo']));
    for (const name of ['Hamburg', 'Tromsø'])
      expect(picture.texts[labelOf(name)].top).toBeLessThan(picture.spot('34-22').y);
    expect(picture.alt).toMatch(/1\. Singapore \(\d+ dots\), 2\. Hamburg, 3\. Tromsø, 4\. Maputo/);
  });

  test('marks the two ports of an offer', () => {
    const words = wordsOf(draw({ view: trader('34-22', {}, { offer: 11 }), events: [] }));
    expect(words.filter((text) => text === '?')).toHaveLength(2);
    expect(words).toContain('Singapore');
  });
});

describe('after the roll', { timeout: 120_000 }, () => {
  const SEAS = ['naples', 'gdansk', 'havana', 'singapore', 'rotterdam', 'suva', 'honolulu'].map(dotOf);

  test.each([...SEAS, '16-14', '51-24', '30-0', '12-29'])('nothing hides a dot in reach of %s', (at) => {
    for (const [index, roll] of [
      { die: 2 },
      { die: 4 },
      { die: 6 },
      ...WINDS.map((wind) => ({ die: 6, wind })),
    ].entries()) {
      const view = trader(at, { optional: { card: 11, loaded: false } }, { roll });
      const { count, spot, texts } = draw({ view, events: [] }, castOf(2, LANGUAGES[index % 3]));
      const hidden = [...legalMoves(view, roll).keys()].filter((dot) => {
        const point = spot(dot);
        if (!point) return true;
        const isUnderName = texts.some(
          ({ text, left, right, top, bottom }) =>
            /\p{L}/u.test(text) &&
            point.x > left - 5 &&
            point.x < right + 5 &&
            point.y > top - 5 &&
            point.y < bottom + 5,
        );
        return isUnderName || count(BLUE, around(point, map.portAt(dot) || dot === '20-27' ? 32 : 7)) < 40;
      });
      expect(hidden, JSON.stringify(roll)).toEqual([]);
    }
  });

  test('the ring round a ship in Havana is walled on every side but the west', () => {
    const { count, spot } = draw({ view: bare([dotOf('havana'), '20-27']), events: [] });
    const { x, y } = spot(dotOf('havana'));
    const isWalled = (across, down) => count(INK, around({ x: x + across, y: y + down }, 2)) === 16;
    expect([isWalled(34, 0), isWalled(0, 34), isWalled(24, -24), isWalled(-24, 24)]).not.toContain(false);
    expect(isWalled(-33, 9)).toBe(false);
  });

  test('a hint leaves the ship where it is, and looks like neither a played move nor a draft', () => {
    const view = trader('2-26', {}, { roll: { die: 5 } });
    const move = sail(1, '2-26', '7-26');
    const hint = draw({ view, events: [], suggested: [move] });
    expect(hint.count(BLUE, around(hint.spot('2-26'), 20))).toBeGreaterThan(200);
    expect(hint.count(BLUE, around(hint.spot('7-26'), 20))).toBe(0);
    expect(hint.count(HINT_GLOW, around(hint.spot('7-26'), 20))).toBeGreaterThan(200);
    expect(wordsOf(hint)).toContain('Hint');
    expect(hint.alt).toContain('A hint suggests a move of 5 dots, which has not been played.');
    for (const shown of [view, trader('7-26')])
      expect(draw({ view: shown, events: [move] }).count(HINT_GLOW, WHOLE)).toBe(0);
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

  test.each(WINDS)('the wind from %s has its letter', (wind) => {
    const words = wordsOf(draw({ view: bare(['2-26', '15-10'], { roll: { die: 1, wind } }), events: [] }));
    expect(words.filter((text) => WINDS.includes(text))).toEqual([wind]);
  });
});

describe('ships and tracks', { timeout: 60_000 }, () => {
  test.each([dotOf('hamburg'), '0-29', '51-0'])('six ships on dot %s are all seen beside it', (dot) => {
    const { count, spot } = draw({ view: bare(range(6).map(() => dot)), events: [] });
    const near = around(spot(dot), 110);
    for (const seat of range(6)) expect(count(seatColour(seat), near)).toBeGreaterThan(180);
  });

  test('a track across the map’s edge is one line in the close-up', () => {
    const move = sail(1, '48-28', '3-28');
    const { count, spot } = draw({ view: bare(['1-26', '3-28']), events: [move] });
    for (const dot of move.track.slice(0, -1)) {
      const { x, y } = spot(dot);
      expect(count(BLUE, around({ x: x + 14, y }, 4))).toBeGreaterThan(30);
    }
  });

  test('a race shows the move that is reported, and the panel the ship to move', () => {
    for (const scene of gameOf('wind', 4).slice(30, 46)) {
      const [move] = scene.events;
      const reported = draw(scene);
      expect(move.track.filter((dot) => !reported.spot(dot))).toEqual([]);
      expect(reported.alt).toContain(`round the ship of ${castOf(4).players[move.seat].name}`);
      expect(wordsOf(reported).filter((text) => /^[+−]2$/.test(text))).toEqual(
        { 2: ['+2'], 0: [], '-2': ['−2'] }[move.shift],
      );
      const panel = draw({ ...scene, showsChoices: true });
      expect(panel.alt).toContain(`round the ship of ${castOf(4).players[scene.view.turn].name}`);
    }
  });

  test('the last picture shows the winner’s port, and the scores by place', () => {
    const scene = gameOf('expedition', 6).at(-1);
    const { ships, winner } = scene.view;
    const picture = draw(scene);
    const scores = picture.texts.filter(({ text, top }) => top > 476 && /^\d+$/.test(text));
    expect(scores.map(({ text }) => Number(text))).toEqual(
      ships.map(({ tokens }) => tokens).sort((a, b) => b - a),
    );
    expect(wordsOf(picture)).toContain(map.portAt(ships[winner].at).name);
    expect(picture.alt).toContain(`${castOf(6).players[winner].name} has won.`);
  });
});

describe('the replay', { timeout: 60_000 }, () => {
  test('a run of turns right round the world is one track', () => {
    const stops = ['20-28', '35-28', '50-28', '8-28', '19-28'];
    const events = stops.slice(1).map((stop, index) => sail(1, stops[index], stop));
    const count = colourCounter(
      voyagePainter.replayFrame({ view: bare(['15-10', '19-28']), events }, castOf(2)),
    );
    for (const left of range(52).map((column) => 12 + column * 11))
      expect(count(BLUE, { left, right: left + 11, top: 300, bottom: 353 }), `${left}`).toBeGreaterThan(0);
    expect(count(BLUE, { left: 0, right: 596, top: 0, bottom: 300 })).toBe(0);
  });

  test('is made of the world’s frames at their own size', async () => {
    const scenes = gameOf('race', 2);
    const gif = new GifReader(await animate(voyagePainter, scenes, castOf(2)));
    const end = { width: gif.width, height: gif.height, data: new Uint8Array(gif.width * gif.height * 4) };
    for (const index of range(gif.numFrames())) gif.decodeAndBlitFrameRGBA(index, end.data);
    expect(end.width).toBe(596);
    expect(
      lossBetween(end, copyOf(voyagePainter.replayFrame(scenes.at(-1), castOf(2)))).psnr,
    ).toBeGreaterThan(32);
  });
});
