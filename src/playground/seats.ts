import { join } from 'node:path';
import type { Logger } from 'pino';
import { z } from 'zod';
import type { Person } from '../chat/request.js';
import { range } from '../lists.js';
import type { Translate } from '../text/translate.js';
import { cleanName } from '../text/user-text.js';
import { loadJson, saveJson } from './json-file.js';

/** A playground seat is a simulated Discord user. Its number is unrelated to the turn order in a game. */
export const SEATS = range(6);
export const MODERATOR_SEAT = 0;
const BOT_ID = '100000000000000009';

export function userIdOf(seat: number): string {
  return `10000000000000000${seat + 1}`;
}

/** The id of a seat's DM channel. */
export function dmChannelIdOf(seat: number): string {
  return `20000000000000000${seat + 1}`;
}

/** The simulated users. They are named by number, because colours are assigned by each game. */
export class Seats {
  readonly #path: string;
  #names: Record<string, string>;

  constructor(folder: string, log: Logger) {
    this.#path = join(folder, 'seats.json');
    this.#names = loadJson(this.#path, z.record(z.string(), z.string()), log) ?? {};
  }

  person(seat: number, t: Translate): Person {
    const number = seat + 1;
    return {
      id: userIdOf(seat),
      name: this.#names[seat] || t('playground-seat-name', { number }),
      handle: `player${number}`,
    };
  }

  everyone(t: Translate): Person[] {
    return SEATS.map((seat) => this.person(seat, t));
  }

  /** The seats, and then the bot. */
  members(t: Translate): Person[] {
    return [...this.everyone(t), { id: BOT_ID, name: t('playground-bot'), handle: 'portolan', isBot: true }];
  }

  /** An empty name restores the default name. */
  rename(seat: number, name: string): void {
    const names = { ...this.#names, [seat]: cleanName(name) };
    saveJson(this.#path, names);
    this.#names = names;
  }
}
