import { z } from 'zod';
import { migration, StoredKind } from '../../store/stored-kind.js';
import { tournamentSchema } from '../tournament.js';

const format1 = z.looseObject({
  entrants: z.array(z.looseObject({})),
  news: z.array(
    z.looseObject({ phrase: z.object({ code: z.string(), args: z.looseObject({}).optional() }) }),
  ),
});

/** Format 1 told of a moderator's result with two messages that no longer exist. */
function phraseOfFormat1(phrase: z.infer<typeof format1>['news'][number]['phrase']) {
  if (!phrase.code.startsWith('tournament-news-ruled')) return phrase;
  const { name, ...args } = phrase.args ?? {};
  const outcome = name
    ? { code: 'tournament-outcome-places', args: { places: `1. **${name}**` } }
    : { code: 'tournament-outcome-level' };
  return { code: 'tournament-news-decided', args: { ...args, outcome } };
}

const fromFormat1 = migration(format1, (old) => ({
  ...old,
  entrants: old.entrants.map((entrant) => ({ ...entrant, isBanned: false })),
  news: old.news.map((news) => ({ ...news, phrase: phraseOfFormat1(news.phrase), threadId: null })),
  plan: [],
}));

export const tournamentKind = new StoredKind(tournamentSchema, [fromFormat1]);
