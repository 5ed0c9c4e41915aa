import { statSync, writeFileSync } from 'node:fs';
import { render } from '../../../renderer/render.js';
import { Failure, fileErrorText } from '../../failure.js';
import { turnsOf } from '../../games/record.js';
import type { Language } from '../../text/translate.js';
import { print } from '../output.js';
import { forEachRecord, type RecordOptions } from './record-file.js';

interface RenderOptions extends RecordOptions {
  readonly out: string;
  readonly as?: number;
  readonly language: Language;
}

function isSameFile(...paths: [string, string]): boolean {
  const [left, right] = paths.map((path) => statSync(path, { throwIfNoEntry: false, bigint: true }));
  return left?.ino === right?.ino && left?.dev === right?.dev;
}

export function renderFile(file: string, options: RenderOptions): void {
  const { out, as: seat = null, language } = options;
  forEachRecord([file], options, ({ gameModule, names, steps, position }) => {
    if (seat !== null && seat >= names.length) {
      throw new Failure(`There is no seat ${seat}. Give --as a seat from 0 to ${names.length - 1}.`);
    }
    if (isSameFile(file, out))
      throw new Failure('The picture would replace the record. Give --out another name.');
    const view = gameModule.game.view(position, seat);
    const events =
      turnsOf(steps)
        .at(-1)
        ?.flatMap((step) => step.events) ?? [];
    const scene = { view, events, ...(view.winner !== null && { places: gameModule.game.places(view) }) };
    const { data, alt } = render(
      gameModule.painter,
      { scene },
      { language, players: names.map((name) => ({ name })) },
    );
    try {
      writeFileSync(out, data);
    } catch (error) {
      throw new Failure(`${out} cannot be written: ${fileErrorText(error)}.`);
    }
    print(`${out}: ${alt}`);
  });
}
