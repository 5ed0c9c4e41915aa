import { counted, say, sayJson } from './output.js';
import { english, forEachRecord, type RecordOptions } from './record-file.js';

export function replayFiles(files: readonly string[], options: RecordOptions): void {
  forEachRecord(files, options, ({ kit, record, names, steps, position }, file) => {
    const view = kit.game.view(position, null);
    if (options.json) return sayJson({ position: kit.game.writePosition(position), winner: view.winner });
    const outcome = view.winner === null ? `${names[view.turn]} is to move` : `${names[view.winner]} has won`;
    say(`${file}: ${kit.title(record.options, english)}, ${counted(steps.length, 'action')}. ${outcome}.`);
    for (const [seat, name] of names.entries())
      say(`  ${seat} ${name}: ${kit.standing(view, seat, english)}`);
  });
}
