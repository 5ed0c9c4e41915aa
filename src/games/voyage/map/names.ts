import type { Phrase } from '../../../result.js';
import { checkedMessageId } from '../../../text/translate.js';
import type { Cargo, MapNumber, PortId } from './types.js';

/** An English name in lower-case ASCII with hyphens: `Gdańsk` is `gdansk`, `Tromsø` is `tromso`. */
export function slug(name: string): string {
  return name
    .toLowerCase()
    .replaceAll('ø', 'o')
    .normalize('NFD')
    .replace(/[\p{M}'’.]/gu, '')
    .replaceAll(' ', '-');
}

export const portName = (port: PortId): Phrase => ({ code: checkedMessageId(`voyage-port-${port}`) });
export const goodsName = (cargo: Cargo): Phrase => ({
  code: checkedMessageId(`voyage-goods-${slug(cargo.goods)}`),
});
export const routeName = (map: MapNumber, index: number): Phrase => ({
  code: checkedMessageId(`voyage-map-${map}-route-${index}`),
});
export const expeditionName = (map: MapNumber, index: number): Phrase => ({
  code: checkedMessageId(`voyage-map-${map}-expedition-${index}`),
});
