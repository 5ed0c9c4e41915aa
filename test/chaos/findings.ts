import type { Discord } from '../stand-in/index.js';
import { compare } from '../support/audit.js';
import type { BotProcess } from '../support/bot-process.js';
import { type GameDriver, turnNumber } from '../support/game-driver.js';
import { findLeaks, namesACard } from '../support/leaks.js';

/** What must all be 0. */
export const FAULTS = {
  lost: 'confirmed actions lost',
  appliedTwice: 'actions applied twice, or after a refusal',
  leaked: 'hidden cards leaked',
  stalled: 'tables stalled',
  miscalled: 'turns announced twice, out of order or never',
  unplayable: 'records that do not replay',
  malformed: 'requests that Discord refused as malformed',
};

export interface Findings {
  readonly games: number;
  readonly won: number;
  readonly confirmed: number;
  /** Moves that were acknowledged and never answered, as the bot died. These may go either way. */
  readonly unanswered: number;
  readonly faults: Record<keyof typeof FAULTS, number>;
  /** The first few faults, in words. */
  readonly evidence: string[];
}

/** Ends every game, exports its record, and holds what its players saw against that. */
export async function findingsOf(
  discord: Discord,
  drivers: GameDriver[],
  stalled: GameDriver[],
  bots: BotProcess[],
): Promise<Findings> {
  const faults = {
    lost: 0,
    appliedTwice: 0,
    leaked: 0,
    stalled: 0,
    miscalled: 0,
    unplayable: 0,
    malformed: 0,
  };
  const evidence: string[] = [];
  function note(fault: keyof typeof FAULTS, count: number, words: string) {
    faults[fault] += count;
    if (count > 0) evidence.push(`${FAULTS[fault]}: ${words}`);
  }

  const records = await Promise.all(drivers.map((driver) => driver.record()));
  for (const [index, driver] of drivers.entries()) {
    const { name } = driver.channel;
    const { lost, extra } = compare(driver.attempts, records[index]);
    note('lost', lost, `${lost} at ${name}`);
    note('appliedTwice', extra, `${extra} at ${name}`);
    try {
      for (const leak of findLeaks(discord, driver, records[index])) note('leaked', 1, leak);
    } catch (error) {
      note('unplayable', 1, `${name}: ${error.message}`);
    }
    note(
      'stalled',
      Number(stalled.includes(driver)),
      `${name}, last told "${driver.surprises.at(-1) ?? ''}"`,
    );
    const calls = driver.turnPosts.map(turnNumber);
    note(
      'miscalled',
      calls.filter((turn, place) => turn !== (calls[place - 1] ?? -1) + 1).length,
      `${name} had ${calls}`,
    );
  }
  for (const line of bots.flatMap(({ lines, stderr }) => [...lines, stderr]).filter(namesACard))
    note('leaked', 1, line);
  for (const violation of discord.violations) note('malformed', 1, violation);

  const count = (verdict) => drivers.reduce((sum, driver) => sum + driver.count(verdict), 0);
  return {
    games: drivers.length,
    won: drivers.filter(({ result }) => result).length,
    confirmed: count('confirmed'),
    unanswered: count('unknown'),
    faults,
    evidence: evidence.slice(0, 20),
  };
}
