// The standings as rows, from which both the picture and the text are made.
import {
  type Cell,
  type CrossTable,
  type CrossTableRow,
  pointsText,
} from '../../../renderer/tournament/figures.js';
import { BUDGETS } from '../../../src/chat/limits.js';
import { at, range } from '../../../src/lists.js';
import type { Translate } from '../../../src/text/translate.js';
import { escapeMarkdown } from '../../../src/text/user-text.js';
import { entrantNames } from '../../../src/tournaments/names.js';
import { countedPairings, medallistsOf, pointsAt, standingsOf } from '../../../src/tournaments/standings.js';
import { type Pairing, runningPairings, type Tournament } from '../../../src/tournaments/tournament.js';
import { placeMark } from '../../shared/words.js';

function cellAt(pairing: Pairing, seat: number): Cell {
  const points = pointsAt(pairing, seat);
  if (points === null) return 'running';
  if (pairing.result?.ending === 'unplayed' && points > 0) return 'bye';
  return pairing.players.every((_, each) => pointsAt(pairing, each) === 0) ? 'deserted' : points;
}

export function crossTableRows(tournament: Tournament, t: Translate): CrossTableRow[] {
  const { rules, entrants, rounds, status } = tournament;
  const standings = standingsOf(tournament);
  const names = entrantNames(tournament, t('name-erased'));
  const medallists = status === 'finished' ? medallistsOf(tournament) : [];
  const shown = [...countedPairings(tournament), ...runningPairings(tournament)];

  function cellsOf(entrant: number): Cell[] {
    const own = shown.filter(({ players }) => players.includes(entrant));
    const cellOf = (pairing?: Pairing) =>
      pairing ? cellAt(pairing, pairing.players.indexOf(entrant)) : 'empty';
    return rules.format === 'swiss'
      ? range(rounds).map((index) => cellOf(own.find(({ round }) => round === index + 1)))
      : standings.map((other) =>
          other.entrant === entrant
            ? 'self'
            : cellOf(own.find(({ players }) => players.includes(other.entrant))),
        );
  }

  return standings.map(({ entrant, points, tieBreak, hasQuit }, index) => ({
    name: at(names, entrant),
    handle: at(entrants, entrant).person?.handle,
    position: index + 1,
    medal: medallists.find((each) => each.entrant === entrant)?.place ?? null,
    cells: cellsOf(entrant),
    ...{ points, tieBreak, hasQuit },
  }));
}

function resultsText(kind: CrossTable['kind'], { cells }: CrossTableRow, t: Translate): string[] {
  if (kind === 'swiss') {
    const played = cells.slice(0, cells.findLastIndex((cell) => cell !== 'empty') + 1);
    const words = { bye: t('tournament-row-bye'), deserted: '0', running: '⛵', empty: '–', self: '–' };
    const marks = played.map((cell) =>
      typeof cell === 'number' ? pointsText(cell, t.language) : words[cell],
    );
    return marks.length > 0 ? [t('tournament-row-rounds', { results: marks.join(' + ') })] : [];
  }
  const kinds = [
    ['beat', 1],
    ['drew', 0.5],
    ['lost', 0],
    ['deserted', 'deserted'],
    ['playing', 'running'],
  ] as const;
  return kinds.flatMap(([word, wanted]) => {
    const rivals = cells.flatMap((cell, index) => (cell === wanted ? [index + 1] : []));
    return rivals.length > 0 ? [t(`tournament-row-${word}`, { rivals: rivals.join(', ') })] : [];
  });
}

export function rowText(kind: CrossTable['kind'], row: CrossTableRow, t: Translate): string {
  const { position, medal, name, points, tieBreak, hasQuit } = row;
  const who = `\`${position}.\` ${medal === null ? '' : `${placeMark(medal)} `}${escapeMarkdown(name, BUDGETS.nameInLeaderboard)}`;
  return [
    `${who} · **${pointsText(points, t.language)}**`,
    ...(tieBreak > 0 ? [`${t(`tournament-tie-break-${kind}`)} ${pointsText(tieBreak, t.language)}`] : []),
    ...resultsText(kind, row, t),
    ...(hasQuit ? [t('tournament-row-withdrawn')] : []),
  ].join(' · ');
}
