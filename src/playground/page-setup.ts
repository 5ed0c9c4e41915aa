import { digestOf, readOwnEmoji } from '../chat/emoji-files.js';
import { filesOf, ownText } from '../text/locales.js';
import { isMessageId, translator } from '../text/translate.js';
import { formatCommand } from './command-parser.js';
import { textIn } from './completion.js';
import type { PlaygroundOptions } from './handlers.js';
import type { PageSetup } from './protocol.js';

/** The page has no Fluent, so it gets only the playground's messages that need no arguments. */
const PAGE_TEXT_IDS = filesOf('en')
  .flatMap(({ source }) => source.match(/^playground-[\w-]+/gm) ?? [])
  .filter(isMessageId)
  .filter((id) => ownText('en', id));

export function pageSetupOf({ featuredGames, requestHandler }: PlaygroundOptions, locale: string): PageSetup {
  const t = translator(locale);
  return {
    locale,
    words: Object.fromEntries(PAGE_TEXT_IDS.map((id) => [id, t(id)])),
    emoji: Object.fromEntries(
      readOwnEmoji().map((emoji) => [
        emoji.name,
        { symbol: emoji.symbol, url: `/${emoji.name}.png?${digestOf(emoji)}` },
      ]),
    ),
    offers: featuredGames.map((game) => ({
      title: game.title(t),
      description: game.description(t),
      command: formatCommand(game.command),
      variants: game.presets.map((preset) => preset.label(t)),
      solo: game.presets.flatMap(({ isSolo }, index) => (isSolo ? index : [])),
    })),
    memberCommands: requestHandler.commands.flatMap(({ name, menuLabel }) =>
      menuLabel ? { name, label: textIn(menuLabel, t.language) } : [],
    ),
  };
}
