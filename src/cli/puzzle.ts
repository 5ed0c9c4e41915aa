import { DateTime } from 'luxon';
import { GAME_MODULES } from '../../commands/catalog.js';
import { colourCast } from '../../commands/table/player-names.js';
import { Failure } from '../failure.js';
import { DIFFICULTIES, dayAt, difficultyOn, startOfDay } from '../games/puzzle.js';
import { RECORD_FORMAT, type WrittenRecord } from '../games/record.js';
import { unwrap } from '../result.js';
import { print, printJson } from './output.js';
import { english } from './records/record-file.js';

function timeOf(date: string): number {
  const parsed = DateTime.fromFormat(date.trim(), 'yyyy-MM-dd', { zone: 'UTC' });
  if (parsed.isValid) return parsed.toMillis();
  throw new Failure(`"${date}" is not a date. Give --date as YYYY-MM-DD, such as 2027-01-31.`);
}

export function printPuzzle({ date, json }: { readonly date?: string; readonly json?: boolean }): void {
  const day = dayAt(date === undefined ? Date.now() : timeOf(date));
  const gameModule = GAME_MODULES.find(({ puzzle }) => puzzle);
  const puzzle = gameModule?.puzzle?.(day);
  if (!gameModule || !puzzle) throw new Failure('None of the games has a puzzle.');
  const { game } = gameModule;
  const { options, position, seats, ways } = puzzle;
  const players = colourCast(english)
    .players.slice(0, seats)
    .map(({ name }) => name);
  if (json) {
    const record: WrittenRecord = {
      format: RECORD_FORMAT,
      game: game.id,
      options,
      players,
      position,
      actions: [],
    };
    printJson(record);
    return;
  }
  const view = game.view(unwrap(game.readPosition(position, options, seats)), null);
  const title = [
    gameModule.title(options, english),
    DateTime.fromMillis(startOfDay(day), { zone: 'UTC' }).toISODate(),
  ];
  print(`${title.join(', ')}, difficulty ${difficultyOn(day)} of ${DIFFICULTIES}.`);
  print(`${players[view.turn]} is to move, and can win in this turn. ${english('puzzle-ways', ways)}`);
  for (const line of gameModule.boardText(view, { t: english, names: players })) print(`  ${line}`);
}
