import { animate } from '../../renderer/animation.js';
import type { Cast, Picture } from '../../renderer/painter.js';
import { render } from '../../renderer/render.js';
import { secureChance, seededChance } from '../../src/games/chance.js';
import type { GameTypes, Level, Seat } from '../../src/games/game.js';
import { readRecord, replay, type WrittenRecord } from '../../src/games/record.js';
import { type Language, translator } from '../../src/text/translate.js';
import type { Kit, Page } from '../kit.js';
import { scenesOf } from './scenes.js';

/** Null for a game that a mended rule no longer lets us replay. */
function replayed({ game }: Kit, written: WrittenRecord) {
  const record = readRecord(written, [game]);
  if (!record.ok) return null;
  const played = replay(record.value, secureChance);
  return played.ok ? { start: record.value.start, ...played } : null;
}

/** All the work that is too slow for the thread that answers players. Inputs and results are plain data. */
const JOBS = {
  draw: ({ painter }: Kit, { picture, cast }: { picture: Picture; cast: Cast }) =>
    render(painter, picture, cast),

  plan: ({ game }: Kit, { view, level, seed }: { view: GameTypes['view']; level: Level; seed: number }) =>
    game.plan(view, level, seededChance(seed)),

  async animate(
    kit: Kit,
    { record, cast }: { record: WrittenRecord; cast: Cast },
  ): Promise<Uint8Array | null> {
    const played = replayed(kit, record);
    return played && animate(kit.painter, scenesOf(kit.game, played.start, played.steps), cast);
  },

  review(
    kit: Kit,
    {
      record,
      seat,
      language,
      names,
    }: { record: WrittenRecord; seat: Seat; language: Language; names: readonly string[] },
  ): Page | null {
    const played = replayed(kit, record);
    if (!played) return null;
    const moments = played.steps.map(({ action, endsTurn }, index) => {
      const view = kit.game.view(played.steps[index - 1]?.position ?? played.start, seat);
      return { view, action, endsTurn };
    });
    return (
      kit.review?.(moments, kit.game.view(played.position, seat), { t: translator(language), names }) ?? null
    );
  },
};

export type Job = keyof typeof JOBS;
export type JobInput<J extends Job> = Parameters<(typeof JOBS)[J]>[1];
export type JobResult<J extends Job> = ReturnType<(typeof JOBS)[J]>;

export function runJob<J extends Job>(job: J, kit: Kit, input: JobInput<J>): JobResult<J> {
  const jobs: { [Name in Job]: (kit: Kit, input: JobInput<Name>) => JobResult<Name> } = JOBS;
  return jobs[job](kit, input);
}
