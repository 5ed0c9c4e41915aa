import { GAME_MODULES } from '../../commands/catalog.js';
import { seededChance } from '../../src/games/chance.js';
import { readRecord, replay } from '../../src/games/record.js';
import { unwrap } from '../../src/result.js';
import type { Attempt } from './game-driver.js';
import { actionName } from './tactics.js';

/** Plays an exported record through the engine. */
export function replayed(written) {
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
 * Holds a record against what its players were told. A confirmed action that it lacks is `lost`. An action
 * that no confirmed or unanswered attempt accounts for is `extra`: applied twice, or after a refusal.
 */
export function compare(attempts: readonly Attempt[], record): { lost: number; extra: number } {
  const kept = record.actions.map(actionName).filter((name) => name !== 'draw');
  const tried = attempts
    .filter(({ verdict }) => verdict !== 'refused')
    .flatMap(({ actions, verdict }) => actions.map((name) => ({ name, verdict })));
  const better = (...ways) =>
    ways.filter(Boolean).toSorted((one, other) => one.lost + one.extra - other.lost - other.extra)[0];

  // The best alignment of the attempts so far with each beginning of the record, as for an edit distance.
  let row = [0, ...kept].map((_, extra) => ({ lost: 0, extra }));
  for (const { name, verdict } of tried) {
    const next = [];
    for (const [index, above] of row.entries()) {
      const isSame = index > 0 && `${kept[index - 1]} `.startsWith(`${name} `);
      const left = next[index - 1];
      const absent = { ...above, lost: above.lost + Number(verdict === 'confirmed') };
      next.push(better(isSame && row[index - 1], absent, left && { ...left, extra: left.extra + 1 }));
    }
    row = next;
  }
  return row.at(-1);
}
