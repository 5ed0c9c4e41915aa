import { Command, InvalidArgumentError, Option } from 'commander';
import build from '../support/build.js';
import { findProgram, PROGRAMS } from '../support/find-program.js';
import { FAULTS } from './findings.js';
import { runChaos } from './run.js';

function whole(text: string): number {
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
  .option('--tables <count>', 'games at a time', whole, 50)
  .option('--bot-kills <count>', 'kill -9s of a bot', whole, 100)
  .option('--redis-kills <count>', 'kill -9s of Redis', whole, 10)
  .option('--failing-percent <percent>', "of Discord's replies", whole, 5)
  .option('--seed <number>', "for failures, pauses and the players' choices", whole, 1)
  .option('--blank-pictures', 'draw nothing, in a copy of the bot: quicker, with more commits for each kill')
  .option('--broken', 'break the commit in a copy of the bot, to see the run fail')
  .parse();
const options = command.opts();
const stores = options.store ? [options.store] : ['redis', 'embedded'];
if (options.redisKills > options.botKills && stores.includes('redis')) {
  command.error('Redis is killed among the bots: raise --bot-kills, or lower --redis-kills.');
}
if (stores.includes('redis') && !findProgram('redis-server')) {
  command.error(
    `This needs redis-server. Get it with ${PROGRAMS['redis-server'].cure}, or pass --store embedded.`,
  );
}

build();
for (const store of stores) {
  const redisKills = store === 'redis' ? options.redisKills : 0;
  const report = await runChaos({ ...options, store, redisKills }, (progress) => console.error(progress));
  const { games, won, confirmed, unanswered, requests, failedRequests, faults, crashes } = report;
  console.log(`
${store}, seed ${options.seed}, ${report.seconds} s: ${options.tables} tables at a time, ${games} games, ${won} won
${report.botKills} kills of a bot and ${report.redisKills} of Redis; ${failedRequests} of ${requests} requests failed
${confirmed} actions confirmed, and ${unanswered} cut off before their reply
`);
  for (const [fault, words] of Object.entries(FAULTS)) console.log(`${faults[fault]} ${words}`);
  console.log([`${crashes} exits of a bot that was not killed`, ...report.evidence].join('\n'));
  if (crashes > 0 || Object.values(faults).some(Boolean)) process.exitCode = 1;
}
