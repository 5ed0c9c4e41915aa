import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { RunRecord } from '../../src/app/alerts/run-record.js';
import { packagePath } from '../../src/package-path.js';
import { setApplication } from '../stand-in/doctor-routes.js';
import { portolanHere } from '../support/command-line.js';
import { describeWith, skipUnlessInCi } from '../support/programs.js';
import { inSoak } from '../support/soak.js';
import { setUpEndToEnd } from './set-up.js';

/** Runs `node portolan start` in a real terminal, which `script` makes. */
async function startInTerminal(skip) {
  if (process.platform !== 'linux')
    skipUnlessInCi(skip, 'The tests in a terminal need the `script` of Linux.');
  const standIn = await setUpEndToEnd();
  const { discord, folder } = standIn;
  const env = { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.url };
  const command = `exec "${process.execPath}" "${packagePath('portolan')}" start`;
  const args = ['-qec', command, '/dev/null'];
  const terminal = spawn('script', args, { cwd: folder, env: { ...env, PATH: process.env.PATH } });
  onTestFinished(() => void terminal.kill('SIGKILL'));
  let screen = '';
  terminal.stdout.setEncoding('utf8').on('data', (text) => {
    screen += text.replaceAll('\r', '');
  });
  await expect.poll(() => screen).toContain('after a reboot');
  const doctor = async () => (await portolanHere(folder, ['doctor'], env)).stdout;
  return { ...standIn, terminal, screen: () => screen, doctor, marker: join(folder, 'data/runs/running-0') };
}

describeWith('script', 'in a terminal', () => {
  it('start speaks in sentences and says what to do next, and Ctrl+C is no crash', async ({ skip }) => {
    const { discord, terminal, screen, doctor, marker } = await startInTerminal(skip);
    expect(screen()).toMatch(/^\d\d:\d\d {2}Portolan .* is starting\.\n/);
    expect(screen()).toMatch(/Games are kept in \S+bot\.\n.*The bot is running.*\/play.*Ctrl\+C/s);
    await expect.poll(doctor).toMatch(/ok +Bot: it is running/);
    expect(existsSync(marker)).toBe(true);

    terminal.stdin.write('\x03');
    expect(await once(terminal, 'close')).toEqual([0, null]);
    expect(screen()).toContain(`Stopped. To start it again: node "${packagePath('portolan.js')}" start`);
    expect(screen()).not.toMatch(/[{}]/);
    expect(screen()).not.toContain(discord.token);
    expect(existsSync(marker)).toBe(false);
    expect(await doctor()).toMatch(/warn +Bot: it is not running\. To start it/);
  });

  inSoak(() => {
    it('closing the window stops the bot in good order', async ({ skip }) => {
      const { terminal, doctor, marker } = await startInTerminal(skip);
      await expect.poll(doctor).toMatch(/it is running/);
      terminal.kill('SIGKILL');
      await expect.poll(doctor).toMatch(/it is not running/);
      expect(await doctor()).not.toContain('last seen');
      expect(existsSync(marker)).toBe(false);
    });
  });
});

inSoak(() => {
  it('a bot that fails at every start tells its owner once, in the language of their seat', async () => {
    const { discord, channel, folder, createBot } = await setUpEndToEnd();
    const owner = discord.addUser('Owner', { locale: 'uk' });
    setApplication(discord, { owner });
    const bot = await createBot().start();
    await owner.command(channel, 'cartagena new');
    await expect
      .poll(async () => (await owner.command(channel, 'game list')).text, { interval: 1000 })
      .toContain(channel.id);
    await bot.kill();
    // The stand-in has this port, so the bot cannot listen on it.
    const failing = createBot({ HTTP_PORT: new URL(discord.url).port });
    for (const messages of [0, 0, 1, 1]) {
      expect(await failing.launch().exited).toBe(1);
      expect(owner.dm.posts).toHaveLength(messages);
    }
    expect(owner.dm.posts[0].text).toContain('аварійно');
    expect(new RunRecord(join(folder, 'data')).countCrashes(Date.now())).toBe(4);
  });
});
