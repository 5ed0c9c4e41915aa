import { setImmediate as nextTick } from 'node:timers/promises';
import { createCanvas } from '@napi-rs/canvas';
import { GifWriter } from 'omggif';
import type { GameTypes } from '../src/games/game.js';
import { at, range, total } from '../src/lists.js';
import { pictureLanguage } from './fonts.js';
import type { Cast, Painter, Scene } from './painter.js';
import { choosePalette, pixelsOf } from './palette.js';

const MAX_GIF_BYTES = 8_000_000;
const MAX_FRAMES = 60;
/** A little more than Discord shows on a desktop. */
const MAX_FRAME_PIXELS = 250_000;
const UNCHANGED = 255;
/** In hundredths of a second. */
const DELAYS = { first: 100, turn: 50, last: 500 };

/** The first and last scenes, and those between them merged into at most `limit` frames in all. */
function framesOf<T extends GameTypes>(scenes: readonly Scene<T>[], limit: number): Scene<T>[] {
  if (scenes.length <= limit) return [...scenes];
  const between = scenes.slice(1, -1);
  const cut = (index: number) => Math.round((index * between.length) / (limit - 2));
  const merged = range(limit - 2).map((index) => {
    const run = between.slice(cut(index), cut(index + 1));
    return { ...at(run, run.length - 1), events: run.flatMap(({ events }) => events) };
  });
  return [at(scenes, 0), ...merged, at(scenes, scenes.length - 1)];
}

/** A whole game as a looping GIF, from at least one scene. Between frames the thread is free for other pictures. */
export async function animate<T extends GameTypes>(
  painter: Painter<T>,
  scenes: readonly Scene<T>[],
  wanted: Cast,
): Promise<Uint8Array> {
  const cast = { ...wanted, language: pictureLanguage(wanted.language) };
  const frames = framesOf(scenes, MAX_FRAMES);
  const last = frames.length - 1;
  const paint = (index: number) =>
    painter.replayFrame?.(at(frames, index), cast) ?? painter.board(at(frames, index), cast).canvas;
  const full = paint(last);
  const scale = Math.min(1, Math.sqrt(MAX_FRAME_PIXELS / (full.width * full.height)));
  const [width, height] = [Math.ceil(full.width * scale), Math.ceil(full.height * scale)];
  const context = createCanvas(width, height).getContext('2d');
  const drawFrame = (index: number) => {
    const canvas = paint(index);
    const fit = Math.min(width / canvas.width, height / canvas.height);
    context.reset();
    context.fillRect(0, 0, width, height);
    context.drawImage(canvas, 0, 0, Math.ceil(canvas.width * fit), Math.ceil(canvas.height * fit));
    return pixelsOf(context.canvas);
  };

  // One palette for all frames, so that unchanged pixels do not flicker or add to the file.
  const palette = choosePalette([0, last >> 1, last].map(drawFrame), UNCHANGED);
  const colours = Array.from({ length: 256 }, (_, index) => swapRedAndBlue(palette.colours[index] ?? 0));
  // A pixel costs at most one 12-bit code, and the first frame comes with the palette.
  const worstFrame = Math.ceil(width * height * 1.6) + 2000;
  // The buffer holds one frame at a time. Most files are far smaller than the limit.
  const buffer = new Uint8Array(worstFrame);
  const writer = new GifWriter(buffer, width, height, { palette: colours, loop: 0 });
  const parts: Uint8Array[] = [];
  const shown = new Uint8Array(width * height).fill(UNCHANGED);
  const changes = new Uint8Array(width * height);
  for (const index of frames.keys()) {
    // Frames are dropped if the file would grow past the size limit.
    const allowance = ((MAX_GIF_BYTES - 3 * worstFrame) * index) / last + worstFrame;
    if (index < last && total(parts.map((part) => part.length)) > allowance) continue;
    await nextTick();
    palette.index(drawFrame(index), changes);
    keepChanges(changes, shown);
    const delay = index === last ? DELAYS.last : index === 0 ? DELAYS.first : DELAYS.turn;
    // The library's types ask for an array, but it only indexes the pixels.
    writer.addFrame(0, 0, width, height, changes as unknown as number[], {
      delay,
      disposal: 1,
      transparent: UNCHANGED,
    });
    parts.push(buffer.slice(0, writer.getOutputBufferPosition()));
    writer.setOutputBufferPosition(0);
  }
  return Buffer.concat([...parts, buffer.subarray(0, writer.end())]);
}

function keepChanges(frame: Uint8Array, shown: Uint8Array): void {
  for (let index = 0; index < frame.length; index++) {
    const colour = frame[index] ?? 0;
    if (colour === shown[index]) frame[index] = UNCHANGED;
    else shown[index] = colour;
  }
}

const swapRedAndBlue = (colour: number) => ((colour & 0xff) << 16) | (colour & 0xff00) | (colour >> 16);
