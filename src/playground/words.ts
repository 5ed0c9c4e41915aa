/** The page's own texts, each a message in `locales/`. */
const WORDS = [
  'playground-bot',
  'playground-cancel',
  'playground-channels',
  'playground-close',
  'playground-commands',
  'playground-composer',
  'playground-composer-example',
  'playground-delete',
  'playground-delete-question',
  'playground-direct',
  'playground-direct-empty',
  'playground-dismiss',
  'playground-download',
  'playground-empty-channel',
  'playground-enlarge',
  'playground-file-gone',
  'playground-friends',
  'playground-friends-about',
  'playground-home-about',
  'playground-home-title',
  'playground-moderator',
  'playground-new-game',
  'playground-offline',
  'playground-only-you',
  'playground-open-channel',
  'playground-play',
  'playground-rename',
  'playground-rename-label',
  'playground-save',
  'playground-seats',
  'playground-send',
  'playground-server',
  'playground-skip',
  'playground-unknown-channel',
  'playground-unread',
  'playground-zoom',
] as const;
export type Word = (typeof WORDS)[number];

export function wordsIn(t: (id: string) => string): Record<string, string> {
  return Object.fromEntries(WORDS.map((word) => [word, t(word)]));
}
