import { checkFonts } from '../../renderer/fonts.js';
import { counted, print } from '../cli/output.js';
import { inviteLink } from '../discord/application.js';
import { Failure } from '../failure.js';
import { loadSettings, type Settings } from '../settings/settings.js';
import type { Language } from '../text/translate.js';
import { VERSION } from '../version.js';
import { checkApplication, signIn } from './application.js';
import { parseChannelId } from './channel.js';
import { checkEmoji } from './emoji.js';
import { Report } from './report.js';
import { checkStore } from './store.js';

interface DoctorOptions {
  readonly channel?: string;
  readonly wait: boolean;
  readonly language: Language;
}

function reportSettings(report: Report, settings: Settings): void {
  const { allowedServers, shards, shardCount, obstacle, warnings } = settings;
  const listed = Array.isArray(allowedServers) ? `${counted(allowedServers.length, 'listed server')}, ` : '';
  const servers = allowedServers === 'all' ? 'any server' : `${listed}its first servers and its owner's`;
  if (obstacle) report.fail('Settings', obstacle);
  else
    report.pass(
      'Settings',
      `serving ${servers}, on ${shards?.length ?? shardCount} of ${counted(shardCount, 'shard')}.`,
    );
  for (const warning of warnings) report.warn('Settings', warning);
}

function checkBundledFonts(report: Report): void {
  const problems = checkFonts();
  if (problems.length > 0) throw new Failure(problems.join(' '));
  report.pass('Fonts', 'the bundled fonts draw Latin and Cyrillic.');
}

export async function doctor({ channel, wait, language }: DoctorOptions): Promise<void> {
  if (channel === undefined && !wait) throw new Failure('--no-wait needs --channel ID.');
  const channelId = channel === undefined ? undefined : parseChannelId(channel);
  print(`Portolan ${VERSION}, on Node ${process.versions.node} (${process.platform}, ${process.arch})`);

  const settings = await new Report().check('Settings', () => loadSettings());
  const report = new Report(settings);
  if (settings) reportSettings(report, settings);
  const bot = settings && (await report.check('Token', () => signIn(report, settings)));
  if (bot) checkApplication(report, bot);
  if (bot) await checkEmoji(report, bot);
  if (settings) await report.check('Store', () => checkStore(report, settings));
  await report.check('Fonts', () => checkBundledFonts(report));

  if (channelId && settings && bot) {
    // This module is imported late, because it loads the games and the native LMDB module.
    const { liveCheck } = await import('./live-check.js');
    await liveCheck({ report, settings, bot, channelId, wait, language });
  } else if (channelId) report.add('Channel', { skip: 'it needs a token that Discord accepts.' });
  if (bot) print(`\nAdd the bot to a server with this link:\n${inviteLink(bot.id)}`);
}
