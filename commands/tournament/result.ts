import { button, type Message, message } from '../../src/chat/message.js';
import { at } from '../../src/lists.js';
import { CORRECTION_DAYS } from '../../src/tournaments/limits.js';
import { entrantNames } from '../../src/tournaments/names.js';
import { setResult } from '../../src/tournaments/requests.js';
import { outcomeOf, type Ruling } from '../../src/tournaments/ruling.js';
import { correctableUntil, entrantOf, gameAt, type Tournament } from '../../src/tournaments/tournament.js';
import { personOption, textOption, textReply } from '../shared/command.js';
import type { Context } from '../shared/context.js';
import { yesOrNo } from '../shared/dismiss.js';
import { atTournament, tournamentControl } from './find.js';
import { escapedTitle } from './messages/words.js';
import { submitToTournament } from './taking-part.js';

const PLACES = ['first', 'second', 'third', 'fourth'] as const;

/** `subject` is the table's number and then the seats in their order, with dots between. */
const resultControl = tournamentControl('do-result', (context, tournament, _, subject) => {
  const [table = 0, ...order] = subject.split('.').map(Number);
  return submitToTournament(context, tournament, setResult({ table, order }), 'tournament-done-result');
});

function askToSet(context: Context, tournament: Tournament, ruling: Ruling): Message {
  const { t, tournaments, actor } = context;
  const { table: number, order } = ruling;
  const allowed = tournaments.preview(tournament, actor, setResult(ruling));
  const game = gameAt(tournament, number);
  if (!allowed.ok) return textReply(context, allowed.refusal);
  if (!game) throw new Error('A result was allowed for no game');
  const sentences = [
    t('tournament-ask-result', {
      number,
      title: escapedTitle(tournament, t),
      outcome: outcomeOf(tournament, game, order),
    }),
    t(game.result ? 'tournament-ask-result-replaces' : 'tournament-ask-result-ends'),
    tournament.status === 'finished'
      ? t('tournament-ask-result-podium')
      : t('tournament-ask-result-correctable', { days: CORRECTION_DAYS }),
  ];
  const subject = [number, ...order].join('.');
  return message(
    sentences.join(' '),
    yesOrNo(
      t,
      button(t('tournament-button-result'), resultControl.id(undefined, tournament.id, subject), 'danger'),
    ),
  );
}

function gameChoices({ t }: Context, tournament: Tournament) {
  const names = entrantNames(tournament, t('name-erased'));
  return tournament.pairings.toReversed().flatMap(({ number, players }) => {
    if (number === null || !gameAt(tournament, number)) return [];
    const people = players.map((entrant) => at(names, entrant)).join(' – ');
    return [{ value: number, name: `${t('table-number', { number })} · ${people}` }];
  });
}

export const result = atTournament({
  controls: [resultControl],
  name: 'result',
  description: 'tournament-command-result',
  options: [
    {
      name: 'table',
      description: 'tournament-option-table',
      type: 'integer',
      required: true,
      autocomplete: true,
    },
    ...PLACES.map((name) => ({ name, description: `tournament-option-${name}`, type: 'user' }) as const),
    { name: 'level', description: 'tournament-option-level', type: 'boolean' },
  ],
  async run(context, latest, options) {
    const named = PLACES.map((place) => personOption(options, place)?.id);
    const userIds = named.flatMap((id) => id ?? []);
    const hasGap = named.slice(0, userIds.length).includes(undefined);
    if (hasGap || (options.level === true) === userIds.length > 0)
      return textReply(context, 'tournament-name-places');
    const table = Number(options.table);
    const recent = await context.tournaments.withCorrectable(latest);
    const tournament = recent.find((each) => gameAt(each, table)) ?? latest;
    const players = gameAt(tournament, table)?.players ?? [];
    const order = userIds.map((id) => players.indexOf(entrantOf(tournament, id) ?? -1));
    return askToSet(context, tournament, { table, order });
  },
  async suggest(context, _, options) {
    const { request, tournaments, now } = context;
    const latest = request.place.serverId !== null && (await tournaments.at(request.place));
    if (!latest) return [];
    const typed = (textOption(options, 'table') ?? '').toLowerCase();
    return (await tournaments.withCorrectable(latest))
      .flatMap((tournament) => (correctableUntil(tournament) > now() ? gameChoices(context, tournament) : []))
      .filter(({ name }) => name.toLowerCase().includes(typed));
  },
});
