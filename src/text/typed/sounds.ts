import { foldName } from './fold.js';

const LATIN = new Map(
  'аa бb вv гg дd еe жzh зz иi кk лl мm нn оo пp рr сs тt уu фf хh цts чch шsh щshch юiu яia'
    .split(' ')
    .map((pair) => [pair.slice(0, 1), pair.slice(1)]),
);

/** A rough spelling in Latin letters, the same for most ways to write a name: `Ярославль` and `Yaroslavl`. */
export function soundOf(name: string): string {
  return [...foldName(name)]
    .map((letter) => LATIN.get(letter) ?? letter)
    .join('')
    .replace(/kh|g/g, 'h')
    .replace(/c(?!h)|q/g, 'k')
    .replaceAll('w', 'v')
    .replace(/[yj]/g, 'i')
    .replace(/i+e/g, 'e')
    .replace(/(.)\1+/g, '$1');
}
