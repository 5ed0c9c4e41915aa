import { pino } from 'pino';
import { onTestFinished } from 'vitest';
import { GAME_MODULES } from '../../commands/catalog.js';
import { createApp } from '../../src/cli/app.js';
import { seededChance } from '../../src/games/chance.js';
import { openEmbeddedStore } from '../../src/store/embedded.js';
import { bucketOfTable, channelKey, tableNames } from '../../src/tables/keys.js';
import { readText } from '../../src/tables/stored.js';
import { decodeTable, encodeTable, playerToMove, viewOf } from '../../src/tables/table.js';
import { runJob } from '../../src/threads/jobs.js';
import { expectWithinLimits } from './message-limits.js';
import { scratchFolder } from './scratch.js';

export const SERVER = '900';
export const CHANNEL = '100';

/** Runs jobs on the test's own thread. Without `pictures`, a picture is the JSON of what would be drawn. */
export function inlinePools({ pictures = false } = {}) {
  return {
    async run(job, gameModule, input) {
      if (pictures || (job !== 'draw' && job !== 'animate')) return runJob(job, gameModule, input);
      const data = Buffer.from(JSON.stringify(input.picture ?? null));
      return job === 'draw' ? { data, alt: 'A picture' } : data;
    },
    async close() {},
  };
}

export function controlsOf(message) {
  return (message.rows ?? []).flat();
}

export function labelsOf(message) {
  return controlsOf(message).map((control) => control.label ?? control.placeholder);
}

/**
 * The real commands, tables and store with no Discord in between, on a clock that only `club.wait`
 * moves. Every call returns once all that it caused has been delivered.
 */
export function openTestApp({ pictures = false, seed = 1, store = undefined, ...appOptions } = {}) {
  const ownStore = store ? null : openEmbeddedStore(scratchFolder());
  const chance = seededChance(seed);
  const people = new Map();
  const nonces = new Map();
  let requests = 0;
  let running: ReturnType<typeof createApp>;

  function deliver(to, message, nonce) {
    if (app.obstacles.has(to)) return { ok: false, obstacle: app.obstacles.get(to) };
    if (!nonces.has(nonce)) {
      nonces.set(nonce, String(app.sent.length));
      app.sent.push({ ...message, to });
    }
    return { ok: true, id: nonces.get(nonce) };
  }

  const messenger = {
    post: async (place, message, nonce) => deliver(place.channelId, message, nonce),
    postDirect: async (directId, message, nonce) => deliver(directId, message, nonce),
    openDirect: async (userId) => ({ ok: true, id: `dm-${userId}` }),
    openThread: async (place) => ({ ok: true, id: `${place.channelId}${++requests}` }),
    async edit(place, id, message) {
      app.sent[id] = { ...message, to: place.channelId };
      return { ok: true, id };
    },
  };

  function start() {
    const log = pino({ level: 'warn' }, { write: (line) => app.logs.push(JSON.parse(line)) });
    const pace = { perSecond: 1e6, burst: 1e6 };
    const pools = inlinePools({ pictures });
    running = createApp({
      store: app.store,
      messenger,
      log,
      now: () => app.now,
      chance,
      pace,
      pools,
      ...appOptions,
    });
  }

  function person(
    name,
    { id = String(people.size + 1), locale = 'en-US', isModerator = false, ...where } = {},
  ) {
    const { channelId = CHANNEL, serverId = SERVER, inThread = false, lacking = [] } = where;
    const user = { id, name, handle: `handle${id}` };
    const place = channelId && {
      serverId,
      serverName: `Harbour ${serverId}`,
      channelId,
      channelName: `deck-${channelId}`,
    };
    const requestOf = (input, requestId = `r${++requests}`) => ({
      id: requestId,
      user,
      locale,
      place,
      inThread,
      isModerator,
      lacking,
      input,
    });
    const commandOf = (words, options) => {
      const [command, subcommand] = words.split(' ');
      return { kind: 'command', command, subcommand, options };
    };
    async function send(input, requestId = undefined) {
      const reply = await running.requestHandler.answer(requestOf(input, requestId));
      expectWithinLimits(reply);
      await app.catchUp();
      return reply;
    }
    const self = {
      ...user,
      user,
      channelId,
      send,
      /** The same person elsewhere: `{ channelId: null }` is their DM. */
      in: (elsewhere) => person(name, { id, locale, isModerator, ...where, ...elsewhere }),
      run: (words, options = {}, requestId = undefined) => send(commandOf(words, options), requestId),
      suggest: (words, focused, options = {}) =>
        running.requestHandler.suggest(requestOf(commandOf(words, options)), focused),
      /** Presses the button, or picks the menu option, whose label is or matches `label`. */
      press(message, label, requestId = undefined) {
        const fits = (item) => (typeof label === 'string' ? item.label === label : label.test(item.label));
        for (const control of controlsOf(message)) {
          const option = control.options?.find(fits);
          if (option || (control.kind === 'button' && fits(control))) {
            return send({ kind: 'control', id: control.id, value: option?.value }, requestId);
          }
        }
        throw new Error(
          `No control "${label}" among ${labelsOf(message).join(' | ')} under: ${message.text}`,
        );
      },
      dms: () => app.messages(`dm-${id}`),
    };
    if (!people.has(id)) people.set(id, self);
    return self;
  }

  const app = {
    store: store ?? ownStore,
    now: Date.UTC(2027, 0, 4, 12),
    /** Every message that answered no request, with `to`: a channel's id, or `dm-` and a user's. */
    sent: [],
    logs: [],
    /** By the same `to`: what stops messages from getting there. */
    obstacles: new Map(),
    person,
    get requestHandler() {
      return running.requestHandler;
    },
    messages: (to = CHANNEL) => app.sent.filter((message) => message.to === to),
    last: (to = CHANNEL) => app.messages(to).at(-1),
    catchUp: () => running.catchUp(),
    async wait(milliseconds) {
      app.now += milliseconds;
      await app.catchUp();
    },
    async restart() {
      await running.stop();
      start();
    },
    /** The stored table, secrets and all. */
    async table(channelId = CHANNEL) {
      const id = await readText(app.store, channelKey(channelId));
      const text =
        id && (await readText(app.store, { bucket: bucketOfTable(id), name: tableNames(id).table }));
      return (
        text &&
        decodeTable(
          text,
          id,
          (appOptions.gameModules ?? GAME_MODULES).map(({ game }) => game),
        )
      );
    },
    /** Changes the stored position, to reach a case that play seldom does. */
    async arrange(changes, channelId = CHANNEL) {
      const table = await app.table(channelId);
      Object.assign(table.play.position, changes);
      const put = { op: 'put', name: tableNames(table.id).table, value: encodeTable(table) };
      await app.store.commit(bucketOfTable(table.id), [], [put]);
    },
    /** The person whose turn it is, and their view. */
    async mover(channelId = CHANNEL) {
      const table = await app.table(channelId);
      const self = people
        .get(playerToMove(table).person.id)
        .in({ channelId, serverId: table.place.serverId });
      return { ...self, view: viewOf(table, viewOf(table, null).turn) };
    },
    /** Opens a table, seats everyone and starts. Gives them in turn order. */
    async begin(game, options, [maker, ...others]) {
      await maker.run(`${game} new`, options);
      for (const other of others)
        await (typeof other === 'string'
          ? maker.run('game add-bot', { level: other })
          : other.run('game join'));
      await maker.run('game start');
      const { players } = await app.table(maker.channelId);
      return players.map((player) => [maker, ...others].find(({ id }) => id && id === player.person?.id));
    },
  };

  start();
  onTestFinished(async () => {
    await running.stop();
    await ownStore?.close();
    for (const message of app.sent) expectWithinLimits(message);
  });
  return app;
}
