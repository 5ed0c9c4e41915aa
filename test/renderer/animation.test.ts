import { createCanvas } from '@napi-rs/canvas';
import { GifReader } from 'omggif';
import { expect, test } from 'vitest';
import { GAME_MODULES } from '../../commands/catalog.js';
import { animate } from '../../renderer/animation.js';
import { blankCanvas } from '../../renderer/layers.js';
import { range } from '../../src/lists.js';
import { unwrap } from '../../src/result.js';
import { inSoak } from '../support/soak.js';
import { copyOf, lossBetween, noiseCanvas } from './pixels.js';
import { castOf, playScenes } from './scenes.js';

/** What is on the screen once every frame has played. */
function played(file) {
  const gif = new GifReader(file);
  const data = new Uint8Array(gif.width * gif.height * 4);
  for (const index of range(gif.numFrames())) gif.decodeAndBlitFrameRGBA(index, data);
  const delays = range(gif.numFrames()).map((index) => gif.frameInfo(index).delay);
  return { width: gif.width, height: gif.height, data, delays };
}

function reduced(canvas, { width, height }) {
  const context = createCanvas(width, height).getContext('2d');
  context.drawImage(canvas, 0, 0, width, height);
  return copyOf(context.canvas);
}

const turns = (count) => range(count).map((turn) => ({ view: { turn }, events: turn > 0 ? [{ turn }] : [] }));

test.each(GAME_MODULES.map((gameModule) => [gameModule.game.id, gameModule]))(
  'a replay of %s ends on the final picture and holds it',
  async (_, gameModule) => {
    const scenes = playScenes(gameModule.game, unwrap(gameModule.readOptions(gameModule.showcase[0])), 2, 1);
    const end = played(await animate(gameModule.painter, scenes, castOf(2)));
    const { replayFrame, board } = gameModule.painter;
    const lossTo = (scene) =>
      lossBetween(end, reduced(replayFrame?.(scene, castOf(2)) ?? board(scene, castOf(2)).canvas, end)).psnr;
    expect(lossTo(scenes.at(-1))).toBeGreaterThan(32);
    expect(lossTo(scenes[0])).toBeLessThan(lossTo(scenes.at(-1)) - 4);
    expect(end.delays).toHaveLength(Math.min(scenes.length, 60));
    expect(end.delays.at(-1)).toBeGreaterThanOrEqual(end.delays[1] * 5);
  },
);

test.each([1, 2, 60, 61, 600])(
  '%i scenes make at most 60 frames, which show every event once',
  async (count) => {
    const frames = new Map();
    const board = ({ view, events }) => {
      frames.set(view.turn, events);
      return { canvas: blankCanvas(20, 20).canvas, alt: '' };
    };
    expect(played(await animate({ board }, turns(count), castOf(2))).delays).toHaveLength(
      Math.min(count, 60),
    );
    const shown = [...frames].sort(([left], [right]) => left - right).flatMap(([, events]) => events);
    expect(shown).toEqual(turns(count).flatMap(({ events }) => events));
  },
);

inSoak(() => {
  test('a game that changes every pixel every turn still fits 8 MB, and still ends on its last picture', async () => {
    const pictures = range(4).map((seed) => noiseCanvas(1000, 1280, seed, 2));
    const board = ({ view }) => ({ canvas: pictures[view.turn === 59 ? 3 : view.turn % 3], alt: '' });
    const file = await animate({ board }, turns(60), castOf(2));
    const end = played(file);
    expect(file.length).toBeLessThan(8_000_000);
    expect(end.delays.length).toBeGreaterThan(10);
    expect(lossBetween(end, reduced(pictures[3], end)).psnr).toBeGreaterThan(22);
  });
});
