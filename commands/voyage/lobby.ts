import type { VoyageFigure } from '../../renderer/voyage/figures/types.js';
import { LIMITS } from '../../src/chat/limits.js';
import type { MenuOption } from '../../src/chat/message.js';
import type { Choice } from '../../src/games/game.js';
import {
  expeditionName,
  loadMap,
  type MapNumber,
  type PortId,
  portName,
  routeName,
  type SeaMap,
} from '../../src/games/voyage/map/index.js';
import type { VoyageOptions } from '../../src/games/voyage/options.js';
import { cardPorts } from '../../src/games/voyage/ports.js';
import type { Voyage } from '../../src/games/voyage/types.js';
import { isRace } from '../../src/games/voyage/view.js';
import { at, range } from '../../src/lists.js';
import { refuse } from '../../src/result.js';
import type { Translate } from '../../src/text/translate.js';
import { clip } from '../../src/text/user-text.js';
import type { LobbyChoices } from '../any-game/game-module.js';
import { findName, type Names, portsNamed, searchNames } from './name-search.js';
import { illustrated } from './pages.js';
import { portList } from './words.js';

const PORTS_SHOWN = 4;

function namesOf({ kind }: Choice, values: readonly string[], map: MapNumber): Names {
  if (kind === 'port') return portsNamed(values);
  return { values, name: (value) => (kind === 'route' ? routeName : expeditionName)(map, Number(value)) };
}

/** A few ports spread evenly along a list, to show where it goes. */
function samplePorts(ports: readonly PortId[], t: Translate): string {
  const count = Math.min(PORTS_SHOWN, ports.length);
  const spread = range(count).map((index) => at(ports, Math.floor(((index + 0.5) * ports.length) / count)));
  return portList(spread, t);
}

function about({ kind }: Choice, index: number, map: SeaMap, t: Translate): string {
  if (kind === 'card') return `${samplePorts(at(cardPorts(map.number), index), t)}…`;
  const { dots } = at(map.routes, index);
  const passed = dots.slice(1, -1).flatMap((dot) => map.portAt(dot)?.id ?? []);
  return t('voyage-lobby-via', { dots: dots.length - 1, ports: samplePorts(passed, t) });
}

function option(choice: Choice, value: string, { map }: VoyageOptions, t: Translate): MenuOption {
  const label = t(namesOf(choice, [], map).name(value));
  if (choice.kind === 'port') return { value, label };
  return { value, label, description: clip(about(choice, Number(value), loadMap(map), t), LIMITS.option) };
}

export const lobby: LobbyChoices<Voyage, VoyageFigure> = {
  prompt(choice, { map }, [card], t) {
    const taken = choice.taken.map(Number);
    if (choice.kind === 'route') return illustrated(t('voyage-lobby-route'), { kind: 'routes', map, taken });
    if (choice.kind === 'card')
      return illustrated(t('voyage-lobby-card'), { kind: 'expeditions', map, taken });
    if (card === undefined) return illustrated(t('voyage-lobby-port'), { kind: 'ports', map, card: null });
    return illustrated(t('voyage-lobby-card-port'), { kind: 'ports', map, card: Number(card) });
  },
  option,
  isDealt: isRace,
  find(choice, text, { map }, t) {
    if (choice.kind !== 'port')
      return findName(namesOf(choice, [...choice.open, ...choice.taken], map), text, t);
    const port = findName(portsNamed(loadMap(map).ports.map(({ id }) => id)), text, t);
    if (!port.ok || choice.open.includes(port.value)) return port;
    return refuse('voyage-not-on-card', { port: portName(port.value), ports: portList(choice.open, t) });
  },
  search: (choice, text, { map }) => searchNames(namesOf(choice, choice.open, map), text),
  describe(options, [first, second], t) {
    if (first === undefined) return '';
    if (isRace(options)) return t(routeName(options.map, Number(first)));
    const start = (port: PortId) => t('voyage-lobby-start', { port: portName(port) });
    if (options.variant === 'cargo') return start(first);
    const card = t(expeditionName(options.map, Number(first)));
    return second === undefined ? card : `${card}, ${start(second)}`;
  },
};
