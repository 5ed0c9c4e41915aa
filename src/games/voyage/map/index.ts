import { readMapFile } from './file.js';
import { seaMap } from './sea-map.js';
import type { MapJson, MapNumber, SeaMap } from './types.js';

export { expeditionName, goodsName, portName, routeName } from './names.js';
export * from './types.js';

const loaded = new Map<MapNumber, SeaMap>();

export function loadMap(number: MapNumber): SeaMap {
  const map = loaded.get(number) ?? seaMap(number, readMapFile(number));
  loaded.set(number, map);
  return map;
}

export function mapJson({ dots, ports, routes, expeditions, cargoes }: MapJson): MapJson {
  return { dots, ports, routes, expeditions, cargoes };
}
