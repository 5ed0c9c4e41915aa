const utf16 = (text: string) => Buffer.from(text.replaceAll('\n', '\r\n'), 'utf16le');

/** Different ways in which editors and shells save the same text. */
export const TEXT_FILE_FORMATS: [string, (text: string) => string | Buffer][] = [
  ['a byte order mark', (text) => `\ufeff${text}`],
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['trailing spaces', (text) => text.replaceAll('\n', ' \t\n')],
  ['UTF-16 with a mark', (text) => utf16(`\ufeff${text}`)],
  ['UTF-16 without one', utf16],
  ['big-endian UTF-16 with a mark', (text) => utf16(`\ufeff${text}`).swap16()],
  ['big-endian UTF-16 without one', (text) => utf16(text).swap16()],
];
