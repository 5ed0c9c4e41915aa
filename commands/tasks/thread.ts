import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { memoised } from '../../src/memoised.js';
import { unloadLanguages } from '../../src/text/locales.js';
import type { GameModule } from '../any-game/game-module.js';
import { runTask, type TaskInput, type TaskName } from './tasks.js';

export interface Task {
  readonly name: TaskName;
  /** Null stands for the first game of the catalog. */
  readonly url: string | null;
  readonly input: TaskInput<TaskName>;
}

/** A game reads every language as it loads, for the words that people type. A thread needs few of them, or none. */
const unloadLanguagesOnce = memoised((gameModule: GameModule) => {
  unloadLanguages();
  return gameModule;
});

const load = memoised(async (url: Task['url']) =>
  unloadLanguagesOnce(url ? (await import(url)).gameModule : (await import('../catalog.js')).GAME_MODULES[0]),
);

export default async function work({ name, url, input }: Task): Promise<unknown> {
  // The last picture's 2 MB of pixels are freed once they have been collected and the event loop has run.
  // If they piled up, V8 would make a full collection every few pictures, which costs much more than this one.
  globalThis.gc?.({ type: 'minor' });
  await yieldToEventLoop();
  return runTask(name, await load(url), input);
}
