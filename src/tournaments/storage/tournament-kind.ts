import { z } from 'zod';
import { migration, StoredKind } from '../../tables/storage/stored-kind.js';
import { tournamentSchema } from '../tournament.js';

const objects = z.array(z.looseObject({}));

const fromFormat1 = migration(z.looseObject({ entrants: objects, news: objects }), (old) => ({
  ...old,
  entrants: old.entrants.map((entrant) => ({ ...entrant, isBanned: false })),
  news: old.news.map((news) => ({ ...news, threadId: null })),
  plan: [],
}));

export const tournamentKind = new StoredKind(tournamentSchema, [fromFormat1]);
