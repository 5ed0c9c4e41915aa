import { createHash } from 'node:crypto';
import type { Message } from '../../chat/message.js';
import type { GameTypes, Seat } from '../../games/game.js';
import { at } from '../../lists.js';
import type { Store } from '../../store/store.js';
import type { Clocks } from '../clocks/clocks.js';
import { readTurns } from '../log.js';
import type { BoardNotice, Queued } from '../notice.js';
import { isResting, readProfile } from '../players/profile.js';
import { recordResult } from '../players/ratings.js';
import { playerToMove, playOf, readPosition, type Table } from '../table.js';
import type { Direct, Opening } from './herald.js';
import { Post, type PostOptions } from './post.js';
import type { Delivery } from './state.js';

/** One delivery, with a nonce of its own. It gives false if it found nothing to do, and so to record. */
export type Part = (nonce: string) => Promise<boolean>;

export interface PartsOptions extends PostOptions {
  readonly store: Store;
  readonly clocks: Clocks;
}

/** Breaks a notice into deliveries. The same notice always gives the same parts, in the same order. */
export class Parts {
  readonly #post: Post;

  constructor(
    private readonly options: PartsOptions,
    private readonly table: Table,
    private readonly state: Delivery,
    private readonly queued: Queued,
  ) {
    this.#post = new Post(options, table, state);
  }

  /** A notice that is offered again, once the channel has refused it, goes to the channel alone. */
  list(again: boolean): Part[] {
    const { notice } = this.queued;
    const { announcer } = this.options;
    switch (notice.kind) {
      case 'lobby':
        return [(nonce) => this.#lobby(nonce)];
      case 'remark':
        return [
          (nonce) => this.#post.toChannel(() => announcer.remark(this.table, notice), nonce).then(Boolean),
        ];
      case 'reminder':
        return [(nonce) => this.#reminder(notice.turn, nonce)];
      case 'board':
        return this.#board(notice, again);
      case 'end':
        return this.#end(notice.from, again);
    }
  }

  /** Posts what the channel must not miss, and keeps it for later if that is refused. */
  async #headline(compose: () => Message | Promise<Message>, nonce: string): Promise<string | null> {
    const { state, queued } = this;
    const sent = await this.#post.toChannel(compose, nonce);
    const tries = state.blocked?.queued.number === queued.number ? state.blocked.tries : 0;
    state.blocked = 'id' in sent ? null : { ...sent, queued, tries, at: this.options.now() };
    return 'id' in sent ? sent.id : null;
  }

  async #lobby(nonce: string): Promise<boolean> {
    const { table, state } = this;
    if (state.lobby?.revision === table.revision) return false;
    const message = this.options.announcer.lobby(table);
    const edited =
      state.lobby && (await this.#post.edit(state.lobby.messageId, message)) && state.lobby.messageId;
    const messageId = edited || (table.status === 'lobby' && (await this.#headline(() => message, nonce)));
    // A post that the nonce found already made may show an older lobby, so only an edit counts as current.
    if (messageId) state.lobby = { messageId, revision: edited ? table.revision : 0 };
    return true;
  }

  #board(notice: BoardNotice, again: boolean): Part[] {
    const { table, state } = this;
    const { store, announcer, clocks, now } = this.options;
    const position = readPosition(table, notice.position);
    const { turn } = table.game.view(position, null);
    const isCurrent = playOf(table).turns === notice.to;
    const startsClock = notice.startsClock && !again;

    const opening = async (seat: Seat | null): Promise<Opening> => {
      const toldAt = startsClock && seat === null ? now() : state.toldAt;
      const [recent, timing] = await Promise.all([
        readTurns(store, table, notice.from, notice.to),
        isCurrent ? clocks.timing(table, toldAt) : null,
      ]);
      const { step, events, remarks } = notice;
      const view = table.game.view(position, seat);
      return { view, step, events, remarks, turn: notice.to, recent, deadline: timing?.deadline ?? null };
    };
    const channel: Part = async (nonce) => {
      const pings = await this.#pings([turn]);
      await this.#headline(
        async () => ({ ...(await announcer.turn(table, await opening(null))), pings }),
        nonce,
      );
      if (startsClock) state.toldAt = now();
      return true;
    };
    if (again) return [channel];
    const direct = this.#tell(turn, async (how) => announcer.turn(table, await opening(turn), how));
    const hands = table.players.map((_, seat) => this.#hand(seat, table.game.view(position, seat)));
    return [channel, ...hands, async (nonce) => isCurrent && direct(nonce)];
  }

  #hand(seat: Seat, view: GameTypes['view']): Part {
    return async (nonce) => {
      const { person } = at(this.table.players, seat);
      const { announcer } = this.options;
      const hand = person && announcer.handDigest(this.table, view);
      if (!person || !hand || !this.#post.canReach(person.id)) return false;
      const digest = createHash('sha256').update(hand).digest('base64url').slice(0, 12);
      const recipient = this.#post.recipient(person.id);
      if (recipient.hand === digest) return false;
      const { language } = await this.#preferences(seat);
      const compose = () => announcer.hand(this.table, view, { language });
      if (await this.#post.toPlayer(person.id, compose, nonce)) recipient.hand = digest;
      return true;
    };
  }

  /** A DM for a player who asked for those, or whom the channel cannot reach. */
  #tell(seat: Seat, compose: (direct: Direct) => Promise<Message>): Part {
    return async (nonce) => {
      const { person } = at(this.table.players, seat);
      const { notify, language } = await this.#preferences(seat);
      const blockage = this.state.blocked?.obstacle;
      if (!person || (notify === 'mention' && !blockage) || !this.#post.canReach(person.id)) return false;
      await this.#post.toPlayer(person.id, () => compose({ language, blockage }), nonce);
      return true;
    };
  }

  async #reminder(turn: number, nonce: string): Promise<boolean> {
    const { table } = this;
    const { store, announcer, clocks, now } = this.options;
    const timing = playOf(table).turns === turn ? await clocks.timing(table, this.state.toldAt) : null;
    const player = playerToMove(table);
    if (!timing || !player.person) return false;
    const { id } = player.person;
    const profile = await readProfile(store, id);
    if (isResting(profile, now())) return false;
    const language = profile.language ?? player.language;
    if (await this.#post.toPlayer(id, () => announcer.reminder(table, timing.deadline, { language }), nonce))
      return true;
    await this.#post.toChannel(
      () => ({ ...announcer.reminder(table, timing.deadline), pings: [id] }),
      `${nonce}r`,
    );
    return true;
  }

  #end(from: number, again: boolean): Part[] {
    const { table } = this;
    const { store, announcer } = this.options;
    const count: Part = () => recordResult(store, table).then(() => true);
    if (table.status === 'cancelled') return [count];
    const seats = [...table.players.keys()];
    const result = async (direct?: Direct) =>
      announcer.result(table, await readTurns(store, table, from, playOf(table).turns), direct);
    const channel: Part = async (nonce) => {
      const pings = await this.#pings(seats);
      await this.#headline(async () => ({ ...(await result()), pings }), nonce);
      return true;
    };
    const keepsakes: Part = async (nonce) =>
      !this.state.blocked && Boolean(await this.#post.toChannel(() => announcer.keepsakes(table), nonce));
    // A repeat keeps its parts' numbers, and so their nonces.
    const skip: Part = async () => false;
    return again
      ? [skip, channel, keepsakes]
      : [count, channel, keepsakes, ...seats.map((seat) => this.#tell(seat, result))];
  }

  async #preferences(seat: Seat) {
    const { person, language } = at(this.table.players, seat);
    const profile = person && (await readProfile(this.options.store, person.id));
    return { notify: profile?.notify ?? 'mention', language: profile?.language ?? language };
  }

  /** Someone who wants only DMs is pinged all the same while theirs are closed. */
  async #pings(seats: readonly Seat[]): Promise<string[]> {
    const pings = seats.map(async (seat) => {
      const { person } = at(this.table.players, seat);
      const { notify } = await this.#preferences(seat);
      return person && (notify !== 'dm' || !this.#post.canReach(person.id)) ? [person.id] : [];
    });
    return (await Promise.all(pings)).flat();
  }
}
