import type { SKRSContext2D } from '@napi-rs/canvas';
import { portName } from '../../../src/games/voyage/map/index.js';
import { at } from '../../../src/lists.js';
import { checkedMessageId, type Translate } from '../../../src/text/translate.js';
import { INK, RED } from '../colours.js';
import { LETTERS } from '../paper.js';
import { placeEdgeTag } from './edge-tags.js';
import { centreOf, type LabelPlacer, movedInside } from './label-placer.js';
import { drawLabel, type Label, type PlacedLabel, placeLabel, sizeOfLabel } from './labels.js';
import { TARGET_RADIUS } from './lines.js';
import type { Overlay } from './overlay.js';
import type { VisiblePort } from './ports.js';
import type { PlacedShip } from './ships.js';
import { continuousLine, isClose, spotOf, type Viewport } from './viewport.js';

/** A chart whose ships and ports have their places. */
export interface Lettering {
  readonly context: SKRSContext2D;
  readonly viewport: Viewport;
  readonly placer: LabelPlacer;
  readonly overlay: Overlay;
  readonly ships: readonly PlacedShip[];
  readonly ports: readonly VisiblePort[];
  readonly t: Translate;
}

/** In steps of the label placer: enough to get out of a crowded part of the chart. */
const FAR = 24;
const NAME_GAP = 12;

function beside({ ships }: Lettering, { dot, spot, radius }: VisiblePort) {
  return { anchor: spot, gap: 3 + (ships.find((ship) => ship.at === dot)?.radius ?? radius) };
}

function hintLabels({ context, viewport, placer, overlay, t }: Lettering): PlacedLabel[] {
  const end = overlay.tracks?.find(({ kind }) => kind === 'suggested')?.dots.at(-1);
  const anchor = end && spotOf(viewport, viewport.chart.map.dot(end));
  if (!anchor) return [];
  const place = (text: string) =>
    placeLabel(
      context,
      placer,
      { text, size: LETTERS.usual, colour: INK, isBoxed: true, signs: ['bulb'] },
      { anchor, gap: TARGET_RADIUS + 4, steps: FAR },
    );
  return [place(t('voyage-sign-hint')) ?? place('') ?? []].flat();
}

/** The labels that a player needs: the hint and the marked ports. With no room, one keeps only its signs. */
export function placeMainLabels(lettering: Lettering): PlacedLabel[] {
  const { context, viewport, placer, overlay, ships, ports, t } = lettering;
  const main = (overlay.markedPorts ?? []).filter(({ isMinor }) => !isMinor);
  const inView = ({ port }: (typeof main)[number]) => ports.find((visible) => visible.port === port);
  const tags = main.flatMap((marked) =>
    !inView(marked) && ships[0]
      ? (placeEdgeTag(context, viewport, placer, ships[0].anchor, marked, t) ?? [])
      : [],
  );
  const hints = hintLabels(lettering);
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
    const placed = placeLabel(context, placer, label, place);
    if (placed || !(label.badges?.length || label.signs?.length)) return placed ?? [];
    return placeLabel(context, placer, { ...label, text: '' }, place) ?? [];
  });
  return [...tags, ...hints, ...names];
}

/** Lesser stops whose number is not on the port itself. All numbers come first, then the names that fit beside them. */
function numberLabels(lettering: Lettering, ports: readonly VisiblePort[]): PlacedLabel[] {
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
    const sides = [box.x + box.width, box.x - width - NAME_GAP].map((x) => ({
      ...box,
      x,
      width: width + NAME_GAP,
    }));
    const side = placer.firstFree(
      sides.filter((each) => movedInside(lettering.viewport.box, each).x === each.x),
    );
    return {
      leader: [visible.spot, centreOf(box)],
      draw() {
        drawLabel(context, label, box);
        if (side) drawLabel(context, name, side.x < box.x ? { ...side, x: side.x + NAME_GAP } : side);
      },
    };
  });
}

function portNames(lettering: Lettering): PlacedLabel[] {
  const { context, viewport, placer, overlay, ports, t } = lettering;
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
      return placeLabel(context, placer, label, place) ?? [];
    });
  return [...numbers, ...names];
}

/** The oceans on the world's chart, and the passages in a close-up. */
function waterNames({ context, viewport, placer, t }: Lettering): PlacedLabel[] {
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
    return placeLabel(context, placer, label, { anchor, gap, steps: 1, isOptional: true }) ?? [];
  });
}

/** The names that are drawn only where there is room. */
export function placeOtherNames(lettering: Lettering): PlacedLabel[] {
  return [...portNames(lettering), ...waterNames(lettering)];
}
