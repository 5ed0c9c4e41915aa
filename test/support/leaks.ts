import type { Discord, User } from '../stand-in/index.js';
import { replayRecord } from './audit.js';
import { CARDS, spaceNumber, withCardNames, withPlainSpaces } from './choose-move.js';
import type { GameDriver } from './game-driver.js';

const CARD = `(?<![a-z])(?:${CARDS.join('|')})s?(?![a-z])`;
const MOVE = new RegExp(`(${CARD}):? (?:from )?(cell|\\d+) ?(?:→|to) ?(boat|\\d+)`, 'g');
const HAND = new RegExp(`${CARD} ?×? ?\\d+(?:(?:,| ·)? ${CARD} ?×? ?\\d+)*`, 'g');
const LIST = new RegExp(`(\\+\\d \\()?(${CARD}(?:,? ${CARD})*)`, 'g');

const cardsIn = (text: string): string[] => text.match(new RegExp(CARD, 'g')) ?? [];

export const namesACard = (text: string) => cardsIn(withCardNames(text)).length > 0;

/** All that a seat (or -1, the public) was allowed to know. It does not use the game's views, which may leak. */
function cartagenaKnowledge({ steps, positions }, seat: number) {
  const isOpen = positions[0].mode === 'tortuga';
  const events = steps.flatMap((step) => step.privateEvents ?? step.events);
  const ownTurns = positions.filter(({ turn }) => turn === seat);
  const draws = events
    .filter((event) => event.cards && (isOpen || event.seat === seat))
    .map(({ cards }) => cards.join());
  const held = positions.flatMap(({ hands }) => hands.filter((_, holder) => isOpen || holder === seat));
  // A preview shows the hand after an action that may never be played.
  const previewed = ownTurns.flatMap(({ hands: { [seat]: hand }, row }) => [
    ...hand.map((_, index) => hand.toSpliced(index, 1)),
    ...[1, 2].map((taken) => [...hand, ...row.slice(0, taken)]),
  ]);
  return {
    played: new Set(events.map(({ card, from, to }) => `${card} ${from} ${to}`)),
    playable: new Set(
      positions.flatMap(({ hands, pirates }) =>
        (hands[seat] ?? []).flatMap((card) => pirates[seat].map((from) => `${card} ${from}`)),
      ),
    ),
    hands: new Set([...held, ...previewed].map((hand) => hand.toSorted().join())),
    draws: new Set(draws),
    rows: new Set(
      positions.flatMap(({ row }) =>
        [0, 1, 2].flatMap((taken) => [row.slice(0, taken).join(), row.slice(taken).join()]),
      ),
    ),
  };
}

/** Removes every mention of a card that the reader may know. Any card that is left is a leak. */
function leaksCartagena(text: string, known): boolean {
  const rest = withCardNames(text)
    // A suggestion that was cut to fit ends in half a move.
    .replace(/(→\d+, )[^,]*…$/, '$1')
    // A refusal repeats the card that the player typed.
    .replace(/that card \(\w+\)/, '')
    .replace(MOVE, (all, card, start, end) => {
      const move = `${card} ${spaceNumber(start)}`;
      return known.played.has(`${move} ${spaceNumber(end)}`) || known.playable.has(move) ? '' : all;
    })
    .replace(HAND, (all) => {
      const cards = [...all.matchAll(/([a-z]+)[^a-z\d]*(\d+)/g)].flatMap(([, card, count]) =>
        Array(Number(count)).fill(card),
      );
      return known.hands.has(cards.toSorted().join()) ? '' : all;
    })
    .replace(LIST, (all, lead, list) => {
      const cards = cardsIn(list);
      return (lead ? known.draws : known.rows).has(cards.join()) ? '' : all;
    });
  return namesACard(rest);
}

/** Voyage hides only the deck, so no card may be named that was never drawn. */
function leaksVoyage(text: string, { steps }): boolean {
  const drawn = steps.flatMap(({ events }) => events.map(({ card }) => card));
  return [...withPlainSpaces(text).matchAll(/\bno\. (\d+)/gi)].some(
    ([, card]) => !drawn.includes(Number(card)),
  );
}

/**
 * Reads everything that the bot has shown at a table and in its players' DMs, in English: text, controls and
 * their ids, alt text and autocomplete. Gives each piece that names a card hidden from its reader.
 */
export function findLeaks(discord: Discord, { channel, players }: GameDriver, record): string[] {
  const game = replayRecord(record);
  const knowledge = new Map();
  function leaks(text: string, reader?: User): boolean {
    if (record.game === 'voyage') return leaksVoyage(text, game);
    const seat = record.players.indexOf(reader?.name);
    if (!knowledge.has(seat)) knowledge.set(seat, cartagenaKnowledge(game, seat));
    return leaksCartagena(text, knowledge.get(seat));
  }

  const channels = [channel, ...players.map(({ dm }) => dm)];
  const seen = [...discord.shown, ...discord.suggested].filter((shown) => channels.includes(shown.channel));
  const lastTurn = seen.findLastIndex(({ text }) => /it’s your turn/.test(text));
  const earlyRecords = seen
    .slice(0, lastTurn)
    .flatMap(({ files = [] }) => files.filter(({ name }) => name.endsWith('.json')));
  return [
    ...earlyRecords.map(({ name }) => `${name}, while the game was running`),
    ...seen.flatMap(({ viewer, channel: { recipient }, texts }) => {
      const reader = viewer ?? recipient;
      return texts
        .filter((text) => leaks(text, reader))
        .map((text) => `To ${reader?.name ?? 'everyone'}: ${text}`);
    }),
  ];
}
