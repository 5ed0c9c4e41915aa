import { GAME_MODULES } from '../../commands/catalog.js';
import { seededChance } from '../../src/games/chance.js';
import { readRecord, replay } from '../../src/games/record.js';
import { unwrap } from '../../src/result.js';
import { actionName } from './choose-move.js';
import type { Attempt } from './game-driver.js';

/** Plays an exported record through the engine. */
export function replayRecord(written) {
  const record = unwrap(
    readRecord(
      written,
      GAME_MODULES.map(({ game }) => game),
    ),
  );
  const played = replay(record, seededChance(0));
  if (!played.ok) throw new Error(`Action ${played.action} of the record is illegal: ${played.refusal.code}`);
  const { steps, position } = played;
  return {
    steps,
    positions: [record.start, ...steps.map((step) => step.position)],
    view: record.game.view(position, null),
  };
}

/**
 * Compares a record with the replies that its players got. `lost` counts confirmed actions that are not in
 * the record. `extra` counts actions that were applied twice, or applied although they were refused.
 */
export function compareWithRecord(attempts: readonly Attempt[], record): { lost: number; extra: number } {
  const recorded = record.actions.map(actionName).filter((name) => name !== 'draw');
  const tried = attempts
    .filter(({ verdict }) => verdict !== 'refused')
    .flatMap(({ actions, verdict }) => actions.map((name) => ({ name, verdict })));
  const bestOf = (...alignments) =>
    alignments.filter(Boolean).toSorted((one, other) => one.lost + one.extra - other.lost - other.extra)[0];

  // As in an edit distance: `row[n]` is the best match of the attempts so far with the first n actions.
  let row = [0, ...recorded].map((_, extra) => ({ lost: 0, extra }));
  for (const { name, verdict } of tried) {
    const next = [];
    for (const [index, above] of row.entries()) {
      const isSame = index > 0 && `${recorded[index - 1]} `.startsWith(`${name} `);
      const left = next[index - 1];
      const absent = { ...above, lost: above.lost + Number(verdict === 'confirmed') };
      next.push(bestOf(isSame && row[index - 1], absent, left && { ...left, extra: left.extra + 1 }));
    }
    row = next;
  }
  return row.at(-1);
}
