import { animate } from '../../renderer/animation.js';
import type { Cast, Picture } from '../../renderer/painter.js';
import type { RatingChart } from '../../renderer/ratings.js';
import { drawRatings } from '../../renderer/ratings.js';
import { encoded, render } from '../../renderer/render.js';
import type { TournamentFigure } from '../../renderer/tournament/figures.js';
import { drawTournament } from '../../renderer/tournament/index.js';
import { secureChance, seededChance } from '../../src/games/chance.js';
import type { GameTypes, Level, Seat } from '../../src/games/game.js';
import { readRecord, replay, turnsOf, type WrittenRecord } from '../../src/games/record.js';
import { at } from '../../src/lists.js';
import { type Language, translator } from '../../src/text/translate.js';
import { pairSwiss, type SwissRound } from '../../src/tournaments/pairing/swiss.js';
import type { GameModule, Page } from '../any-game/game-module.js';
import { drawOpening } from './opening-picture.js';
import { scenesOf } from './scenes.js';

/** Null if a rule has been corrected since, so that the record no longer replays. */
function replayed({ game }: GameModule, written: WrittenRecord) {
  const record = readRecord(written, [game]);
  if (!record.ok) return null;
  const played = replay(record.value, secureChance);
  return played.ok ? { start: record.value.start, ...played } : null;
}

interface PlanInput {
  readonly view: GameTypes['view'];
  readonly level: Level;
  readonly seed: number;
  readonly recent?: readonly GameTypes['event'][];
  readonly turns?: number;
}

interface ReviewInput {
  readonly record: WrittenRecord;
  readonly seat: Seat;
  /** The numbers of the turns that the reviewed person made. */
  readonly ownTurns: readonly number[];
  readonly language: Language;
  readonly names: readonly string[];
}

/** All the work that is too slow for the thread that answers players. Inputs and results are plain data. */
const TASKS = {
  draw: ({ painter }: GameModule, { picture, cast }: { picture: Picture; cast: Cast }) =>
    render(painter, picture, cast),

  drawOpening,

  drawTournament: (_: GameModule, { picture, language }: { picture: TournamentFigure; language: Language }) =>
    encoded(drawTournament(picture, language)),

  drawRatings: (_: GameModule, { picture, language }: { picture: RatingChart; language: Language }) =>
    encoded(drawRatings(picture, language)),

  pair: (_: GameModule, round: SwissRound) => pairSwiss(round),

  plan: ({ game }: GameModule, { view, level, seed, recent, turns }: PlanInput) =>
    game.plan(view, level, seededChance(seed), recent, turns),

  async animate(
    gameModule: GameModule,
    { record, cast }: { record: WrittenRecord; cast: Cast },
  ): Promise<Uint8Array | null> {
    const played = replayed(gameModule, record);
    return played && animate(gameModule.painter, scenesOf(gameModule.game, played.start, played.steps), cast);
  },

  review(gameModule: GameModule, { record, seat, ownTurns, language, names }: ReviewInput): Page[] | null {
    const played = replayed(gameModule, record);
    if (!played) return null;
    const turnOfStep = turnsOf(played.steps).flatMap((steps, turn) => steps.map(() => turn));
    const moments = played.steps.map(({ action, endsTurn }, index) => {
      const view = gameModule.game.view(played.steps[index - 1]?.position ?? played.start, seat);
      return {
        view,
        action,
        endsTurn,
        isByAnother: view.turn === seat && !ownTurns.includes(at(turnOfStep, index)),
      };
    });
    return (
      gameModule.review?.(moments, gameModule.game.view(played.position, seat), {
        t: translator(language),
        names,
      }) ?? null
    );
  },
};

export type TaskName = keyof typeof TASKS;
export type TaskInput<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[1];
export type TaskResult<Name extends TaskName> = ReturnType<(typeof TASKS)[Name]>;

export function runTask<Name extends TaskName>(
  name: Name,
  gameModule: GameModule,
  input: TaskInput<Name>,
): TaskResult<Name> {
  const tasks: { [Each in TaskName]: (gameModule: GameModule, input: TaskInput<Each>) => TaskResult<Each> } =
    TASKS;
  return tasks[name](gameModule, input);
}
