import { LIMITS } from '../../src/chat/limits.js';
import { button, type Message, message } from '../../src/chat/message.js';
import { at } from '../../src/lists.js';
import { clip } from '../../src/text/user-text.js';
import { CORRECTION_DAYS } from '../../src/tournaments/limits.js';
import { entrantNames } from '../../src/tournaments/names.js';
import { referee, setResult } from '../../src/tournaments/requests.js';
import { outcomeOf, type Ruling } from '../../src/tournaments/ruling.js';
import { correctableUntil, entrantOf, gameAt, type Tournament } from '../../src/tournaments/tournament.js';
import { personOption, textOption, textReply } from '../shared/command.js';
import type { Context } from '../shared/context.js';
import { pickedOption } from '../shared/controls.js';
import { yesOrNo } from '../shared/dismiss.js';
import { atTournament, tournamentControl } from './find.js';
import { escapedTitle } from './messages/words.js';
import { picker } from './picker.js';
import { submitToTournament } from './taking-part.js';

const PLACES = ['first', 'second', 'third', 'fourth'] as const;

/** The menu's value with which those not yet placed share the next place. */
const REST = 'rest';

/** In a control's id, a ruling is the table's number and then the seats in their order, with dots between. */
const subjectOf = ({ table, order }: Ruling) => [table, ...order].join('.');

function rulingOf(subject: string): Ruling {
  const [table = 0, ...order] = subject.split('.').map(Number);
  return { table, order };
}

const resultControl = tournamentControl('do-result', (context, tournament, _, subject) =>
  submitToTournament(context, tournament, setResult(rulingOf(subject)), 'tournament-done-result'),
);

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
  const subject = subjectOf(ruling);
  return message(
    sentences.join(' '),
    yesOrNo(
      t,
      button(t('tournament-button-result'), resultControl.id(undefined, tournament.id, subject), 'danger'),
    ),
  );
}

/** The latest first. */
export function gameChoices({ t }: Context, tournament: Tournament) {
  const names = entrantNames(tournament, t('name-erased'));
  return tournament.pairings.toReversed().flatMap(({ number, players }) => {
    if (number === null || !gameAt(tournament, number)) return [];
    const people = players.map((entrant) => at(names, entrant)).join(' – ');
    return [{ value: number, name: `${t('table-number', { number })} · ${people}` }];
  });
}

/** A button shows the menu of games, and that menu gives the table whose places are to be picked. */
async function pickGame(context: Context, tournament: Tournament, page = 0): Promise<Message> {
  const { t, tournaments, actor } = context;
  const picked = pickedOption(context);
  if (picked !== undefined) return pickPlace(context, tournament, { table: Number(picked), order: [] });
  const allowed = tournaments.preview(tournament, actor, referee);
  if (!allowed.ok) return textReply(context, allowed.refusal);
  const games = gameChoices(context, tournament).map(({ value, name }) => ({
    value: String(value),
    label: clip(name, LIMITS.label),
    description: t(
      gameAt(tournament, value)?.result ? 'tournament-game-finished' : 'tournament-game-running',
    ),
  }));
  if (games.length === 0) return textReply(context, 'tournament-no-games');
  return picker(
    t,
    tournament,
    {
      text: t('tournament-pick-result'),
      placeholder: t('tournament-pick-game'),
      options: games,
      idOf: (other) => pickGameControl.id(other, tournament.id),
    },
    page,
  );
}

export const pickGameControl = tournamentControl('result', pickGame);

/** Asks who takes the next place, until at most one player is left. */
function pickPlace(context: Context, tournament: Tournament, ruling: Ruling): Message {
  const { t, tournaments, actor } = context;
  const { table: number, order } = ruling;
  const names = entrantNames(tournament, t('name-erased'));
  const left = (gameAt(tournament, number)?.players ?? []).flatMap((entrant, seat) =>
    order.includes(seat) ? [] : [{ value: String(seat), label: at(names, entrant) }],
  );
  if (left.length < 2 || !tournaments.preview(tournament, actor, referee).ok)
    return askToSet(context, tournament, ruling);
  const rest = {
    value: REST,
    label: t(order.length === 0 ? 'tournament-option-level' : 'tournament-rest-share'),
  };
  return picker(t, tournament, {
    text: t('tournament-pick-place', { number, place: order.length + 1 }),
    placeholder: t('tournament-pick-player'),
    options: [...left, rest],
    idOf: () => pickPlaceControl.id(undefined, tournament.id, subjectOf(ruling)),
  });
}

const pickPlaceControl = tournamentControl(
  'place',
  async (context, tournament, _, subject): Promise<Message> => {
    const picked = pickedOption(context);
    return picked === REST
      ? askToSet(context, tournament, rulingOf(subject))
      : pickPlace(context, tournament, rulingOf(`${subject}.${picked}`));
  },
);

export const result = atTournament({
  controls: [pickGameControl, pickPlaceControl, resultControl],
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
