import { DiscordAPIError } from '@discordjs/rest';
import { ReplyError } from 'ioredis';
import { expect, it } from 'vitest';
import { createLogger } from '../../src/app/logger.js';
import { StoreDown } from '../../src/store/store.js';

function logged(write, redisUrl = 'redis://:p%40ss-word@127.0.0.1:1') {
  let line = '';
  write(
    createLogger(
      { logLevel: 'info', discordToken: 'the.bot.token', redisUrl },
      { write: (text) => (line += text) },
    ),
  );
  return line;
}

function thrown(work) {
  try {
    return work();
  } catch (error) {
    return error;
  }
}

const redisError = Object.assign(
  new ReplyError("ERR unknown command 'eval', with args beginning with: 'skull'"),
  {
    command: { name: 'eval', args: ['skull'] },
  },
);
const discordError = new DiscordAPIError(
  { code: 50_007, message: 'Cannot send' },
  50_007,
  403,
  'POST',
  '/x',
  {
    body: { content: 'Your hand: skull' },
  },
);

it.each([
  ['a Redis error', (log) => log.error({ err: redisError })],
  ['a discord.js error', (log) => log.error(discordError)],
  ['a cause', (log) => log.error({ err: new StoreDown(true, { cause: redisError }) })],
  ['an error under another name', (log) => log.warn({ tried: [{ error: discordError }] })],
  ['a parser’s error', (log) => log.error({ err: thrown(() => JSON.parse('["skull", oops]')) })],
  ['a position', (log) => log.info({ table: { hands: [['skull']], deck: ['skull'] } })],
  [
    'a child logger’s bindings',
    (log) =>
      log
        .child({ hand: ['skull'] })
        .child({ at: 'the.bot.token' })
        .info('Hello'),
  ],
  ['the token', (log) => log.info({ header: 'Bot the.bot.token' }, 'Sent %s', 'the.bot.token')],
  ['the password', (log) => log.error(new Error('p@ss-word, or p%40ss-word'))],
  ['an interaction’s token', (log) => log.info({ url: '/webhooks/1/skull/messages/@original' })],
])('keeps secrets out of %s', (_, write) => {
  const line = logged(write);
  expect(JSON.parse(line)).toHaveProperty('level');
  expect(line).not.toMatch(/skull|the\.bot\.token|ss-word/);
});

it('keeps the useful fields of an error', () => {
  expect(
    JSON.parse(logged((log) => log.error({ err: discordError, table: 't1' }, 'Not sent'))),
  ).toMatchObject({
    level: 'error',
    msg: 'Not sent',
    table: 't1',
    err: {
      type: 'DiscordAPIError',
      message: 'Cannot send',
      code: 50_007,
      status: 403,
      stack: expect.any(String),
    },
  });
});

it('still writes JSON when the password equals a field name, or a value is circular', () => {
  const loop = {};
  loop.loop = loop;
  expect(JSON.parse(logged((log) => log.info(loop, 'Up'), 'redis://:level@127.0.0.1:1'))).toMatchObject({
    level: 'info',
    msg: 'Up',
  });
});
