import { expect, it, onTestFinished } from 'vitest';
import { describeWith } from '../support/programs.js';
import { startSentinelSet } from '../support/sentinels.js';
import { until } from '../support/until.js';
import { PASSWORD, setUpEndToEnd } from './set-up.js';

describeWith('redis-server', 'the real process and Sentinels', () => {
  it('plays on when the primary and a Sentinel die in mid-game, and loses no move that was replicated', async () => {
    const { createBot, startGame, audit } = await setUpEndToEnd();
    const { url, primary, replica, sentinels, stop } = await startSentinelSet(PASSWORD);
    onTestFinished(async () => void (await stop()));
    const bot = await createBot({ REDIS_URL: url }).start();
    const driver = await startGame({ game: 'voyage', options: { variant: 'race' } });
    await driver.playTurns(2);
    const mover = await driver.mover();
    const written = await primary.info('master_repl_offset');
    await until('the replica', async () => (await replica.info('master_repl_offset')) >= written);

    await Promise.all([primary.kill(), sentinels[0].kill()]);
    expect((await mover.press(driver.currentTurnPost, /Roll/)).text).toMatch(/^Not saved/);
    await bot.healthy();
    expect(await replica.call('INFO', 'replication')).toContain('role:master');
    await driver.playTurns(2);

    expect((await audit(driver)).record.actions).toHaveLength(4);
  });
});
