import { memoised } from '../../../memoised.js';
import { readMapFile } from './file.js';
import { seaMap } from './sea-map.js';
import type { MapJson, MapNumber } from './types.js';

export { expeditionName, goodsName, portName, routeName } from './names.js';
export * from './types.js';

export const loadMap = memoised((number: MapNumber) => seaMap(number, readMapFile(number)));

export function mapJson({ dots, ports, routes, expeditions, cargoes }: MapJson): MapJson {
  return { dots, ports, routes, expeditions, cargoes };
}
