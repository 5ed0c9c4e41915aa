import { z } from 'zod';
import { ok, type Phrase, type Result, refuse } from '../result.js';
import type { Chance } from './chance.js';
import type { Game, GameTypes, Step } from './game.js';
import { readShape, smallPart } from './shape.js';

export const RECORD_FORMAT = 1;
export const MAX_ACTIONS = 20_000;

/** A game record as a file holds it. */
export interface WrittenRecord {
  readonly format: typeof RECORD_FORMAT;
  readonly game: string;
  readonly options: object;
  readonly players: readonly string[];
  /** From the action with this index on, another person or the computer played that seat. */
  readonly handovers?: readonly { readonly action: number; readonly seat: number; readonly player: string }[];
  readonly position: unknown;
  readonly actions: readonly unknown[];
}

/** A record whose start has been checked. Its actions are checked as they are replayed. */
export interface GameRecord<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  readonly options: T['options'];
  readonly players: readonly string[];
  readonly start: T['position'];
  readonly actions: readonly unknown[];
}

const headSchema = z.object({ format: z.int().min(1) });

const recordSchema = z.object({
  game: z.string(),
  options: smallPart.pipe(z.looseObject({})).default({}),
  players: smallPart.pipe(z.array(z.string())),
  position: smallPart,
  actions: z.custom<unknown[]>(Array.isArray, 'Invalid input: expected array').default([]),
});

export function readRecord(written: unknown, games: readonly Game[]): Result<GameRecord> {
  const head = readShape(headSchema, written, '');
  if (!head.ok) return head;
  if (head.value.format > RECORD_FORMAT) return refuse('record-newer', { format: head.value.format });
  const shape = readShape(recordSchema, written, '');
  if (!shape.ok) return shape;
  const { players, actions } = shape.value;
  if (actions.length > MAX_ACTIONS) return refuse('record-too-long', { limit: MAX_ACTIONS });

  const game = games.find(({ id }) => id === shape.value.game);
  if (!game) return refuse('record-unknown-game', { games: games.map(({ id }) => id).join(', ') });
  const options = readShape(game.optionsSchema, shape.value.options, 'options');
  if (!options.ok) return options;
  const { min, max } = game.seats(options.value);
  if (players.length < min || players.length > max) return refuse('record-bad-players', { min, max });
  const start = game.readPosition(shape.value.position, options.value, players.length);
  return start.ok ? ok({ game, options: options.value, players, start: start.value, actions }) : start;
}

export type Replay<T extends GameTypes = GameTypes> =
  | { readonly ok: true; readonly steps: readonly Step<T>[]; readonly position: T['position'] }
  | { readonly ok: false; readonly refusal: Phrase; readonly action: number };

/** `chance` decides only what a hand-written record leaves out. */
export function replay<T extends GameTypes>(record: GameRecord<T>, chance: Chance): Replay<T> {
  const { game } = record;
  const steps: Step<T>[] = [];
  const actionSchema = smallPart.pipe(game.actionSchema);
  let position = record.start;
  for (const [index, written] of record.actions.entries()) {
    const action = readShape(actionSchema, written, `actions.${index}`);
    const step = action.ok ? game.apply(position, action.value, chance) : action;
    if (!step.ok) return { ...step, action: index };
    steps.push(step.value);
    position = step.value.position;
  }
  return { ok: true, steps, position };
}

/** Steps grouped into turns; the last may be unfinished. */
export function turnsOf<T extends GameTypes>(steps: readonly Step<T>[]): Step<T>[][] {
  const turns: Step<T>[][] = [];
  for (const [index, step] of steps.entries()) {
    if (steps[index - 1]?.endsTurn === false) turns.at(-1)?.push(step);
    else turns.push([step]);
  }
  return turns;
}
