import { Failure } from '../../failure.js';
import { seededChance } from '../../games/chance.js';
import type { Level } from '../../games/game.js';
import { print, printJson } from '../output.js';
import { english, forEachRecord, type RecordOptions } from './record-file.js';

export function hintFiles(
  files: readonly string[],
  options: RecordOptions & { readonly level: Level },
): void {
  forEachRecord(files, options, ({ gameModule, names, steps, position }, file) => {
    const { turn, winner } = gameModule.game.view(position, null);
    if (winner !== null) {
      throw new Failure('The game is over, so there is no turn to make. Remove some of the last actions.');
    }
    const view = gameModule.game.view(position, turn);
    const recent = steps.flatMap(({ events }) => events);
    const turns = steps.filter(({ endsTurn }) => endsTurn).length;
    const actions = gameModule.game.plan(view, options.level, seededChance(options.seed ?? 0), recent, turns);
    if (options.json) return printJson({ actions });
    const { text } = gameModule.hint(view, actions, { t: english, names });
    const withoutMarkdown = text.replace(/\*\*|^(-#|#+) /gm, '');
    print(`${file}: ${names[turn]} is to move.\n${withoutMarkdown.replace(/^(?=.)/gm, '  ')}`);
  });
}
