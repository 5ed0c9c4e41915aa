// Keeps a busy bot small. These settings must come before the rest loads, so this module is imported first.
import { setFlagsFromString } from 'node:v8';

// The canvas library's allocator otherwise holds on to freed pixel buffers for a while.
process.env.MIMALLOC_PURGE_DELAY ??= '0';
// Only bundled fonts are drawn with. Each new thread would load the machine's again, while others draw.
process.env.DISABLE_SYSTEM_FONTS_LOAD ??= '1';

/** A young generation that stays small is collected often, and takes the pictures just sent with it. */
function stopYoungGenerationGrowing(): void {
  setFlagsFromString('--semi-space-growth-factor=1');
}

stopYoungGenerationGrowing();
// V8 puts the flag back to 2 whenever a thread starts.
process.on('worker', (worker) => worker.once('online', stopYoungGenerationGrowing));

// Left to itself V8 lets the heap grow by up to 300% between full collections, and by little when busy.
setFlagsFromString('--heap-growing-percent=60');
