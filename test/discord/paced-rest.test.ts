import { setTimeout as sleep } from 'node:timers/promises';
import { Routes } from 'discord-api-types/v10';
import { expect, test } from 'vitest';
import { PacedRest } from '../../src/discord/rest/paced-rest.js';
import { range } from '../../src/lists.js';
import { accessTo, startStandIn } from '../support/stand-in.js';

test('no second holds more requests than the limit, even across the end of one that discord.js counts', async () => {
  const { discord, server } = await startStandIn();
  const rest = new PacedRest(accessTo(discord), 5);
  const sentAt = [];
  const { makeRequest } = rest.options;
  rest.options.makeRequest = (url, init) => {
    sentAt.push(performance.now());
    return makeRequest(url, init);
  };
  const read = (number) => rest.get(Routes.channel(server.addChannel(`c${number}`).id));
  await read(0);
  await sleep(800);
  const began = performance.now();
  await Promise.all(range(9).map(read));
  // The sixth of the nine waits for a second. discord.js alone would send it after a quarter of one.
  expect(sentAt[6] - began).toBeGreaterThan(750);
});

test('an edit waits behind a new message that came later', async () => {
  const { discord, channel } = await startStandIn();
  const rest = new PacedRest(accessTo(discord), 1);
  const body = { content: 'Go', allowed_mentions: { parse: [] } };
  const post = () => rest.post(Routes.channelMessages(channel.id), { body });
  const { id } = await post();
  const requests = [rest.patch(Routes.channelMessage(channel.id, id), { body }), post()];
  expect(rest.isQueueing).toBe(true);
  await Promise.all(requests);
  expect(discord.calls.map(({ route }) => route)).toEqual(['post', 'post', 'edit']);
  expect(rest.isQueueing).toBe(false);
});
