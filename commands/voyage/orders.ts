import { button, type MenuOption } from '../../src/chat/message.js';
import { usualMaxDetour } from '../../src/games/voyage/computer/cargo-choices.js';
import { loadMap, type PortId, portName } from '../../src/games/voyage/map/index.js';
import type { Order } from '../../src/games/voyage/orders.js';
import { portsToVisit } from '../../src/games/voyage/ports.js';
import { isRace, shipToMove, type VoyageView } from '../../src/games/voyage/view.js';
import { ok, type Result, refuse } from '../../src/result.js';
import type { Translate } from '../../src/text/translate.js';
import type { VoyageIntent, VoyagePanel } from './pages.js';
import { dotsTo, ownShip } from './words.js';

/** What a ship under orders does with cargo offers: the first is the default. */
export const OFFER_POLICIES = ['ask', 'take', 'skip'] as const;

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
      offers:
        offers === 'skip' ? offers : { detour: detour ?? usualMaxDetour(view), take: offers === 'take' },
    }),
  };
  return ok({ order });
}

/** Answers the open offer, and sails on under `order`. A ship with no orders gets the default ones. */
export function answerAndSailOn(view: VoyageView, order: Order | null, answer: Answer): Result<VoyageIntent> {
  if (view.offer === null) return ok({ play: [{ do: answer }] });
  const given = { card: view.offer, at: shipToMove(view).at, do: answer };
  return ok({
    order: { ...(order ?? { offers: { detour: usualMaxDetour(view), take: false } }), answer: given },
  });
}

export function describeOrder({ to, offers }: Order, t: Translate): string {
  const destination =
    to === undefined ? t('voyage-order-onward') : t('voyage-order-to', { port: portName(to) });
  if (!offers) return destination;
  if (offers === 'skip') return `${destination}; ${t('voyage-order-skipping')}`;
  return `${destination}; ${t(offers.take ? 'voyage-order-taking' : 'voyage-order-asking', { dots: offers.detour })}`;
}

function onwardOptions(view: VoyageView, t: Translate): MenuOption[] {
  if (view.variant !== 'cargo')
    return [
      {
        value: 'order',
        label: t('voyage-onward-expedition'),
        description: t('voyage-onward-tour'),
        emoji: '⏩',
      },
    ];
  return OFFER_POLICIES.map((policy) => ({
    value: `order-${policy}`,
    label: t(`voyage-offers-${policy}`),
    description: t(`voyage-offers-about-${policy}`, { dots: usualMaxDetour(view) }),
    emoji: '⏩',
  }));
}

/** Orders have their own screen, because one wrong press here could play a whole game. */
export function ordersPanel(view: VoyageView, t: Translate): VoyagePanel {
  const back = button(t('voyage-button-back'), 'panel');
  const text = t('voyage-panel-orders');
  if (isRace(view)) return { text, rows: [[button(t('voyage-onward-race'), 'order', 'primary'), back]] };
  const ports = portsToVisit(view, ownShip(view)).map((port) => ({
    value: `order:${port}`,
    label: t('voyage-menu-only-to', { port: portName(port) }),
    description: t('voyage-dots', { dots: dotsTo(view, port) }),
    emoji: '⚓',
  }));
  const options = [...onwardOptions(view, t), ...ports];
  return {
    text,
    rows: [{ kind: 'menu', id: 'course', placeholder: t('voyage-menu-course'), options }, [back]],
  };
}
