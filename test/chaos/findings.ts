import type { Discord } from '../stand-in/index.js';
import { compareWithRecord } from '../support/audit.js';
import type { BotProcess } from '../support/bot-process.js';
import { actionName } from '../support/choose-move.js';
import { type GameDriver, turnNumber } from '../support/game-driver.js';
import { findLeaks, namesACard } from '../support/leaks.js';
import { until } from '../support/until.js';

/** A run passes only if it finds none of these. */
export const PROBLEMS = {
  lost: 'confirmed actions lost',
  appliedTwice: 'actions applied twice, or after a refusal',
  leaked: 'hidden cards leaked',
  stalled: 'tables stalled',
  misannounced: 'turns announced twice, out of order or never',
  untidy: 'hands sent twice or left out of date, and old boards left whole',
  expired: 'turns timed out, or games closed, before their time',
  unplayable: 'records that do not replay',
  tournament: 'faults in the tournament',
  malformed: 'requests that Discord refused as malformed',
};

export interface Findings {
  readonly games: number;
  readonly won: number;
  readonly confirmed: number;
  /** Moves that got no reply because the bot died. They may or may not have been saved. */
  readonly unanswered: number;
  readonly problems: Record<keyof typeof PROBLEMS, number>;
  /** Descriptions of the first few problems. */
  readonly evidence: string[];
}

const TIME_FOR_EDITS = 45_000;

/** For a game that is over. */
function leftUntidy({ channel, players }: GameDriver): string[] {
  const boards = channel.posts.filter((post) => turnNumber(post) !== undefined);
  const hands = players.flatMap(({ dm }) => dm.posts.filter(({ text }) => /Your hand/.test(text)));
  const isFinal = ({ text, buttons }) => buttons.length === 0 && /is over|was cancelled/.test(text);
  const wrongHands = hands.filter(
    (hand, index) => !isFinal(hand) || hands[index - 1]?.channel === hand.channel,
  );
  return [...boards, ...wrongHands].map(({ text }) => `${channel.name}: ${text}`);
}

/** Ends every game, exports its record, and compares that with what its players saw. */
export async function findingsOf(
  discord: Discord,
  drivers: GameDriver[],
  stalled: GameDriver[],
  bots: BotProcess[],
  tournamentFaults: string[],
): Promise<Findings> {
  const problems = Object.fromEntries(Object.keys(PROBLEMS).map((problem) => [problem, 0]));
  const evidence: string[] = [];
  function note(problem: keyof typeof PROBLEMS, count: number, description: string) {
    if (!(problem in PROBLEMS)) throw new Error(`There is no count of ${problem}`);
    problems[problem] += count;
    if (count > 0) evidence.push(`${PROBLEMS[problem]}: ${description}`);
  }

  const records = await Promise.all(drivers.map((driver) => driver.record()));
  await until('the edits', () => drivers.flatMap(leftUntidy).length === 0, TIME_FOR_EDITS).catch(() => {});
  for (const [index, driver] of drivers.entries()) {
    for (const fault of leftUntidy(driver)) note('untidy', 1, fault);
    const { name } = driver.channel;
    const { lost, extra } = compareWithRecord(driver.attempts, records[index]);
    const tried = driver.attempts.map(({ actions, verdict }) => `${actions.join(' and ')} (${verdict})`);
    const both = `tried ${tried.join(', ')}; recorded ${records[index].actions.map(actionName).join(', ')}`;
    note('lost', lost, `${lost} at ${name}: ${both}`);
    note('appliedTwice', extra, `${extra} at ${name}: ${both}`);
    try {
      for (const leak of findLeaks(discord, driver, records[index])) note('leaked', 1, leak);
    } catch (error) {
      note('unplayable', 1, `${name}: ${error.message}`);
    }
    note(
      'stalled',
      Number(stalled.includes(driver)),
      `${name}, last told "${driver.unexpectedReplies.at(-1) ?? ''}"`,
    );
    // No run lasts as long as a turn may.
    const expiries = driver.channel.posts.filter(({ text }) =>
      /ran out of time|Nothing has happened/.test(text),
    );
    note('expired', expiries.length, `${name}: ${expiries[0]?.text}`);
    const turns = driver.turnPosts.map(turnNumber);
    note(
      'misannounced',
      turns.filter((turn, position) => turn !== (turns[position - 1] ?? -1) + 1).length,
      `${name} had turns ${turns}, at seconds ${driver.turnPosts.map(({ createdAt }) => Math.round((createdAt - driver.turnPosts[0].createdAt) / 1000))}`,
    );
  }
  for (const line of bots.flatMap(({ lines, stderr }) => [...lines, stderr]).filter(namesACard))
    note('leaked', 1, line);
  for (const fault of tournamentFaults) note('tournament', 1, fault);
  for (const violation of discord.violations) note('malformed', 1, violation);

  const count = (verdict) => drivers.reduce((sum, driver) => sum + driver.count(verdict), 0);
  return {
    games: drivers.length,
    won: drivers.filter(({ result }) => result).length,
    confirmed: count('confirmed'),
    unanswered: count('unknown'),
    problems,
    evidence: evidence.slice(0, 20),
  };
}
