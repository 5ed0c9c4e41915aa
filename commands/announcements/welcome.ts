import type { Joining } from '../../src/chat/directory.js';
import { withinLimits } from '../../src/chat/limits.js';
import { button, message } from '../../src/chat/message.js';
import { nonceFrom } from '../../src/chat/nonce.js';
import { translator } from '../../src/text/translate.js';
import { learnButtons } from '../any-game/solo/learn.js';
import { serverControl } from '../server/settings.js';
import type { Services } from '../shared/context.js';
import { homeButton } from '../table/find-table.js';

/** It makes no sound, because nobody is waiting for it. False if the server is not served. */
export async function postWelcome(
  { gameModules, messenger, serves }: Services,
  { place, locale, id }: Joining,
): Promise<boolean> {
  if (!(await serves(place))) return false;
  const t = translator(locale);
  const titles = gameModules.map((gameModule) => `**${gameModule.title(null, t)}**`);
  const content = message(t('welcome', { games: new Intl.ListFormat(t.language).format(titles) }), [
    homeButton(t),
    ...learnButtons(t, gameModules).slice(0, 1),
    button(t('button-set-up'), serverControl.id('show', undefined)),
  ]);
  await messenger.post(
    place,
    withinLimits({ ...content, language: t.language, silent: true }),
    nonceFrom(id),
  );
  return true;
}
