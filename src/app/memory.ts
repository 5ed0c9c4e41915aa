// Reduces memory use. Import this module first: the settings must apply before other modules load.
import { setFlagsFromString } from 'node:v8';

// How many milliseconds the canvas library's allocator keeps freed pixel buffers, for the next picture to use.
process.env.MIMALLOC_PURGE_DELAY ??= '100';
// Pictures use only bundled fonts. Otherwise each new thread would load the system's fonts again while other
// threads are drawing.
process.env.DISABLE_SYSTEM_FONTS_LOAD ??= '1';

/** A small young generation is collected often, so pictures are freed soon after they are sent. */
function stopYoungGenerationGrowing(): void {
  setFlagsFromString('--semi-space-growth-factor=1');
}

stopYoungGenerationGrowing();
// V8 resets the flag to 2 whenever a thread starts.
process.on('worker', (worker) => worker.once('online', stopYoungGenerationGrowing));

// By default, V8 lets the heap grow by up to 300% between full collections, but only a little when busy.
// Much below 45%, collections take so much time that boards are late under load.
setFlagsFromString('--heap-growing-percent=45');

// Gives the threads `gc`, with which they free each picture's pixels.
setFlagsFromString('--expose-gc');

// The HTTP client's parser is WebAssembly. Optimising it takes 30 MB, some of it for good, and saves no measurable time.
setFlagsFromString('--no-wasm-dynamic-tiering');
setFlagsFromString('--no-wasm-tier-up');
