import { counted, print, printJson } from '../output.js';
import { english, forEachRecord, type RecordOptions } from './record-file.js';

export function replayFiles(files: readonly string[], options: RecordOptions): void {
  forEachRecord(files, options, ({ gameModule, record, names, steps, position }, file) => {
    const view = gameModule.game.view(position, null);
    if (options.json)
      return printJson({ position: gameModule.game.writePosition(position), winner: view.winner });
    const outcome = view.winner === null ? `${names[view.turn]} is to move` : `${names[view.winner]} has won`;
    print(
      `${file}: ${gameModule.title(record.options, english)}, ${counted(steps.length, 'action')}. ${outcome}.`,
    );
    for (const [seat, name] of names.entries())
      print(`  ${seat} ${name}: ${gameModule.standing(view, seat, english)}`);
  });
}
