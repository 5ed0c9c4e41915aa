// Watches each act from outside, and holds the rules of the table. It shares no code with `src/tables/rulings.ts`.
import { expect } from 'vitest';
import { DAY } from '../../../src/time-units.js';
import { everythingIn, standingOf } from '../../support/app/stored.js';

const holdersOf = (table) => table.players.map(({ person }) => person?.id);
const isOver = ({ status }) => status === 'finished' || status === 'cancelled';
const AGREEING = {
  cancelled: /^(Cancel the game|Agree to cancel)$/,
  paused: /^(Pause the game|Agree to pause)$/,
};

export class Referee {
  /** What has happened at least once, so that the test can tell that its rules were put to work. */
  static readonly seen = new Set<string>();
  readonly #banned = new Set();
  /** What is known of the table in the channel, each by user id. */
  #at = Referee.#newTable();

  constructor(
    private readonly app,
    private readonly people,
  ) {}

  static #newTable() {
    return {
      seats: new Map(),
      warned: new Map(),
      agreed: [],
      removed: new Set(),
      pinged: new Set(),
      turns: [],
    };
  }

  async watch(act, perform) {
    const { app } = this;
    const [before, sentBefore, standings] = [await app.table(), app.sent.length, await this.#standings()];
    const reply = await perform();
    const after = await app.table();
    const news = app.sent.slice(sentBefore);
    const isSame = before.id === after.id;
    if (!isSame) this.#at = Referee.#newTable();
    const [held, holding] = [isSame ? holdersOf(before) : [], holdersOf(after)];
    const arrived = holding.filter((id) => id && !held.includes(id));
    const gone = isOver(before) ? [] : held.filter((id) => id && !holding.includes(id));
    const event = { ...act, reply, before, after, news, arrived, gone };

    expect(app.logs).toEqual([]);
    this.#checkSeating(event);
    this.#checkHands(event);
    if (isSame) this.#checkPower(event);
    this.#checkInvitations(event);
    await this.#checkErasure(event);
    await this.#checkTurns(event);
    await this.#checkResults(event, standings);
    return reply;
  }

  #standings() {
    return Promise.all(this.people.map((person) => standingOf(this.app, person)));
  }

  #checkSeating({ actor, command, target, reply, arrived, gone }) {
    expect(
      arrived.filter((id) => id !== actor?.id),
      'seated by another',
    ).toEqual([]);
    expect(
      arrived.filter((id) => this.#banned.has(id) || this.#at.removed.has(id)),
      'not kept out',
    ).toEqual([]);
    for (const id of gone) if (id !== actor?.id) this.#at.removed.add(id);
    const [, bannedId] = /<@(\d+)> can no longer open or join/.exec(reply?.text) ?? [];
    if (bannedId) this.#banned.add(bannedId);
    if (command === 'server unban' && actor.managesServer) this.#banned.delete(target.id);
    if (/> is invited/.test(reply?.text)) this.#at.removed.delete(target.id);
  }

  #checkHands({ actor, reply, after, news }) {
    if (!after.play || isOver(after)) return;
    const { seats } = this.#at;
    const note = (id, seat) => {
      expect(seats.get(id) ?? seat, 'a second hand').toBe(seat);
      seats.set(id, seat);
    };
    for (const [seat, id] of holdersOf(after).entries()) if (id) note(id, seat);
    for (const { to, files } of [...news, { to: `dm-${actor?.id}`, files: reply?.files ?? [] }])
      for (const { data } of files.filter(({ name }) => name === 'board.png'))
        for (const [seat, hand] of JSON.parse(data).scene.view.hands.entries())
          if (hand) expect(seats.get(to.replace('dm-', '')), 'another’s hand').toBe(seat);
  }

  #checkPower({ actor, label, waited, before, after, gone }) {
    const { seats, agreed } = this.#at;
    if (label) agreed.push({ id: actor.id, label });
    if (!before.play?.rated || before.play.turns < before.players.length || isOver(before)) return;
    if (actor?.isModerator && !seats.has(actor.id)) return;
    for (const id of gone.filter((id) => id !== actor?.id)) {
      if (actor.managesServer && !seats.has(actor.id)) continue;
      expect(
        before.players[seats.get(id)].missed,
        'a seat taken from someone who plays',
      ).toBeGreaterThanOrEqual(3);
      Referee.seen.add('kept seat freed');
    }
    const agreeing = after.status !== before.status && AGREEING[after.status];
    if (!agreeing) return;
    const silent = holdersOf(after).filter(
      (id) => id && !agreed.some((press) => press.id === id && agreeing.test(press.label)),
    );
    if (!(waited >= 7 * DAY)) expect(silent, `${after.status} without consent`).toEqual([]);
    Referee.seen.add(`${after.status} by consent`);
  }

  #checkInvitations({ news, gone }) {
    const { pinged } = this.#at;
    for (const id of gone) pinged.delete(id);
    for (const id of news.flatMap(({ text, pings }) => (text.includes('invites you') ? pings : []))) {
      expect(pinged.has(id), 'invited twice').toBe(false);
      pinged.add(id);
    }
  }

  /** The record must name, for each turn that a person was seen to play, that person. */
  async #checkTurns({ isPlay, before, after }) {
    const { turns } = this.#at;
    if (isPlay)
      turns.push({
        action: before.play.actions,
        ...before.players[before.play.position.turn].person,
        seat: before.play.position.turn,
      });
    if (isOver(before) || !isOver(after) || !after.play) return;
    const { players, handovers = [] } = JSON.parse((await this.people[0].run('game export')).files[0].data);
    for (const { action, seat, name, id } of turns) {
      const handover = handovers.findLast((each) => each.seat === seat && each.action <= action);
      expect(handover?.player ?? players[seat], `the turn of ${id} at action ${action}`).toBe(name);
      if (handover) Referee.seen.add('turn after a handover');
    }
  }

  async #checkResults({ label, on, before, after, news, arrived, gone }, standingsBefore) {
    const { warned } = this.#at;
    for (const id of arrived) warned.delete(id);
    if (/^(Leave the game|Resign|Free the seat)$/.test(label) && before.play)
      for (const id of gone) warned.set(id, /(as a|their) loss|rival wins/.test(on.text));
    if (label === 'Erase my data') return;

    const result =
      news.map(({ text }) => text).find((text) => /wins!|level at the top|: a loss/.test(text)) ?? '';
    const standings = await this.#standings();
    for (const [index, { id, name }] of this.people.entries()) {
      const [old, now] = [standingsBefore, standings].map(
        (all) => all[index] ?? { played: 0, won: 0, mu: 25 },
      );
      const line = result
        .split('\n')
        .find(
          (each) =>
            /^(🥇|🥈|🥉|`\d|🚪)/u.test(each) && each.includes(`**${name}**`) && !each.includes('not counted'),
        );
      const isWinner =
        line !== undefined && (line.startsWith('🥇') || new RegExp(`a win for .*${name}`).test(result));
      expect([now.played - old.played, now.won - old.won], `${name} in: ${result}`).toEqual([
        Number(line !== undefined),
        Number(isWinner),
      ]);
      const isAbsent = after.players.some(({ person, missed }) => person?.id === id && missed >= 3);
      if (isAbsent) expect(now.won, `${name} won while absent`).toBe(old.won);
      if (!line?.includes('rating')) expect(now.mu, `${name} rated in silence`).toBe(old.mu);
      const hasEnded = !isOver(before) && isOver(after);
      if (!hasEnded || !warned.has(id)) continue;
      expect(line?.includes('left the game: a loss') ?? false, `${name} was warned otherwise`).toBe(
        warned.get(id),
      );
      Referee.seen.add(warned.get(id) ? 'loss by leaving' : 'left for free');
    }
  }

  async #checkErasure({ actor, label }) {
    if (label !== 'Erase my data') return;
    this.#at.pinged.delete(actor.id);
    this.#at.warned.delete(actor.id);
    this.#at.turns = this.#at.turns.filter(({ id }) => id !== actor.id);
    expect(JSON.stringify(await everythingIn(this.app.store))).not.toMatch(
      new RegExp(`${actor.name}|${actor.id}`),
    );
    Referee.seen.add('erased');
  }
}
