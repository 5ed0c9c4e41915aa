import { type Canvas, createCanvas, type SKRSContext2D } from '@napi-rs/canvas';

export type Paint = (context: SKRSContext2D) => void;

const caches: Map<string, Canvas>[] = [];

/**
 * Keeps the `limit` most recently used layers, at four bytes a pixel on each drawing thread. The cache returns the
 * layer for a key, and paints it first if needed. The key must name all that the layer shows.
 */
export function layerCache(limit: number) {
  const layers = new Map<string, Canvas>();
  caches.push(layers);
  return (key: string, width: number, height: number, paint: Paint): Canvas => {
    const layer = layers.get(key) ?? paintLayer(width, height, paint);
    layers.delete(key);
    layers.set(key, layer);
    const [oldest] = layers.keys();
    if (layers.size > limit && oldest !== undefined) layers.delete(oldest);
    return layer;
  };
}

function paintLayer(width: number, height: number, paint: Paint): Canvas {
  const layer = createCanvas(width, height);
  paint(layer.getContext('2d'));
  return layer;
}

/** Empties every cache, so that the next picture is drawn from nothing. */
export function forgetLayers(): void {
  for (const layers of caches) layers.clear();
}

const sharedCanvas = createCanvas(1, 1);

/**
 * A blank canvas, valid until the next call. One canvas is reused, because a discarded one keeps its pixels
 * until garbage collection. The reset also frees its recorded drawing commands.
 */
export function blankCanvas(width: number, height: number): SKRSContext2D {
  if (sharedCanvas.width !== width) sharedCanvas.width = width;
  if (sharedCanvas.height !== height) sharedCanvas.height = height;
  const context = sharedCanvas.getContext('2d');
  context.reset();
  return context;
}
