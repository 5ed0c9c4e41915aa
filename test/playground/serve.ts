import { pino } from 'pino';
import { onTestFinished } from 'vitest';
import { Channels } from '../../src/playground/channels.js';
import { listenOnLoopback } from '../../src/playground/listen.js';
import { playgroundMessenger } from '../../src/playground/messenger.js';
import { Seats } from '../../src/playground/seats.js';
import { serve } from '../../src/playground/server.js';
import { scratchFolder } from '../support/scratch.js';

/** Serves the page from the test's own process, with one empty channel, until the test ends. */
export async function servePlayground(botFor) {
  const folder = scratchFolder();
  const log = pino({ level: 'silent' });
  const channels = new Channels(folder, log);
  const messenger = playgroundMessenger(channels);
  const bot = botFor(messenger);
  const { server, url } = await listenOnLoopback('127.0.0.1', 0);
  onTestFinished(serve(server, { ...bot, channels, seats: new Seats(folder, log), featuredGames: [] }, log));
  return { url, messenger, channels, place: { serverId: '1', channelId: channels.open('Harbour', null).id } };
}
