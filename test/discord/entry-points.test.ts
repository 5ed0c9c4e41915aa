import { expect, it } from 'vitest';
import { startStandIn } from '../support/stand-in.js';
import { serve } from './harness.js';

it('runs a command with no subcommands anywhere, and one of the Apps menu only on a server', async () => {
  const { discord, channel, blue } = await startStandIn();
  const red = discord.addUser('Red');
  const { requests } = await serve(discord);
  const robot = discord.addUser('Robot', { isBot: true, nick: 'Tin' });
  blue.locale = 'uk';

  await red.command(channel, 'ahoy');
  await red.command(red.dm, 'ahoy');
  await blue.useApp(channel, 'Hail (uk)', red);
  await red.useApp(channel, 'Hail', robot);
  await red.command(channel, 'ship sail', { dots: 1, with: robot });

  const alone = { kind: 'command', command: 'ahoy', subcommand: '', options: {} };
  const hail = (player) => ({ kind: 'command', command: 'Hail', subcommand: '', options: { player } });
  const tin = { id: robot.id, name: 'Tin', handle: 'robot', isBot: true };
  expect(requests.map(({ input }) => input)).toEqual([
    alone,
    alone,
    hail({ id: red.id, name: red.name, handle: red.toJSON().username }),
    hail(tin),
    { kind: 'command', command: 'ship', subcommand: 'sail', options: { dots: 1, with: tin } },
  ]);
  expect(() => red.useApp(red.dm, 'Hail', blue)).toThrow('Hail is not offered here');
});
