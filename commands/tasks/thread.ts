import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import type { GameModule } from '../any-game/game-module.js';
import { runTask, type TaskInput, type TaskName } from './tasks.js';

export interface Task {
  readonly name: TaskName;
  readonly url: string;
  readonly input: TaskInput<TaskName>;
}

export default async function work({ name, url, input }: Task): Promise<unknown> {
  // The last picture's 2 MB of pixels are freed once they have been collected and the event loop has run.
  // If they piled up, V8 would make a full collection every few pictures, which costs much more than this one.
  globalThis.gc?.({ type: 'minor' });
  await yieldToEventLoop();
  const { gameModule }: { gameModule: GameModule } = await import(url);
  return runTask(name, gameModule, input);
}
