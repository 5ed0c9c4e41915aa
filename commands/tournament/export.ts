import { attach, type Message, message } from '../../src/chat/message.js';
import { at } from '../../src/lists.js';
import { entrantNames } from '../../src/tournaments/names.js';
import { countedPairings, pointsAt } from '../../src/tournaments/standings.js';
import { hasForfeited, type Tournament } from '../../src/tournaments/tournament.js';
import { textReply } from '../shared/command.js';
import type { Context } from '../shared/context.js';
import { atTournament, tournamentControl, withResults } from './find.js';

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

/** A row for each player in each finished game, and for each bye. Their points are those of the standings. */
function rowsOf(tournament: Tournament, erased: string): string[] {
  const names = entrantNames(tournament, erased).map(textField);
  const counted = countedPairings(tournament);
  return tournament.pairings.flatMap((pairing) => {
    const { round, number, players, result } = pairing;
    if (!result) return [];
    const isCounted = counted.includes(pairing);
    return players.flatMap((entrant, seat) => {
      const name = at(names, entrant);
      // With this many decimals, a column of thirds adds up to a whole number in a spreadsheet.
      const points = isCounted ? Number((pointsAt(pairing, seat) ?? 0).toFixed(12)) : 0;
      if (result.ending === 'unplayed')
        return points > 0 ? [[round, '', name, '', points, '', 'bye', 'yes'].join()] : [];
      const ending = result.ending !== 'ruled' && hasForfeited(pairing, entrant) ? 'forfeit' : result.ending;
      const place = at(result.places, seat);
      return [[round, number, name, place, points, seat, ending, isCounted ? 'yes' : 'no'].join()];
    });
  });
}

async function exportResults(context: Context, tournament: Tournament): Promise<Message> {
  const rows = rowsOf(tournament, context.t('name-erased'));
  if (rows.length === 0) return textReply(context, 'tournament-no-results');
  const data = Buffer.from(`${BYTE_ORDER_MARK}${[COLUMNS.join(), ...rows].join('\r\n')}\r\n`);
  return message(context.t('tournament-exported'), attach({ name: `tournament-${tournament.id}.csv`, data }));
}

export const exportControl = tournamentControl('export', exportResults);

export const exportSubcommand = atTournament({
  name: 'export',
  description: 'tournament-command-export',
  run: async (context, tournament) => exportResults(context, await withResults(context, tournament)),
  controls: [exportControl],
});
