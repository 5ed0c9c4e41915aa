import { attach, type Message, message } from '../../src/chat/message.js';
import { at } from '../../src/lists.js';
import { entrantNames } from '../../src/tournaments/names.js';
import { countedPairings, pointsAt } from '../../src/tournaments/standings.js';
import { hasForfeited, type Tournament } from '../../src/tournaments/tournament.js';
import { textReply } from '../shared/command.js';
import type { Context } from '../shared/context.js';

const COLUMNS = ['round', 'table', 'player', 'place', 'points', 'seat', 'ending', 'counted'];
/** Without it, Excel does not read the file as UTF-8. */
const BYTE_ORDER_MARK = '\ufeff';

/** A spreadsheet would run text that starts like a formula, even in quotes. An apostrophe before it stops that. */
function textField(text: string): string {
  const inert = /^[=+\-@]/.test(text.normalize('NFKC')) ? `'${text}` : text;
  // Where Excel splits at semicolons it would otherwise start a cell in the middle of a name.
  const unsplit = inert.replace(/;(?=[\s"]*[=+\-@])/g, ";'");
  return /[",;]/.test(unsplit) ? `"${unsplit.replaceAll('"', '""')}"` : unsplit;
}

/** A row for each player in each finished game. */
function rowsOf(tournament: Tournament, erased: string): string[] {
  const names = entrantNames(tournament, erased);
  const counted = countedPairings(tournament);
  return tournament.pairings.flatMap((pairing) => {
    const { round, number, players, result } = pairing;
    if (!result || result.ending === 'unplayed') return [];
    return players.map((entrant, seat) => {
      const points = Number((pointsAt(pairing, seat) ?? 0).toFixed(4));
      const ending = result.ending !== 'ruled' && hasForfeited(pairing, entrant) ? 'forfeit' : result.ending;
      const name = textField(at(names, entrant));
      return [
        round,
        number,
        name,
        at(result.places, seat),
        points,
        seat,
        ending,
        counted.includes(pairing) ? 'yes' : 'no',
      ].join();
    });
  });
}

export async function exportResults(context: Context, tournament: Tournament): Promise<Message> {
  const rows = rowsOf(tournament, context.t('name-erased'));
  if (rows.length === 0) return textReply(context, 'tournament-no-results');
  const data = Buffer.from(`${BYTE_ORDER_MARK}${[COLUMNS.join(), ...rows].join('\r\n')}\r\n`);
  return message(context.t('tournament-exported'), attach({ name: `tournament-${tournament.id}.csv`, data }));
}
