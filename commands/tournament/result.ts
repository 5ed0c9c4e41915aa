import { at } from '../../src/lists.js';
import { entrantNames } from '../../src/tournaments/names.js';
import { personOption, textOption, textReply } from '../shared/command.js';
import { atTournament } from './find.js';
import { submitToTournament } from './taking-part.js';

const PLACES = ['first', 'second', 'third', 'fourth'] as const;

export const result = atTournament({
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
  async run(context, tournament, options) {
    const named = PLACES.map((place) => personOption(options, place)?.id);
    const order = named.flatMap((id) => id ?? []);
    const hasGap = named.slice(0, order.length).includes(undefined);
    if (hasGap || (options.level === true) === order.length > 0)
      return textReply(context, 'tournament-name-places');
    const intent = { type: 'set-result', table: Number(options.table), order } as const;
    return submitToTournament(context, tournament, intent, () => 'tournament-done-result');
  },
  async suggest({ request: { place }, tournaments, t }, _, options) {
    const tournament = place && (await tournaments.at(place));
    if (!tournament) return [];
    const names = entrantNames(tournament, t('name-erased'));
    const typed = (textOption(options, 'table') ?? '').toLowerCase();
    const games = tournament.pairings.toReversed().flatMap(({ number, table, stage, players }) => {
      if (number === null || !table || stage === 'waiting') return [];
      return [
        {
          value: number,
          name: `${t('table-number', { number })} · ${players.map((entrant) => at(names, entrant)).join(' – ')}`,
        },
      ];
    });
    return games.filter(({ name }) => name.toLowerCase().includes(typed));
  },
});
