import { LIMITS } from '../../src/chat/limits.js';
import type { OptionValues, Suggestion } from '../../src/chat/request.js';
import { loadMap, type PortId } from '../../src/games/voyage/map/index.js';
import { whyNotSail } from '../../src/games/voyage/turn.js';
import type { Voyage } from '../../src/games/voyage/types.js';
import { isRace, type VoyageView } from '../../src/games/voyage/view.js';
import { ok, type Result, refuse } from '../../src/result.js';
import type { Translate } from '../../src/text/translate.js';
import { LABEL_BREAK } from '../../src/text/typed/fold.js';
import type { PlayCommand, TextContext } from '../any-game/game-module.js';
import { findName, portsNamed, searchNames } from './name-search.js';
import { answerAndSailOn, giveOrder, OFFER_POLICIES, USUAL_DETOUR } from './orders.js';
import { portLabel, rollOutcome } from './panel.js';
import { parsePath } from './path.js';
import { sailTo } from './press.js';
import { dotsTo, ownPorts, ownStops } from './words.js';

const CARGO_ACTIONS = ['draw', 'accept', 'refuse'] as const;
const LONGEST_DETOUR = 999;

const everyPort = (view: VoyageView) => loadMap(view.map).ports.map(({ id }) => id);

function findPort(view: VoyageView, text: unknown, t: Translate): Result<PortId> {
  return findName(portsNamed(everyPort(view)), String(text), t);
}

/** The ship's own ports come first, in the order of its stops. The others follow, nearest first. */
function suggestPorts(
  focused: string,
  options: OptionValues,
  view: VoyageView,
  { t }: TextContext,
): Suggestion[] {
  if (focused !== 'to' || isRace(view)) return [];
  const [stops, own] = [ownStops(view), ownPorts(view)];
  const others = everyPort(view).sort((left, right) => dotsTo(view, left) - dotsTo(view, right));
  const away = [...new Set([...own, ...others])].filter((port) => dotsTo(view, port) > 0);
  const roll = view.seat === view.turn ? view.roll : null;
  const ports = searchNames(portsNamed(away), String(options.to ?? '')).slice(0, LIMITS.options);
  return ports.map((port) => {
    const label = portLabel(view, stops, port, t);
    if (!own.includes(port)) return { name: label, value: port };
    return { name: `⚓ ${label}${roll ? LABEL_BREAK + rollOutcome(view, roll, port, t) : ''}`, value: port };
  });
}

const roll: PlayCommand<Voyage> = {
  name: 'roll',
  description: 'voyage-command-roll',
  options: [],
  intent: () => ok({ play: [{ do: 'roll' }] }),
};

const sail: PlayCommand<Voyage> = {
  name: 'sail',
  description: 'voyage-command-sail',
  options: [
    { name: 'to', description: 'voyage-option-sail-to', type: 'string', autocomplete: true },
    { name: 'path', description: 'voyage-option-path', type: 'string' },
  ],
  intent({ to, path }, view, { t }) {
    if (!view.roll) return whyNotSail(view);
    if (to !== undefined && path !== undefined) return refuse('voyage-sail-both');
    if (path !== undefined) {
      const steps = parsePath(String(path), t.language);
      return steps.ok ? ok({ play: [{ do: 'sail', path: steps.value }] }) : steps;
    }
    if (to === undefined) return ok({ draft: null });
    const port = findPort(view, to, t);
    return port.ok ? sailTo(view, port.value) : port;
  },
  suggest: suggestPorts,
};

const cargo: PlayCommand<Voyage> = {
  name: 'cargo',
  description: 'voyage-command-cargo',
  options: [
    {
      name: 'action',
      description: 'voyage-option-action',
      type: 'string',
      required: true,
      choices: CARGO_ACTIONS.map((value) => ({ value, name: `voyage-choice-${value}` })),
    },
  ],
  intent(options, view, _, order) {
    const action = CARGO_ACTIONS.find((value) => value === options.action);
    if (!action) return refuse('voyage-cargo-action');
    return order && action !== 'draw' ? answerAndSailOn(view, order, action) : ok({ play: [{ do: action }] });
  },
};

const course: PlayCommand<Voyage> = {
  name: 'course',
  description: 'voyage-command-course',
  anyTime: true,
  options: [
    { name: 'to', description: 'voyage-option-course-to', type: 'string', autocomplete: true },
    {
      name: 'offers',
      description: 'voyage-option-offers',
      type: 'string',
      choices: OFFER_POLICIES.map((value) => ({ value, name: `voyage-offers-${value}` })),
    },
    { name: 'detour', description: 'voyage-option-detour', type: 'integer', min: 0, max: LONGEST_DETOUR },
    { name: 'stop', description: 'voyage-option-stop', type: 'boolean' },
  ],
  intent(options, view, { t }) {
    if (options.stop === true) return ok({ order: null });
    const isGiven = [options.to, options.offers, options.detour].some((value) => value !== undefined);
    if (options.stop === false && !isGiven) return refuse('voyage-order-unchanged');
    const port = options.to === undefined ? ok(undefined) : findPort(view, options.to, t);
    if (!port.ok) return port;
    const offers = OFFER_POLICIES.find((value) => value === options.offers);
    const usual = view.variant === 'cargo' && offers !== 'skip' ? USUAL_DETOUR : undefined;
    const detour = typeof options.detour === 'number' ? options.detour : usual;
    return giveOrder(view, { to: port.value, offers, detour });
  },
  suggest: suggestPorts,
};

export const commands = [roll, sail, cargo, course];
