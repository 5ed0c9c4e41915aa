import { expect, test } from 'vitest';
import { blankCanvas, forgetLayers, layerCache } from '../../renderer/layers.js';

test('a cache paints a layer once, and drops the least recently used past its limit', () => {
  const cache = layerCache(2);
  const painted = [];
  const use = (key) => cache(key, 4, 4, () => painted.push(key));
  for (const key of 'abacab') use(key);
  expect(painted.join('')).toBe('abcb');
  forgetLayers();
  use('b');
  expect(painted.join('')).toBe('abcbb');
});

test('a blank canvas keeps neither the pixels nor the settings of the picture before', () => {
  const used = blankCanvas(8, 8);
  used.fillRect(0, 0, 8, 8);
  used.translate(3, 3);
  const fresh = blankCanvas(8, 8);
  expect(fresh.canvas.data().every((byte) => byte === 0)).toBe(true);
  expect(fresh.getTransform().isIdentity).toBe(true);
});
