import type { Phrase } from '../../../result.js';
import type { Cargo, PortId } from './types.js';

/** An English name in lower-case ASCII with hyphens: `Gdańsk` is `gdansk`, `Tromsø` is `tromso`. */
export function slug(name: string): string {
  return name
    .toLowerCase()
    .replaceAll('ø', 'o')
    .normalize('NFD')
    .replace(/[\p{M}'’.]/gu, '')
    .replaceAll(' ', '-');
}

export const portName = (port: PortId): Phrase => ({ code: `voyage-port-${port}` });
export const goodsName = (cargo: Cargo): Phrase => ({ code: `voyage-goods-${slug(cargo.goods)}` });
export const routeName = (index: number): Phrase => ({ code: `voyage-route-${index}` });
export const expeditionName = (index: number): Phrase => ({ code: `voyage-expedition-${index}` });
