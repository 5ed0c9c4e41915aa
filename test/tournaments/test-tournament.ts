import { range } from '../../src/lists.js';
import { SECOND } from '../../src/time-units.js';
import { playTurn, winNow } from '../support/app/cartagena-play.js';
import { confirmed } from '../support/app/managing.js';
import { CHANNEL, openTestApp, SERVER } from '../support/app/test-app.js';

export const USUAL = { name: 'Winter Cup', game: 'tortuga', format: 'round-robin', 'turn-time': '1h' };

/** A tournament's sign-up in the test app, joined by Player 1, Player 2 and so on. The organiser does not play. */
export async function signUp(count, options = {}, appOptions = {}) {
  const app = openTestApp(appOptions);
  const organiser = app.person('Organiser');
  const moderator = app.person('Warden', { isModerator: true, managesServer: true });
  const players = range(count).map((index) =>
    app.person(`Player ${index + 1}`, { id: `5550${index + 1}555` }),
  );
  await organiser.run('tournament new', { ...USUAL, ...options });
  app.waitsForWork = false;
  for (const player of players) await player.run('tournament join');
  app.waitsForWork = true;
  await app.catchUp();

  const tablesNow = async () =>
    (await Promise.all(app.chat.threads.map(({ id }) => app.table(id)))).filter(Boolean);
  const cup = {
    ...{ app, organiser, moderator, players },
    stored: () => app.tournaments.at({ serverId: SERVER, channelId: CHANNEL }),
    tables: tablesNow,
    running: async () =>
      (await tablesNow()).filter(({ status }) => status === 'playing' || status === 'lobby'),
    channelText: () =>
      app
        .messages()
        .map(({ text }) => text)
        .join('\n'),
    standings: () => app.messages().findLast(({ files }) => files[0]?.name === 'standings.png'),
    podium: () => app.messages().findLast(({ files }) => files[0]?.name === 'podium.png'),
    /** Lets time pass until no more games open. */
    async settle() {
      for (let before = -1; before < app.chat.threads.length; ) {
        before = app.chat.threads.length;
        await app.wait(SECOND);
      }
    },
    async start() {
      await organiser.run('tournament start');
      await cup.settle();
      return cup;
    },
    /** By default the player with the lowest number wins. */
    async win(
      { players: seats, place: { channelId } },
      winner = players.find(({ id }) => seats.some(({ person }) => person?.id === id)),
    ) {
      while ((await app.mover(channelId)).id !== winner.id) await playTurn(app, channelId);
      await winNow(app, channelId);
    },
    async playRound() {
      for (const table of await cup.running()) await cup.win(table);
      await cup.settle();
    },
    async playOut() {
      while ((await cup.running()).length > 0) await cup.playRound();
    },
    tableOf: async ({ id }) =>
      (await cup.running()).find(({ players }) => players.some(({ person }) => person?.id === id)),
    gameOf: async (...both) =>
      (await cup.running()).find(({ players }) =>
        both.every(({ id }) => players.some(({ person }) => person?.id === id)),
      ),
    forfeit: (player, { place: { channelId } }) => confirmed(player.in({ channelId }), 'leave'),
    ban: ({ user }, manager = moderator) => confirmed(manager, 'server ban', { player: user }),
    /** Name and points, in the order of the standings' message. */
    rows: () =>
      [...cup.standings().text.matchAll(/^`\d+\.` (?:[🥇🥈🥉] )?(.+?) · \*\*(.+?)\*\*/gmu)].map(
        ([, name, points]) => `${name}: ${points}`,
      ),
  };
  return cup;
}

/** Of an export whose names need no quotes. */
export function csvRows({ files }) {
  const [header, ...lines] = `${files[0]?.data ?? ''}`.trim().split('\r\n');
  const columns = header.split(',');
  return lines.map((line) =>
    Object.fromEntries(line.split(',').map((field, index) => [columns[index], field])),
  );
}

export const started = async (...args) => (await signUp(...args)).start();
