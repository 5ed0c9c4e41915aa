import { expect, it, onTestFinished, vi } from 'vitest';
import { SessionBudget } from '../../src/discord/gateway/session-budget.js';
import { accessTo, startStandIn } from '../support/stand-in.js';

it('lets no shard identify on a connection that closed while it waited', async () => {
  const { discord } = await startStandIn();
  const budget = new SessionBudget(accessTo(discord), 1);
  await budget.take(0);
  onTestFinished(() => vi.restoreAllMocks());
  vi.spyOn(Math, 'random').mockReturnValue(0);
  const now = vi.spyOn(Date, 'now').mockReturnValue(0);
  const connection = new AbortController();
  await budget.waitForIdentify(0, connection.signal);
  // The next identify is allowed five seconds after the first.
  now.mockReturnValue(4950);
  const waiting = budget.waitForIdentify(0, connection.signal);
  setImmediate(() => connection.abort());
  await expect(waiting).rejects.toThrow('aborted');
});
