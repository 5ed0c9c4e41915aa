import { BUDGETS } from '../../../src/chat/limits.js';
import { channelMention, mention } from '../../../src/chat/markup.js';
import type { Button } from '../../../src/chat/message.js';
import { type Message, message } from '../../../src/chat/message.js';
import { durationPhrase } from '../../../src/clocks/duration.js';
import type { Translate } from '../../../src/text/translate.js';
import { escapeMarkdown } from '../../../src/text/user-text.js';
import { DAY, HOUR } from '../../../src/time-units.js';
import { MAX_ENTRANTS, MIN_ENTRANTS } from '../../../src/tournaments/limits.js';
import { entrantNames } from '../../../src/tournaments/names.js';
import { swissRounds } from '../../../src/tournaments/pairing/swiss.js';
import type { Tournament } from '../../../src/tournaments/tournament.js';
import { smallPrint, timeArgs } from '../../shared/words.js';
import { join, start } from '../taking-part.js';
import { leave } from '../withdrawing.js';
import {
  escapedTitle,
  manageLink,
  moduleOfTournament,
  standingsLink,
  tournamentButton,
  type Writing,
} from './words.js';

/** More would not fit in the message. */
const NAMES_SHOWN = 24;
/** Each player is taken to make this many turns in a game that has no `usualLength`. */
const USUAL_TURNS = 12;
/** People are taken to use this share of their time for a turn. */
const SHARE_OF_TURN_TIME = 1 / 4;

/** How many games each will play and how long it will take, with as many players as are expected. */
export function forecast(
  writing: Writing,
  tournament: Pick<Tournament, 'rules' | 'entrants' | 'status'>,
): string {
  const { rules, entrants, status } = tournament;
  const hasTarget = status === 'sign-up' && rules.size < MAX_ENTRANTS[rules.format];
  const players = hasTarget ? rules.size : Math.max(MIN_ENTRANTS, entrants.length);
  const isSwiss = rules.format === 'swiss';
  const games = isSwiss ? swissRounds(players, rules.tableSize, rules.rounds) : players - 1;
  const rounds = rules.allAtOnce ? 1 : games + (isSwiss ? 0 : players % 2);
  const turns =
    (moduleOfTournament(writing, tournament).usualLength?.(rules.options) ?? USUAL_TURNS) * rules.tableSize;
  const length =
    rounds *
    Math.min(turns * rules.turnTime * SHARE_OF_TURN_TIME, rules.roundTime ?? Number.POSITIVE_INFINITY);
  const unit = length < 2 * DAY ? HOUR : DAY;
  return writing.t('tournament-forecast', {
    players,
    games,
    length: durationPhrase(Math.max(1, Math.round(length / unit)) * unit),
  });
}

function startLine({ rules, startsAt, organiserId }: Tournament, t: Translate): string {
  const ways = [
    startsAt !== null && t('tournament-starts-at', timeArgs(startsAt)),
    t('tournament-starts-full', { size: rules.size }),
    organiserId === null
      ? t('tournament-starts-moderator')
      : t('tournament-starts-organiser', { organiser: mention(organiserId) }),
  ];
  return t('tournament-starts', { ways: ways.filter(Boolean).join(', '), min: MIN_ENTRANTS });
}

function entrantsLine(tournament: Tournament, t: Translate): string {
  const names = entrantNames(tournament, t('name-erased')).map((name) =>
    escapeMarkdown(name, BUDGETS.nameInList),
  );
  const shown = [
    ...names.slice(0, NAMES_SHOWN),
    ...(names.length > NAMES_SHOWN ? [`+${names.length - NAMES_SHOWN}`] : []),
  ];
  return names.length === 0
    ? t('tournament-no-entrants')
    : t('tournament-entrants', { count: names.length, names: shown.join(', ') });
}

function termsLine({ rules }: Tournament, t: Translate): string | null {
  const parts = [
    t('lobby-clock', { length: durationPhrase(rules.turnTime) }),
    rules.roundTime !== null && t('tournament-round-time', { length: durationPhrase(rules.roundTime) }),
    rules.maxAway > 0
      ? t('tournament-away', { length: durationPhrase(rules.maxAway) })
      : t('tournament-no-away'),
  ];
  return smallPrint(parts.filter(Boolean).join(' · '));
}

/** For a list of what can be joined. */
export function signUpLine(writing: Writing, tournament: Tournament): string {
  const { t } = writing;
  const { rules, entrants, place } = tournament;
  return [
    `🏆 **${escapedTitle(tournament, t)}**`,
    moduleOfTournament(writing, tournament).title(rules.options, t),
    t('tournament-signed-up', { count: entrants.length }),
    channelMention(place.channelId),
  ].join(' · ');
}

/** Everyone sees these, because the card is public. */
function signUpButtons(tournament: Tournament, t: Translate): Button[] {
  const startStyle = tournament.entrants.length < MIN_ENTRANTS ? undefined : 'success';
  return [
    tournamentButton(t, 'button-join', tournament, join, 'primary'),
    tournamentButton(t, 'button-leave', tournament, leave),
    tournamentButton(t, 'button-start', tournament, start, startStyle),
    tournamentButton(t, 'tournament-button-manage', tournament, manageLink),
  ];
}

/** The sign-up's one message. It is edited as people come and go, and when the sign-up closes. */
export function cardMessage(
  writing: Writing,
  tournament: Tournament,
  buttons = signUpButtons(tournament, writing.t),
): Message {
  const { t } = writing;
  const { rules, status, rounds } = tournament;
  const format = rules.allAtOnce
    ? t('tournament-format-at-once')
    : t(`tournament-format-${rules.format}`, { size: rules.tableSize });
  const heading = [
    `### 🏆 ${escapedTitle(tournament, t)}`,
    `${moduleOfTournament(writing, tournament).title(rules.options, t)} · ${format}`,
  ];
  if (status === 'cancelled' && rounds === 0) return message(...heading, t('tournament-card-cancelled'));
  const about = [entrantsLine(tournament, t), forecast(writing, tournament), termsLine(tournament, t)];
  if (status !== 'sign-up')
    return message(...heading, t('tournament-card-closed'), ...about, [
      tournamentButton(t, 'tournament-button-standings', tournament, standingsLink),
      tournamentButton(t, 'tournament-button-manage', tournament, manageLink),
    ]);
  return message(
    ...heading,
    ...about,
    startLine(tournament, t),
    smallPrint(t('tournament-consent')),
    buttons,
  );
}
