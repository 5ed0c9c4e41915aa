import type { Cast, Scene } from '../../renderer/painter.js';
import { pick, seededChance } from '../../src/games/chance.js';
import type { Game, GameTypes } from '../../src/games/game.js';
import { at, range } from '../../src/lists.js';
import type { Language } from '../../src/text/translate.js';

const NAMES = ['Red', 'Blue', 'Yellow', 'Green', 'Purple', 'Orange'];

export function castOf(seats: number, language: Language = 'en'): Cast {
  return { language, players: NAMES.slice(0, seats).map((name) => ({ name })) };
}

/** A game between easy computer players as the channel sees it: the deal, then a scene for each turn. */
export function playScenes<T extends GameTypes>(
  game: Game<T>,
  options: T['options'],
  seats: number,
  seed: number,
  maxTurns = 600,
): Scene<T>[] {
  const chance = seededChance(seed);
  const picks: string[][] = [];
  for (const _ of range(seats)) {
    const own: string[] = [];
    for (let due = game.choice?.(options, own, picks); due; due = game.choice?.(options, own, picks)) {
      own.push(pick(due.open, chance));
    }
    picks.push(own);
  }
  let position = game.setUp(options, picks, chance);
  let view = game.view(position, null);
  const scenes: Scene<T>[] = [{ view, events: [] }];
  let events: T['event'][] = [];
  while (view.winner === null && scenes.length <= maxTurns) {
    const step = game.apply(
      position,
      at(game.plan(game.view(position, view.turn), 'easy', chance), 0),
      chance,
    );
    if (!step.ok) throw new Error(`The computer player's action was refused: ${JSON.stringify(step)}`);
    position = step.value.position;
    view = game.view(position, null);
    events.push(...step.value.events);
    if (!step.value.endsTurn) continue;
    scenes.push(view.winner === null ? { view, events } : { view, events, places: game.places(view) });
    events = [];
  }
  return scenes;
}
