import { button, type MenuOption } from '../../src/chat/message.js';
import { loadMap, type PortId, portName } from '../../src/games/voyage/map/index.js';
import { plannedPort } from '../../src/games/voyage/navigation/stops.js';
import type { Order } from '../../src/games/voyage/orders.js';
import { portsToVisit } from '../../src/games/voyage/ports.js';
import { isRace, shipToMove, type VoyageView } from '../../src/games/voyage/view.js';
import { ok, type Result, refuse } from '../../src/result.js';
import type { Translate } from '../../src/text/translate.js';
import type { VoyageIntent, VoyagePanel } from './pages.js';
import { dotsTo, ownPorts, ownShip, ownStops, stopName } from './words.js';

/** What a ship under orders does with cargo offers: the first is the default. */
export const OFFER_POLICIES = ['ask', 'take', 'skip'] as const;

/** The limits, in dots, that the menu of orders offers for a detour. `/voyage course` takes any. */
const DETOURS = [5, 10, 20, 30];

/** The limit of `/voyage course` if none is typed. Menus of earlier releases promise it too. */
export const USUAL_DETOUR = 14;

export type Answer = 'accept' | 'refuse';

export interface OrderRequest {
  readonly to?: PortId;
  readonly offers?: (typeof OFFER_POLICIES)[number];
  readonly detour?: number;
}

export function giveOrder(view: VoyageView, { to, offers, detour }: OrderRequest): Result<VoyageIntent> {
  const ship = ownShip(view);
  const isCargo = view.variant === 'cargo';
  if (!isCargo && (offers || detour !== undefined)) return refuse('voyage-order-no-offers');
  if (offers === 'skip' && detour !== undefined) return refuse('voyage-order-skip-detour');
  if (isRace(view)) {
    const finish = loadMap(view.map).routes[0]?.dots.at(-1);
    const fits = to === undefined || loadMap(view.map).port(to).dot === finish;
    return fits ? ok({ order: {} }) : refuse('voyage-order-race');
  }
  if (to !== undefined && dotsTo(view, to) === 0)
    return refuse('voyage-in-port-already', { port: portName(to) });
  const order: Order = {
    ...(to !== undefined && { to }),
    ...(to !== undefined && portsToVisit(view, ship).includes(to) && { errand: true }),
    ...(isCargo && {
      offers: offers === 'skip' ? offers : { detour, take: offers === 'take' },
    }),
  };
  return ok({ order });
}

/** Answers the open offer, and sails on under `order`. A ship with no orders gets the default ones. */
export function answerAndSailOn(view: VoyageView, order: Order | null, answer: Answer): Result<VoyageIntent> {
  if (view.offer === null) return ok({ play: [{ do: answer }] });
  const given = { card: view.offer, at: shipToMove(view).at, do: answer };
  return ok({
    order: { ...(order ?? { offers: { take: false } }), answer: given },
  });
}

export function describeOrder({ to, offers }: Order, t: Translate): string {
  const destination =
    to === undefined ? t('voyage-order-onward') : t('voyage-order-to', { port: portName(to) });
  if (!offers) return destination;
  if (offers === 'skip') return `${destination}; ${t('voyage-order-skipping')}`;
  const { take, detour } = offers;
  const policy = take ? 'taking' : 'asking';
  return `${destination}; ${detour === undefined ? t(`voyage-order-all-${policy}`) : t(`voyage-order-${policy}`, { dots: detour })}`;
}

function onwardOptions(view: VoyageView, t: Translate): MenuOption[] {
  const option = (value: string, label: string, description: string) => ({
    value,
    label,
    description,
    emoji: '⏩',
  });
  if (view.variant !== 'cargo') {
    const isPlanned = plannedPort(view, ownShip(view), view.plan) !== undefined;
    return [
      option(
        'order',
        t('voyage-onward-expedition'),
        t(isPlanned ? 'voyage-onward-plan' : 'voyage-onward-nearest'),
      ),
    ];
  }
  const within = (policy: 'ask' | 'take') =>
    DETOURS.map((dots) =>
      option(
        `${policy}:${dots}`,
        t(`voyage-offers-within-${policy}`, { dots }),
        t(`voyage-offers-about-${policy}`),
      ),
    );
  return [
    option('ask:', t('voyage-offers-ask-all'), t('voyage-offers-about-all')),
    ...within('ask'),
    ...within('take'),
    option('order-skip', t('voyage-offers-skip'), t('voyage-offers-about-skip')),
  ];
}

/** Orders have their own screen, because one wrong press here could play a whole game. */
export function ordersPanel(view: VoyageView, t: Translate): VoyagePanel {
  const back = button(t('voyage-button-back'), 'panel');
  const text = t('voyage-panel-orders');
  if (isRace(view)) return { text, rows: [[button(t('voyage-onward-race'), 'order', 'primary'), back]] };
  const stops = ownStops(view);
  const ports = ownPorts(view).map((port) => ({
    value: `order:${port}`,
    label: t('voyage-menu-only-to', { port: stopName(stops, port, t) }),
    description: t('voyage-dots', { dots: dotsTo(view, port) }),
    emoji: '⚓',
  }));
  const options = [...onwardOptions(view, t), ...ports];
  return {
    text,
    rows: [{ kind: 'menu', id: 'course', placeholder: t('voyage-menu-course'), options }, [back]],
  };
}
