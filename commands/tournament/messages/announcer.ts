import { LIMITS, withinLimits } from '../../../src/chat/limits.js';
import { mention } from '../../../src/chat/markup.js';
import { message } from '../../../src/chat/message.js';
import { at } from '../../../src/lists.js';
import { translator } from '../../../src/text/translate.js';
import { cleanName } from '../../../src/text/user-text.js';
import type { LiveMessage, TournamentAnnouncer } from '../../../src/tournaments/announcer.js';
import type { Tournament } from '../../../src/tournaments/tournament.js';
import { join } from '../taking-part.js';
import { cardMessage, signUpLine } from './card.js';
import { podiumMessage, standingsMessage } from './standings.js';
import { escapedTitle, titleOf, tournamentButton, type Writing } from './words.js';

export function createTournamentAnnouncer(services: Omit<Writing, 't'>): TournamentAnnouncer {
  const writingFor = ({ rules }: Tournament): Writing => ({ ...services, t: translator(rules.language) });

  /** Only a message that pings someone makes a sound. */
  function finished({ rules: { language } }: Tournament, { content, compose }: LiveMessage): LiveMessage {
    return {
      content,
      compose: () =>
        compose().then((made) => withinLimits({ ...made, language, silent: !made.pings?.length })),
    };
  }

  return {
    card(tournament) {
      const card = cardMessage(writingFor(tournament), tournament);
      return finished(tournament, { content: card, compose: async () => card });
    },
    standings: (tournament) => finished(tournament, standingsMessage(writingFor(tournament), tournament)),
    podium: (tournament) => finished(tournament, podiumMessage(writingFor(tournament), tournament)),
    notice(tournament, language) {
      const writing = { ...services, t: translator(language) };
      const joinButton = tournamentButton(writing.t, 'button-join', tournament, join, 'primary');
      return withinLimits({
        ...message(signUpLine(writing, tournament), [joinButton]),
        language,
        silent: true,
      });
    },
    news(tournament, { phrase, pings }) {
      const { t } = writingFor(tournament);
      const text = t(phrase.code, {
        ...phrase.args,
        players: pings.map(mention).join(' '),
        title: escapedTitle(tournament, t),
      });
      const isInvitation = pings.length > 0 && tournament.status === 'sign-up';
      const made = message(
        text,
        isInvitation && [tournamentButton(t, 'button-join', tournament, join, 'primary')],
      );
      return withinLimits({ ...made, pings, language: t.language, silent: pings.length === 0 });
    },
    thread(tournament, { players, round }, number) {
      const { t } = writingFor(tournament);
      const start = `${t('table-number', { number })} · `;
      const stage = t('tournament-thread-round', { round });
      const people = players
        .map((entrant) => at(tournament.entrants, entrant).person?.name ?? t('name-erased'))
        .join(' – ');
      const endings = [
        `${people} · ${titleOf(tournament, t)} · ${stage}`,
        `${titleOf(tournament, t)} · ${stage}`,
        stage,
      ];
      return { start, names: endings.map((ending) => cleanName(start + ending, LIMITS.threadName)) };
    },
    call: (tournament, { round }) => ({
      code: 'tournament-table-call',
      args: { title: escapedTitle(tournament, writingFor(tournament).t), round },
    }),
  };
}
