const utf16 = (text: string) => Buffer.from(text.replaceAll('\n', '\r\n'), 'utf16le');

/** Different ways in which editors and shells save the same text. */
export const TEXT_FILE_FORMATS: [string, (text: string) => string | Buffer][] = [
  ['a byte order mark', (text) => `\ufeff${text}`],
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['trailing spaces', (text) => text.replaceAll('\n', ' \t\n')],
  ['UTF-16 with a mark', (text) => utf16(`\ufeff${text}`)],
  ['big-endian UTF-16 with a mark', (text) => utf16(`\ufeff${text}`).swap16()],
];

/** Ways of saving a text that only a guess could read. */
export const UNREADABLE_FORMATS: [string, (text: string) => Buffer][] = [
  ['UTF-16 without a mark', utf16],
  ['big-endian UTF-16 without a mark', (text) => utf16(text).swap16()],
  ['Windows-1252', (text) => Buffer.from(`${text}é\n`, 'latin1')],
  ['UTF-16 appended to UTF-8', (text) => Buffer.concat([Buffer.from(text), utf16('HTTP_PORT=1\n')])],
];
