import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import type { GameModule } from '../any-game/game-module.js';
import { runTask, type TaskInput, type TaskName } from './tasks.js';

export interface Task {
  readonly name: TaskName;
  readonly url: string;
  readonly input: TaskInput<TaskName>;
}

export default async function work({ name, url, input }: Task): Promise<unknown> {
  // A canvas frees its pixels only when the event loop runs. Without this pause between tasks, a busy thread
  // would grow by 2 MB for each picture.
  await yieldToEventLoop();
  const { gameModule }: { gameModule: GameModule } = await import(url);
  return runTask(name, gameModule, input);
}
