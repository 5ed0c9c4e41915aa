import { join } from 'node:path';
import type { Logger } from 'pino';
import { z } from 'zod';
import type { Person } from '../chat/request.js';
import { range } from '../lists.js';
import type { Translate } from '../text/translate.js';
import { cleanName } from '../text/user-text.js';
import { loadJson, saveJson } from './json-file.js';

export const SEATS = range(6);
export const MODERATOR_SEAT = 0;

export function userIdOf(seat: number): string {
  return `10000000000000000${seat + 1}`;
}

/** The id of a seat's DM channel. */
export function dmChannelIdOf(seat: number): string {
  return `20000000000000000${seat + 1}`;
}

/** The people in the playground. They go by number, since a game hands out the colours. */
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

  /** An empty name gives the seat its number back. */
  rename(seat: number, name: string): void {
    const names = { ...this.#names, [seat]: cleanName(name) };
    saveJson(this.#path, names);
    this.#names = names;
  }
}
