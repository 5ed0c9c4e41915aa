import { createCanvas } from '@napi-rs/canvas';
import { describe, expect, test } from 'vitest';
import { GAME_MODULES } from '../../commands/catalog.js';
import { forgetLayers } from '../../renderer/layers.js';
import { encodePng } from '../../renderer/png.js';
import { render } from '../../renderer/render.js';
import { unwrap } from '../../src/result.js';
import { sized } from '../support/soak.js';
import { copyOf, decodePng, lossBetween, noiseCanvas } from './pixels.js';
import { castOf, playScenes } from './scenes.js';

test.each([
  [1, 1],
  [37, 23],
])('a picture of flat colours, %i by %i, comes back exactly', (width, height) => {
  const context = createCanvas(width, height).getContext('2d');
  for (const [index, colour] of ['#d93a32', '#ffffff', '#000000', '#2b74d6'].entries()) {
    context.fillStyle = colour;
    context.fillRect(0, index * 5, width, height);
  }
  expect(Buffer.from(decodePng(encodePng(context.canvas)).data)).toEqual(context.canvas.data());
});

test('a small piece keeps its colour on a wide and varied background', () => {
  const context = createCanvas(1000, 1000).getContext('2d');
  const sea = context.createLinearGradient(0, 0, 1000, 1000);
  for (const [index, colour] of ['#024', '#6cc', '#fed', '#384'].entries())
    sea.addColorStop(index / 3, colour);
  context.fillStyle = sea;
  context.fillRect(0, 0, 1000, 1000);
  context.fillStyle = '#9455cf';
  context.fillRect(500, 500, 8, 8);
  const start = (504 * 1000 + 504) * 4;
  expect([...decodePng(encodePng(context.canvas)).data.subarray(start, start + 3)]).toEqual([
    0x94, 0x55, 0xcf,
  ]);
});

test('a picture too busy for 200 KB gets fewer colours', () => {
  expect(encodePng(noiseCanvas(466, 466, 1)).length).toBeLessThanOrEqual(200_000);
});

describe.each(
  GAME_MODULES.flatMap((gameModule) =>
    sized(gameModule.showcase.slice(-1), gameModule.showcase).map((values) => [
      gameModule.game.id,
      values,
      gameModule,
    ]),
  ),
)('%s %j', (_, values, gameModule) => {
  const options = unwrap(gameModule.readOptions(values));
  const seats = gameModule.game.seats(options).max;
  const cast = castOf(seats);

  test('a turn decodes close to what was painted, in at most 200 KB', () => {
    const scenes = playScenes(gameModule.game, options, seats, 3);
    for (const scene of [scenes[scenes.length >> 1], scenes.at(-1)]) {
      const { data } = render(gameModule.painter, { scene }, cast);
      const loss = lossBetween(decodePng(data), copyOf(gameModule.painter.board(scene, cast).canvas));
      expect(data.length).toBeLessThanOrEqual(200_000);
      expect(loss.psnr).toBeGreaterThan(36);
      expect(loss.worstPatch).toBeLessThan(24);
    }
  });

  test('what was drawn for another table does not affect a picture', () => {
    const [ours, theirs] = [4, 5].map((seed) => playScenes(gameModule.game, options, seats, seed)[9]);
    forgetLayers();
    const afresh = render(gameModule.painter, { scene: ours }, cast).data;
    forgetLayers();
    render(gameModule.painter, { scene: theirs }, castOf(seats, 'ru'));
    expect(Buffer.compare(render(gameModule.painter, { scene: ours }, cast).data, afresh)).toBe(0);
  });
});
