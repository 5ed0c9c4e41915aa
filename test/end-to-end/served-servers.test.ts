import { describe, expect, it, onTestFinished } from 'vitest';
import { checkToken, inviteLink } from '../../src/discord/application.js';
import { range } from '../../src/lists.js';
import { openAdmission } from '../../src/servers/admission.js';
import { ServedServers } from '../../src/servers/served-servers.js';
import { openEmbeddedStore } from '../../src/store/embedded.js';
import { DAY, HOUR, MINUTE } from '../../src/time-units.js';
import { setApplication } from '../stand-in/doctor-routes.js';
import { startBot } from '../support/bot.js';
import { scratchFolder } from '../support/scratch.js';
import { accessTo, adapterFor, startStandIn } from '../support/stand-in.js';

async function setUp() {
  const standIn = await startStandIn();
  const { discord } = standIn;
  const owner = discord.addUser('Owner');
  setApplication(discord, { owner });
  const store = openEmbeddedStore(scratchFolder());
  onTestFinished(() => store.close());

  /** Starts as a process does, and gives a function that says which of some servers it serves. */
  async function start(allowedServers?) {
    const { adapter, log } = adapterFor(discord);
    const { signal } = new AbortController();
    const admission = await openAdmission({
      store,
      directory: adapter.directory,
      allowedServers,
      log,
      signal,
    });
    const served = new ServedServers(store, admission, () => discord.now());
    return (...servers) => Promise.all(servers.map(({ id }) => served.serves(id)));
  }

  function addServerWithout(...users) {
    const server = discord.addServer('Far', 1);
    for (const { id } of users) server.outsiders.add(id);
    return server;
  }
  return { ...standIn, owner, start, addServerWithout };
}

describe('the bot serves', () => {
  it('the servers of its first start, on every shard, and none that added it later', async () => {
    const { owner, start, addServerWithout } = await setUp();
    const first = range(250).map(() => addServerWithout(owner));
    await start();
    const later = addServerWithout(owner);
    const serves = await start();
    expect(await serves(first[0], first.at(-1), later)).toEqual([true, true, false]);
  });

  it('the listed servers as well, or all', async () => {
    const { owner, start, addServerWithout } = await setUp();
    const first = addServerWithout(owner);
    await start();
    const [listed, other] = [addServerWithout(owner), addServerWithout(owner)];
    expect(await (await start([listed.id]))(first, listed, other)).toEqual([true, true, false]);
    expect(await (await start('all'))(first, listed, other)).toEqual([true, true, true]);
    expect(await (await start())(first, listed, other)).toEqual([true, false, false]);
  });

  it('no server that a list kept out before the first start, even if the owner is in it', async () => {
    const { server, start, addServerWithout } = await setUp();
    const keptOut = addServerWithout();
    expect(await (await start([server.id]))(server, keptOut)).toEqual([true, false]);
    expect(await (await start([keptOut.id]))(server, keptOut)).toEqual([false, true]);
  });

  it('the servers of its team, but not of someone who is only invited to that', async () => {
    const { discord, owner, start, addServerWithout } = await setUp();
    const [mate, guest] = [discord.addUser('Mate'), discord.addUser('Guest')];
    const serves = await start();
    setApplication(discord, { owner, inTeam: true, teammates: [mate], invited: [guest] });
    const servers = [
      addServerWithout(mate, guest),
      addServerWithout(owner, guest),
      addServerWithout(owner, mate),
    ];
    expect(await serves(...servers)).toEqual([true, true, false]);
    expect(await checkToken(accessTo(discord))).toMatchObject({
      application: { hostName: owner.toJSON().username },
    });
  });

  it('the same servers through an outage and a restart', async () => {
    const { discord, server, owner, start, addServerWithout } = await setUp();
    const serves = await start();
    const servers = [server, addServerWithout(), addServerWithout(owner)];
    expect(await serves(...servers)).toEqual([true, true, false]);
    discord.faults.apiDown = true;
    discord.skip(DAY);
    expect(await (await start())(...servers)).toEqual([true, true, false]);
  });

  it('its first servers although Discord failed at the first start', async () => {
    const { discord, server, owner, start } = await setUp();
    server.outsiders.add(owner.id);
    discord.faults.fail('servers', '500', 3);
    expect(await (await start())(server)).toEqual([true]);
  });
});

it('a server that the owner has left is told whom to ask, and its clocks stand still', async () => {
  const { discord, server, channel, blue, red, startGame, wait } = await startBot({ firstServers: [] });
  setApplication(discord, { owner: red });
  const driver = await startGame({ options: { 'turn-time': '24h' } });
  const timeOuts = () => channel.posts.filter(({ text }) => /ran out of time/.test(text));

  server.outsiders.add(red.id);
  await wait(MINUTE);
  const { text } = await blue.command(channel, 'game board');
  expect(text).toContain(`**host**, to add \`${server.id}\` to \`ALLOWED_SERVERS\``);
  await wait(3 * DAY);
  server.outsiders.clear();
  await wait(2 * HOUR);
  await wait(23 * HOUR);
  expect([timeOuts(), driver.turnPosts.length]).toEqual([[], 1]);
  await wait(2 * HOUR);
  expect(timeOuts()).toHaveLength(1);
});

it('a server that has the commands without the bot gets the invite link, and no table or tournament', async () => {
  const { discord, server, channel, blue, wait } = await startBot();
  blue.isModerator = true;
  server.removeBot();
  server.hasCommandsAlone = true;
  const tournament = { name: 'Cup', game: 'jamaica', format: 'swiss' };
  const replies = [
    await blue.command(channel, 'cartagena new'),
    await blue.command(channel, 'tournament new', tournament),
  ];
  for (const { text } of replies) expect(text).toContain(inviteLink(discord.applicationId));
  server.addBot();
  await wait(HOUR);
  expect(channel.posts).toEqual([]);
  await blue.command(channel, 'cartagena new');
  await expect.poll(() => channel.posts).toHaveLength(1);
});
