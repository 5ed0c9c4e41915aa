import type { Joining } from '../../src/chat/directory.js';
import { withinLimits } from '../../src/chat/limits.js';
import { button, message } from '../../src/chat/message.js';
import { nonceFrom } from '../../src/chat/nonce.js';
import { translator } from '../../src/text/translate.js';
import { serverControl } from '../server/settings.js';
import type { Services } from '../shared/context.js';

/** It makes no sound, because nobody is waiting for it. */
export async function postWelcome(
  { gameModules, messenger, serves }: Services,
  { place, locale, id }: Joining,
): Promise<void> {
  if (!(await serves(place))) return;
  const t = translator(locale);
  const titles = gameModules.map((gameModule) => `**${gameModule.title(null, t)}**`);
  const taught = gameModules.find(({ exercises }) => exercises);
  const content = message(t('welcome', { games: new Intl.ListFormat(t.language).format(titles) }), [
    button(t('button-play'), 'home:::', 'primary'),
    ...(taught ? [button(t('button-learn'), `learn:::${taught.game.id},`)] : []),
    button(t('button-set-up'), serverControl.id('show', undefined)),
  ]);
  await messenger.post(
    place,
    withinLimits({ ...content, language: t.language, silent: true }),
    nonceFrom(id),
  );
}
