import { loadMap, mapJson } from '../games/voyage/map/index.js';
import { counted, say, sayJson } from './output.js';

export function printMap({ json }: { readonly json?: boolean }): void {
  const map = mapJson(loadMap());
  if (json) {
    sayJson(map);
    return;
  }
  const { dots, ports, routes, expeditions, cargoes } = map;
  say(
    `${counted(dots.length, 'dot')}, ${counted(ports.length, 'port')} and ${counted(cargoes.length, 'cargo card')}. Add --json for all of it.`,
  );
  say('\nRoutes');
  for (const [index, route] of routes.entries())
    say(`  ${index} ${route.name}: ${counted(route.dots.length, 'dot')}`);
  say('\nExpeditions');
  for (const [index, card] of expeditions.entries()) say(`  ${index} ${card.name}: ${card.ports.join(', ')}`);
}
