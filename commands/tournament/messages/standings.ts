import { type Podium, pointsText, type TournamentFigure } from '../../../renderer/tournament/figures.js';
import { channelMention, mention } from '../../../src/chat/markup.js';
import type { Button } from '../../../src/chat/message.js';
import { attach, message } from '../../../src/chat/message.js';
import { packButtons } from '../../../src/chat/phone.js';
import { at, chunks } from '../../../src/lists.js';
import type { Translate } from '../../../src/text/translate.js';
import { escapeMarkdown } from '../../../src/text/user-text.js';
import type { LiveMessage } from '../../../src/tournaments/announcer.js';
import { entrantNames } from '../../../src/tournaments/names.js';
import { annulledEntrants, medallistsOf } from '../../../src/tournaments/standings.js';
import { runningPairings, type Tournament } from '../../../src/tournaments/tournament.js';
import { pager } from '../../shared/controls.js';
import { lines, permissionNames, placeMark, smallPrint, timeArgs } from '../../shared/words.js';
import { exportControl } from '../export.js';
import { gamesControl } from '../games.js';
import { crossTableRows, rowText } from './cross-table.js';
import {
  escapedTitle,
  manageLink,
  moduleOfTournament,
  stageWords,
  standingsLink,
  titleOf,
  tournamentButton,
  type Writing,
} from './words.js';

/** As many as a picture can show legibly. */
const ROWS_PER_PAGE = 16;
const LINKS_SHOWN = 8;
const MEDALLISTS_SHOWN = 16;

async function pictureOf(writing: Writing, tournament: Tournament, picture: TournamentFigure) {
  const input = { picture, language: writing.t.language };
  const drawn = await writing.pools.run(
    'drawTournament',
    moduleOfTournament(writing, tournament),
    input,
    'low',
  );
  return attach({ name: picture.kind === 'podium' ? 'podium.png' : 'standings.png', ...drawn });
}

function blockedLine({ blocked }: Tournament, t: Translate): string | null {
  if (!blocked) return null;
  const permissions = permissionNames(blocked.lacking, t);
  return `⚠️ ${t(`tournament-blocked-${blocked.reason}`, { permissions })}`;
}

function gamesLine(tournament: Tournament, t: Translate): string | null {
  const links = runningPairings(tournament).flatMap(({ table }) =>
    table ? channelMention(table.threadId) : [],
  );
  const more = links.length > LINKS_SHOWN ? [`+${links.length - LINKS_SHOWN}`] : [];
  return links.length === 0
    ? null
    : t('tournament-running', { links: [...links.slice(0, LINKS_SHOWN), ...more].join(' ') });
}

/** One page of the standings. `own` takes the place of Manage, in a reply to one person. */
export function standingsMessage(
  writing: Writing,
  tournament: Tournament,
  page = 0,
  own?: readonly Button[],
): LiveMessage {
  const { t } = writing;
  const { rules, status, roundEndsAt, pairings } = tournament;
  const pages = chunks(crossTableRows(tournament, t), ROWS_PER_PAGE);
  const number = Math.min(page, pages.length - 1);
  const rows = at(pages, number);
  const figure = {
    kind: rules.format,
    title: titleOf(tournament, t),
    subtitle: stageWords(tournament, t),
    rows,
  };
  const text = lines(
    `### ${escapedTitle(tournament, t)} · ${figure.subtitle}`,
    blockedLine(tournament, t),
    status === 'running' && roundEndsAt !== null && t('tournament-last-day', timeArgs(roundEndsAt)),
    gamesLine(tournament, t),
    ...rows.map((row) => rowText(rules.format, row, t)),
    smallPrint(t(`tournament-key-${rules.format}`)),
    smallPrint(rows.some(({ cells }) => cells.includes('bye')) && t('tournament-key-bye')),
    smallPrint(annulledEntrants(tournament).length > 0 && t('tournament-key-annulled')),
  );
  const controls = [
    pager(t, number, pages.length, (page) => standingsLink.id(page, tournament.id)),
    [
      ...(runningPairings(tournament).length > 0
        ? [tournamentButton(t, 'tournament-button-games', tournament, gamesControl, 'primary')]
        : []),
      ...(pairings.some(({ result }) => result)
        ? [tournamentButton(t, 'tournament-button-export', tournament, exportControl)]
        : []),
      ...(own || status === 'cancelled'
        ? []
        : [tournamentButton(t, 'tournament-button-manage', tournament, manageLink)]),
    ],
  ];
  return {
    content: [figure, text, controls],
    compose: async () => ({
      ...message(await pictureOf(writing, tournament, figure), text, ...controls, ...packButtons(own ?? [])),
      inOrder: true,
    }),
  };
}

export function podiumMessage(writing: Writing, tournament: Tournament): LiveMessage {
  const { t } = writing;
  const names = entrantNames(tournament, t('name-erased'));
  const medallists = medallistsOf(tournament)
    .slice(0, MEDALLISTS_SHOWN)
    .map(({ entrant, place, points }) => ({
      place,
      points,
      name: at(names, entrant),
      person: at(tournament.entrants, entrant).person,
    }));
  const figure: Podium = {
    kind: 'podium',
    title: titleOf(tournament, t),
    subtitle: moduleOfTournament(writing, tournament).title(null, t),
    medallists: medallists.map(({ person, ...shown }) => ({ ...shown, handle: person?.handle })),
  };
  const champions = medallists
    .filter(({ place }) => place === 1)
    .map(({ name }) => `**${escapeMarkdown(name)}**`);
  const pings = medallists.flatMap(({ person }) => person?.id ?? []);
  const text = lines(
    t('tournament-champions', {
      count: champions.length,
      names: champions.join(', '),
      title: escapedTitle(tournament, t),
    }),
    ...medallists.map(
      ({ place, name, points }) =>
        `${placeMark(place)} ${escapeMarkdown(name)} · ${pointsText(points, t.language)}`,
    ),
    smallPrint(
      pings.length > 0 && t('tournament-congratulations', { players: pings.map(mention).join(' ') }),
    ),
  );
  const buttons = [
    tournamentButton(t, 'tournament-button-standings', tournament, standingsLink),
    tournamentButton(t, 'tournament-button-export', tournament, exportControl),
  ];
  return {
    content: text,
    compose: async () => ({ ...message(text, await pictureOf(writing, tournament, figure), buttons), pings }),
  };
}
