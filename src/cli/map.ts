import { loadMap, mapJson, NEWEST_MAP } from '../games/voyage/map/index.js';
import { counted, print, printJson } from './output.js';

export function printMap({ json }: { readonly json?: boolean }): void {
  const map = mapJson(loadMap(NEWEST_MAP));
  if (json) {
    printJson(map);
    return;
  }
  const { dots, ports, routes, expeditions, cargoes } = map;
  print(
    `${counted(dots.length, 'dot')}, ${counted(ports.length, 'port')} and ${counted(cargoes.length, 'cargo card')}. Add --json for all of it.`,
  );
  print('\nRoutes');
  for (const [index, route] of routes.entries())
    print(`  ${index} ${route.name}: ${counted(route.dots.length - 1, 'dot')}`);
  print('\nExpeditions');
  for (const [index, card] of expeditions.entries())
    print(`  ${index} ${card.name}: ${card.ports.join(', ')}`);
}
