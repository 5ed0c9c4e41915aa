import type { CartagenaFigure } from '../../renderer/cartagena/index.js';
import type { CartagenaEvent } from '../../src/games/cartagena/actions.js';
import { type Decision, type Mistake, worstMistakes } from '../../src/games/cartagena/computer/mistakes.js';
import { followUp } from '../../src/games/cartagena/computer/plan.js';
import { foresee, outcomeOf, reveals } from '../../src/games/cartagena/moves.js';
import { ACTIONS_PER_TURN, BOAT } from '../../src/games/cartagena/pieces.js';
import { crewSize, piratesAboard } from '../../src/games/cartagena/tunnel.js';
import type { Cartagena } from '../../src/games/cartagena/types.js';
import type { CartagenaView } from '../../src/games/cartagena/view.js';
import { at, total } from '../../src/lists.js';
import type { Phrase } from '../../src/result.js';
import type { Translate } from '../../src/text/translate.js';
import type { Page, ReviewedAction, TextContext } from '../any-game/game-module.js';
import { unbroken } from '../shared/words.js';
import { jumpLeftToRival, previewOf, reasonsFor, type TurnPreview, winReason } from './hint-reasons.js';
import { actionLabel } from './words.js';

type History = readonly ReviewedAction<Cartagena>[];

interface TurnPart extends Decision {
  readonly turn: History;
}

const MISTAKES_SHOWN = 3;
/** Fewer spaces than this do not explain why a turn is better. */
const CLEAR_LEAD = 3;

export function review(
  history: History,
  end: CartagenaView,
  textContext: TextContext,
): Page<Cartagena, CartagenaFigure>[] {
  const { t } = textContext;
  const seat = end.seat;
  if (seat === null) throw new Error("A review needs a seat's views, not the public's");
  const rounds = splitAfter(
    history,
    ({ view, endsTurn }) => endsTurn && view.turn === end.pirates.length - 1,
  );
  const decisions = rounds.flatMap((moves, round) => {
    const turn = moves.filter(({ view, isByAnother }) => view.turn === seat && !isByAnother);
    return splitAfter(turn, ({ view, action }) => reveals(view, action)).map((part) => ({
      round,
      turn,
      view: at(part, 0).view,
      played: part.map(({ action }) => action),
    }));
  });
  const mistakes = worstMistakes(decisions, MISTAKES_SHOWN);
  const explanations = mistakes.map((mistake, index) => describeMistake(mistake, index + 1, textContext));

  const boards = [...rounds.slice(1).map((moves) => at(moves, 0).view), end];
  const progress = end.pirates.map((_, owner) =>
    boards.map((view) => spacesCovered(view, owner) / (BOAT * crewSize(end))),
  );
  const result = t(end.winner === seat ? 'cartagena-review-won' : 'cartagena-review-lost', {
    rounds: rounds.length,
    aboard: piratesAboard(at(end.pirates, seat)),
    crew: crewSize(end),
  });
  const verdict = t(mistakes.length > 0 ? 'cartagena-review-mistakes' : 'cartagena-review-clean');
  const text = `### ${t('cartagena-review-title')}\n${result} ${verdict}\n-# ${t('cartagena-review-basis')}`;
  const marks = mistakes.map(({ decision }) => decision.round);
  return [{ text, pictures: [{ figure: { kind: 'race', progress, marks, seat } }] }, ...explanations];
}

function describeMistake(
  mistake: Mistake<TurnPart>,
  rank: number,
  textContext: TextContext,
): Page<Cartagena, CartagenaFigure> {
  const { t } = textContext;
  const { turn, round, view } = mistake.decision;
  const wins = winReason(view, mistake.better);
  const last = at(turn, turn.length - 1);
  const events = turn.flatMap((entry) => outcomeOf(entry.view, entry.action) ?? []);
  const firstDifference = turn.findIndex((entry) => entry.view === view);
  // The two turns are compared from where they differ. The earlier actions are shown in both.
  const played = {
    before: view,
    after: foresee(last.view, [last.action]).view,
    events: events.slice(firstDifference),
  };
  const better = previewOf(
    view,
    wins ? mistake.better : [...mistake.better, ...followUp(view, mistake.better)],
  );
  const betterEvents = [...events.slice(0, firstDifference), ...better.events];
  const unfinished = !foresee(view, mistake.better).endsTurn && betterEvents.length < ACTIONS_PER_TURN;

  const chances = {
    played: percent(mistake.chances.played),
    better: wins ? 100 : percent(mistake.chances.better),
  };
  const title = `**${t('cartagena-review-round', { rank, round: round + 1 })}**`;
  const lines = [
    chances.better > chances.played ? `${title} · ${t('cartagena-review-chances', chances)}` : title,
    t('cartagena-review-played', { moves: listed(events, t) }),
    t(unfinished ? 'cartagena-review-better-start' : 'cartagena-review-better', {
      moves: listed(betterEvents, t),
    }),
    t(wins ?? contrast(played, better, textContext)),
  ];
  const figure: CartagenaFigure = {
    kind: 'comparison',
    played: { view: played.after, events },
    better: { view: better.after, events: betterEvents },
  };
  return { text: lines.join('\n'), pictures: [{ figure }] };
}

/** The clearest advantage of the better turn over the played one. It is never a move that both turns have. */
export function contrast(played: TurnPreview, better: TurnPreview, textContext: TextContext): Phrase {
  const { t } = textContext;
  const seat = played.before.turn;
  const spaces = spacesCovered(better.after, seat) - spacesCovered(played.after, seat);
  const cards = at(better.after.handSizes, seat) - at(played.after.handSizes, seat);
  const had = reasonsFor(played, textContext);
  const isSame = (one: CartagenaEvent, other: CartagenaEvent) =>
    actionLabel(one, t) === actionLabel(other, t);
  const unplayed = better.events.filter((event) => !played.events.some((made) => isSame(made, event)));
  const advantages = reasonsFor({ ...better, events: unplayed }, textContext).filter(({ code, worth }) =>
    had.every((reason) => reason.code !== code || reason.worth < worth),
  );
  if (advantages[0]?.worth === Infinity) return advantages[0];
  if (spaces > 0 && cards >= 0 && (spaces >= CLEAR_LEAD || cards > 0))
    return { code: 'cartagena-why-further', args: { spaces, cards } };
  const otherwise: Phrase =
    cards > 0 ? { code: 'cartagena-why-richer', args: { cards } } : { code: 'cartagena-why-later' };
  return (
    jumpLeftToRival(played, better, textContext) ?? advantages.find(({ worth }) => worth > 0) ?? otherwise
  );
}

function listed(events: readonly CartagenaEvent[], t: Translate): string {
  return events.map((event) => unbroken(actionLabel(event, t))).join(' · ');
}

function spacesCovered(view: CartagenaView, seat: number): number {
  return total(at(view.pirates, seat));
}

/** An estimate is never shown as 0% or 100%. */
function percent(chance: number): number {
  return Math.min(99, Math.max(1, Math.round(chance * 100)));
}

function splitAfter(history: History, isLast: (entry: ReviewedAction<Cartagena>) => boolean): History[] {
  const runs: ReviewedAction<Cartagena>[][] = [[]];
  for (const entry of history) {
    runs.at(-1)?.push(entry);
    if (isLast(entry)) runs.push([]);
  }
  return runs.filter((run) => run.length > 0);
}
