import { Command, InvalidArgumentError, Option } from 'commander';
import build from '../support/build.js';
import { findProgram, PROGRAMS } from '../support/find-program.js';
import { PROBLEMS } from './findings.js';
import { runChaos } from './run.js';

function wholeNumber(text: string): number {
  if (!/^\d{1,9}$/.test(text)) throw new InvalidArgumentError('Give a whole number.');
  return Number(text);
}

const command = new Command('npm run chaos --')
  .description('Plays many games while the bot, Redis and Discord fail, and checks that nothing is lost.')
  .addOption(
    new Option('--store <store>', 'the one store to try (default: each in turn)').choices([
      'redis',
      'embedded',
    ]),
  )
  .option('--tables <count>', 'games at a time', wholeNumber, 50)
  .option(
    '--tournament-players <count>',
    'in a round robin beside them, from 3 to 16, or 0 for none',
    wholeNumber,
    6,
  )
  .option('--bot-kills <count>', 'times to kill a bot', wholeNumber, 100)
  .option('--redis-kills <count>', 'times to kill Redis', wholeNumber, 10)
  .option('--clock-steps <count>', 'times to set the system clock wrong', wholeNumber, 12)
  .option('--failing-percent <percent>', "of Discord's replies", wholeNumber, 5)
  .option('--seed <number>', "for failures, pauses and the players' choices", wholeNumber, 1)
  .option('--blank-pictures', 'draw nothing, in a copy of the bot: quicker, with more commits for each kill')
  .option('--broken', 'break the commit in a copy of the bot, to see the run fail')
  .parse();
const options = command.opts();
const stores = options.store ? [options.store] : ['redis', 'embedded'];
if (Math.max(options.clockSteps, stores.includes('redis') ? options.redisKills : 0) > options.botKills) {
  command.error(
    'Each kill of Redis and each step of the clock needs a kill of a bot. Raise --bot-kills, or lower the others.',
  );
}
if (stores.includes('redis') && !findProgram('redis-server')) {
  command.error(
    `This needs redis-server. Get it with ${PROGRAMS['redis-server'].howToInstall}, or pass --store embedded.`,
  );
}

build();
for (const store of stores) {
  const redisKills = store === 'redis' ? options.redisKills : 0;
  const report = await runChaos({ ...options, store, redisKills }, (progress) => console.error(progress));
  const { games, won, confirmed, unanswered, requests, failedRequests, problems, crashes } = report;
  console.log(`
${store}, seed ${options.seed}, ${report.seconds} s: ${options.tables} tables at a time, ${games} games, ${won} won
${report.botKills} kills of a bot and ${report.redisKills} of Redis; ${report.clockSteps} steps of the clock; ${failedRequests} of ${requests} requests failed
${confirmed} actions confirmed, and ${unanswered} cut off before their reply
`);
  for (const [problem, description] of Object.entries(PROBLEMS))
    console.log(`${problems[problem]} ${description}`);
  console.log([`${crashes} exits of a bot that was not killed`, ...report.evidence].join('\n'));
  if (crashes > 0 || Object.values(problems).some(Boolean)) process.exitCode = 1;
}
