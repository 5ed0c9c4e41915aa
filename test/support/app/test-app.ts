import { pino } from 'pino';
import { expect, onTestFinished } from 'vitest';
import { GAME_MODULES } from '../../../commands/catalog.js';
import { createApp } from '../../../src/app/app.js';
import { isForm } from '../../../src/chat/form.js';
import { flatten } from '../../../src/chat/message.js';
import { seededChance } from '../../../src/games/chance.js';
import { openEmbeddedStore } from '../../../src/store/embedded.js';
import { memoryStore } from '../../../src/store/memory.js';
import { bucketOfTable, tableNames } from '../../../src/tables/storage/keys.js';
import { encodeTable } from '../../../src/tables/storage/table-kind.js';
import { playerToMove, viewOf } from '../../../src/tables/table.js';
import { scratchFolder } from '../scratch.js';
import { sized } from '../soak.js';
import { inlinePools } from './inline-pools.js';
import { expectFormWithinLimits, expectWithinLimits } from './message-limits.js';
import { recordingChat } from './recording-chat.js';

export const SERVER = '900';
export const CHANNEL = '100';

/** Unique over all apps, because a table takes an id that it has seen for a repeat. */
let requests = 0;

export function controlsOf(message) {
  return (message.rows ?? []).flat();
}

export function labelsOf(message) {
  return controlsOf(message).map((control) => control.label ?? control.placeholder);
}

/**
 * The real commands, tables and store with no Discord in between, on a clock that only `app.wait`
 * moves. Every call returns once all that it caused has been delivered, unless `waitsForWork` is turned off.
 */
export function openTestApp({
  pictures = false,
  seed = 1,
  store = undefined,
  chat = recordingChat(),
  gameModules = GAME_MODULES,
  ...appOptions
} = {}) {
  // The store in memory passes the same tests as the others, and saves a third of the time.
  const ownStore = store ? null : sized(memoryStore, () => openEmbeddedStore(scratchFolder()))();
  const chance = seededChance(seed);
  const people = new Map();
  let running: ReturnType<typeof createApp>;

  function start() {
    running = createApp({
      store: app.store,
      messenger: chat.messenger,
      log: pino({ level: 'warn' }, { write: (line) => app.logs.push(JSON.parse(line)) }),
      now: () => app.now,
      chance,
      gameModules,
      rateLimit: { perSecond: 1e6, burst: 1e6 },
      pools: inlinePools({ pictures, gameModules, before: (task) => app.beforeTask(task) }),
      ...appOptions,
    });
  }

  function person(
    name,
    {
      id = String(people.size + 1),
      locale = 'en-US',
      isModerator = false,
      managesServer = false,
      ...where
    } = {},
  ) {
    const { channelId = CHANNEL, serverId = SERVER, lacking = [] } = where;
    const thread = chat.threads.find((each) => each.id === channelId);
    const { channelKind = thread ? 'thread' : 'text' } = where;
    const user = { id, name, handle: `handle${id}` };
    const onServer = channelId && {
      serverId,
      serverName: `Harbour ${serverId}`,
      channelId,
      channelName: thread?.name ?? `deck-${channelId}`,
      ...(thread && { thread: { parentId: thread.parentId, isPrivate: channelKind === 'private-thread' } }),
    };
    const requestOf = (input, requestId = `r${++requests}`) => ({
      id: requestId,
      user,
      locale,
      place: onServer || { serverId: null, channelId: `dm-${id}` },
      channelKind,
      isModerator: isModerator && Boolean(onServer),
      member: onServer ? { roleIds: [], managesServer, isAdministrator: false } : undefined,
      lacking,
      input,
    });
    const commandOf = (words, options) => {
      const [command, subcommand = ''] = words.split(' ');
      return { kind: 'command', command, subcommand, options };
    };
    async function send(input, requestId = undefined) {
      const request = requestOf(input, requestId);
      const answer = await (running.requestHandler.openForm(request) ??
        running.requestHandler.answer(request));
      if (isForm(answer)) return expectFormWithinLimits(answer);
      const reply = { ...answer, ...flatten(answer) };
      expectWithinLimits(reply);
      if (app.waitsForWork) await app.catchUp();
      return reply;
    }
    const self = {
      ...user,
      user,
      channelId,
      send,
      /** The same person elsewhere: `{ channelId: null }` is their DM. */
      in: (elsewhere) => person(name, { id, locale, isModerator, managesServer, ...where, ...elsewhere }),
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
      /** Sends a form as it opened, but for `answers`. Each is one value or a list, and an option can go by its label. */
      fill(form, answers = {}, requestId = undefined) {
        const resolve = ({ kind, options }, value) => {
          if (kind === 'user') return people.get(value)?.user ?? value;
          if (kind.endsWith('channel')) return { channelId: value, channelName: `deck-${value}` };
          return options?.find(({ label }) => label === value)?.value ?? value;
        };
        expect(
          form.fields?.map(({ name }) => name),
          form.text,
        ).toEqual(expect.arrayContaining(Object.keys(answers)));
        const values = form.fields.map((field) => [
          field.name,
          [answers[field.name] ?? field.values].flat().map((value) => resolve(field, value)),
        ]);
        return send({ kind: 'form', id: form.id, values: Object.fromEntries(values) }, requestId);
      },
      dms: () => app.messages(`dm-${id}`),
    };
    if (!people.has(id)) people.set(id, self);
    return self;
  }

  const app = {
    store: store ?? ownStore,
    now: Date.UTC(2027, 0, 4, 12),
    chat,
    sent: chat.sent,
    obstacles: chat.obstacles,
    logs: [],
    waitsForWork: true,
    /** Awaited before each task of the worker pools. */
    beforeTask: (_task): unknown => undefined,
    person,
    get tables() {
      return running.tables;
    },
    get tournaments() {
      return running.tournaments;
    },
    messages: (to = CHANNEL) => app.sent.filter((message) => message.to === to),
    last: (to = CHANNEL) => app.messages(to).at(-1),
    catchUp: () => running.catchUp(),
    async wait(milliseconds) {
      app.now += milliseconds;
      await app.catchUp();
    },
    /** Does what a running bot does four times a second, and nothing more: it sweeps the store only when due. */
    async tick() {
      await running.tick();
      await running.idle();
    },
    noteDeletedChannel: (...ids) => running.noteDeletedChannel(...ids),
    welcome: (joining) => running.welcome(joining),
    idle: () => running.idle(),
    stop: () => running.stop(),
    async restart() {
      await running.stop();
      start();
    },
    /** The stored table, with its hidden cards. */
    table: (channelId = CHANNEL) => running.tables.inChannel(channelId),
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
