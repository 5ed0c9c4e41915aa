import type { Message } from '../chat/message.js';
import type { Phrase } from '../result.js';
import type { Language } from '../text/locales.js';
import type { News, Pairing, Tournament } from './tournament.js';

/** A message that is kept up to date. It is made only if `content` has changed, because its picture takes time. */
export interface LiveMessage {
  readonly content: unknown;
  compose(): Promise<Message>;
}

/** Puts a tournament into words and pictures. */
export interface TournamentAnnouncer {
  card(tournament: Tournament): LiveMessage;
  standings(tournament: Tournament): LiveMessage;
  podium(tournament: Tournament): LiveMessage;
  /** A sign-up's line for the notice board. */
  notice(tournament: Tournament, language: Language): Message;
  news(tournament: Tournament, news: News): Message;
  /** Each of `names` begins with `start`, which no other thread's does. A later one has fewer words to refuse. */
  thread(tournament: Tournament, pairing: Pairing, number: number): { start: string; names: string[] };
  /** Opens the message that calls a game's players. */
  call(tournament: Tournament, pairing: Pairing): Phrase;
}
