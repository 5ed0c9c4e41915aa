import { fileURLToPath } from 'node:url';
import type { GameModule } from '../../commands/any-game/game-module.js';
import { button } from '../../src/chat/message.js';
import { ok } from '../../src/result.js';
import { addLocales } from '../../src/text/translate.js';
import { painter } from './painter.js';
import { type Doubloons, doubloons } from './rules.js';

addLocales(fileURLToPath(new URL('locales', import.meta.url)));

const take = (coins: unknown) => ok({ play: [{ do: 'take' as const, coins: Number(coins) }] });

export const gameModule: GameModule<Doubloons, number> = {
  url: import.meta.url,
  game: doubloons,
  painter,
  description: 'doubloons-rules',
  // Voyage has a variant and an option of these names too.
  newOptions: [
    {
      name: 'pace',
      description: 'doubloons-rules',
      type: 'string',
      choices: [{ value: 'race', name: 'doubloons-name' }],
    },
    { name: 'goal', description: 'doubloons-goal', type: 'integer', min: 1, max: 18 },
  ],
  readOptions: ({ goal = 13 }) => ok({ goal: Number(goal) }),
  usualLength: ({ goal }) => Math.ceil(goal / 4),
  showcase: [{}],
  commands: [
    {
      name: 'take',
      description: 'doubloons-take',
      options: [{ name: 'coins', description: 'doubloons-take', type: 'integer', required: true }],
      intent: ({ coins }) => take(coins),
    },
  ],
  title: (_options, t) => t('doubloons-name'),
  narrate: (events) => events.map(({ coins }) => '🪙'.repeat(coins)).join(''),
  standing: ({ winner }, seat) => (seat === winner ? '💰' : '🕳️'),
  boardText: ({ coins }, { t }) => [t('doubloons-pile', { coins })],
  panel: (view, _situation, { t }) => ({
    text: t('doubloons-pile', { coins: view.coins }),
    rows: [doubloons.legalActions(view).map(({ coins }) => button('🪙'.repeat(coins), String(coins)))],
  }),
  press: take,
  lessons: (_options, t) => [{ text: t('doubloons-rules'), pictures: [{ figure: 13 }] }],
  hint: (view, [action]) => ({
    text: `💡 ${'🪙'.repeat(action?.coins ?? 0)}`,
    pictures: [{ scene: { view, events: [] } }],
  }),
};
