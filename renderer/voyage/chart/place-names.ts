import { portName } from '../../../src/games/voyage/map/index.js';
import { at } from '../../../src/lists.js';
import { checkedMessageId } from '../../../src/text/translate.js';
import { centreOf, movedInside } from '../../geometry.js';
import { INK, RED } from '../colours.js';
import { LETTERS } from '../paper.js';
import { placeEdgeTag } from './edge-tags.js';
import {
  drawLabel,
  type Label,
  type Lettering,
  type PlacedLabel,
  placeLabel,
  sizeOfLabel,
} from './labels.js';
import { TARGET_RADIUS } from './lines.js';
import type { Overlay } from './overlay.js';
import type { VisiblePort } from './ports.js';
import type { PlacedShip } from './ships.js';
import { continuousLine, isClose, spotOf } from './viewport.js';

/** A chart on which the ships and the ports have been placed. */
export interface PlacedChart extends Lettering {
  readonly overlay: Overlay;
  readonly ships: readonly PlacedShip[];
  readonly ports: readonly VisiblePort[];
}

/** In steps of the label placer: enough to get out of a crowded part of the chart. */
const FAR = 24;
const NAME_GAP = 12;

function beside({ ships }: PlacedChart, { dot, spot, radius }: VisiblePort) {
  return { anchor: spot, gap: 3 + (ships.find((ship) => ship.at === dot)?.radius ?? radius) };
}

function hintLabel(lettering: PlacedChart): PlacedLabel | null {
  const { viewport, overlay, t } = lettering;
  const end = overlay.tracks?.find(({ kind }) => kind === 'suggested')?.dots.at(-1);
  const anchor = end && spotOf(viewport, viewport.chart.map.dot(end));
  if (!anchor) return null;
  const label: Label = { text: '', size: LETTERS.usual, colour: INK, isBoxed: true, signs: ['bulb'] };
  const place = { anchor, gap: TARGET_RADIUS + 4, steps: FAR };
  const named = placeLabel(lettering, { ...label, text: t('voyage-sign-hint') }, place);
  return named ?? placeLabel(lettering, label, place);
}

/** The labels that a player needs: the hint and the marked ports. With no room, one keeps only its signs. */
export function placeMainLabels(lettering: PlacedChart): PlacedLabel[] {
  const { viewport, overlay, ships, ports, t } = lettering;
  const main = (overlay.markedPorts ?? []).filter(({ isMinor }) => !isMinor);
  const inView = ({ port }: (typeof main)[number]) => ports.find((visible) => visible.port === port);
  const tags = main.flatMap((marked) =>
    !inView(marked) && ships[0] ? (placeEdgeTag(lettering, ships[0].anchor, marked) ?? []) : [],
  );
  const hint = hintLabel(lettering);
  const names = main.flatMap((marked) => {
    const visible = inView(marked);
    if (!visible) return [];
    const label: Label = {
      text: t(portName(marked.port)),
      size: isClose(viewport) ? LETTERS.usual : LETTERS.least,
      colour: INK,
      isBoxed: true,
      signs: marked.signs,
      badges: visible.badges.length > 0 ? [] : marked.badges,
    };
    const place = { ...beside(lettering, visible), steps: FAR };
    const placed = placeLabel(lettering, label, place);
    if (placed || !(label.badges?.length || label.signs?.length)) return placed ?? [];
    return placeLabel(lettering, { ...label, text: '' }, place) ?? [];
  });
  return tags.concat(hint ?? [], names);
}

/** Labels the minor stops whose number is not on the port. All numbers are placed before any name. */
function numberLabels(lettering: PlacedChart, ports: readonly VisiblePort[]): PlacedLabel[] {
  const { context, placer, t } = lettering;
  const style = { size: LETTERS.least, colour: INK };
  const numbers = ports.flatMap((visible) => {
    const label = { ...style, text: '', badges: visible.marked?.badges };
    const box = placer.place({ ...beside(lettering, visible), ...sizeOfLabel(context, label), steps: FAR });
    return box ? [{ visible, label, box }] : [];
  });
  return numbers.map(({ visible, label, box }) => {
    const name = { ...style, text: t(portName(visible.port)) };
    const { width } = sizeOfLabel(context, name);
    // The room at the far end keeps a name apart from the next number.
    const room = width + NAME_GAP;
    const sides = [box.x + box.width, box.x - room].map((x) => ({ ...box, x, width: room }));
    const side = placer.firstFree(sides.filter((each) => movedInside(placer.bounds, each).x === each.x));
    return {
      leader: [visible.spot, centreOf(box)],
      draw() {
        drawLabel(context, label, box);
        if (side) drawLabel(context, name, side.x < box.x ? { ...side, x: side.x + NAME_GAP } : side);
      },
    };
  });
}

function portNames(lettering: PlacedChart): PlacedLabel[] {
  const { viewport, overlay, ports, t } = lettering;
  const close = isClose(viewport);
  const lesser = ports
    .filter(({ port, marked }) => (marked ? marked.isMinor : (overlay.otherNames?.includes(port) ?? close)))
    .sort((one, other) => Number(!one.marked) - Number(!other.marked));
  const needsNumber = ({ marked, badges }: VisiblePort) => (marked?.badges ?? []).length > badges.length;
  const numbers = numberLabels(lettering, lesser.filter(needsNumber));
  const names = lesser
    .filter((visible) => !needsNumber(visible))
    .flatMap((visible) => {
      const colour = close && !visible.marked ? RED : INK;
      const label = { text: t(portName(visible.port)), size: close ? LETTERS.usual : LETTERS.least, colour };
      const place = { ...beside(lettering, visible), steps: visible.marked ? 4 : 1 };
      return placeLabel(lettering, label, place) ?? [];
    });
  return [...numbers, ...names];
}

/** The oceans on the world's chart, and the passages in a close-up. */
function waterNames(lettering: PlacedChart): PlacedLabel[] {
  const { viewport, t } = lettering;
  const { chart } = viewport;
  const waters = isClose(viewport)
    ? chart.passages.map(({ id, from, to }) => {
        const ends = continuousLine(chart, [from, to]);
        const place = { x: (at(ends, 0).x + at(ends, 1).x) / 2, y: (at(ends, 0).y + at(ends, 1).y) / 2 };
        return { place, id: `voyage-passage-${id}`, gap: 18 };
      })
    : chart.layout.oceans.map(({ id, ...place }) => ({ place, id: `voyage-ocean-${id}`, gap: undefined }));
  return waters.flatMap(({ place, id, gap }) => {
    const anchor = spotOf(viewport, place);
    if (!anchor) return [];
    const label = { text: t(checkedMessageId(id)), size: LETTERS.least, colour: '#47766e' };
    return placeLabel(lettering, label, { anchor, gap, steps: 1, isOptional: true }) ?? [];
  });
}

/** The names that are drawn only where there is room. */
export function placeOtherNames(lettering: PlacedChart): PlacedLabel[] {
  return [...portNames(lettering), ...waterNames(lettering)];
}
