import { pino } from 'pino';
import { onTestFinished } from 'vitest';
import { GAME_MODULES } from '../../commands/catalog.js';
import { createApp } from '../../src/app/app.js';
import { seededChance } from '../../src/games/chance.js';
import { openEmbeddedStore } from '../../src/store/embedded.js';
import { inlinePools } from '../support/app/inline-pools.js';
import { scratchFolder } from '../support/scratch.js';
import { USUAL_PHONE } from './browser.js';
import { servePlayground } from './serve.js';

const NOW = Date.UTC(2027, 8, 20, 12);

/**
 * Opens an empty channel of the real bot on a phone. Its chance is seeded and its clock moves only by `wait`, so that
 * every run sees the same game. A request is answered once all that it caused has been delivered.
 */
export async function openWithRealBot(openPage, seed = 1) {
  const store = openEmbeddedStore(scratchFolder());
  let now = NOW;
  let app: ReturnType<typeof createApp>;
  onTestFinished(async () => {
    await app.stop();
    await store.close();
  });
  const { url, place } = await servePlayground((messenger) => {
    app = createApp({
      store,
      messenger,
      log: pino({ level: 'silent' }),
      chance: seededChance(seed),
      now: () => now,
      rateLimit: { perSecond: 1e6, burst: 1e6 },
      pools: inlinePools({ pictures: true, gameModules: GAME_MODULES }),
    });
    const answer = (request) => app.requestHandler.answer(request).finally(app.catchUp);
    return { ...app, requestHandler: { ...app.requestHandler, answer } };
  });
  const page = await openPage(url, { ...USUAL_PHONE, timezoneId: 'UTC' });
  await page.clock.setSystemTime(NOW);
  await page.goto(`${url}/#channel=${place.channelId}`);
  await page.locator('.current-channel .composer').waitFor();
  function wait(milliseconds: number) {
    now += milliseconds;
    return app.catchUp();
  }
  return { page, wait, table: () => app.tables.inChannel(place.channelId) };
}
