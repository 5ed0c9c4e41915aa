import { type Button, button, type Message } from '../../../src/chat/message.js';
import { packButtons } from '../../../src/chat/phone.js';
import type { StartedTable } from '../../../src/tables/table.js';
import { type Feature, type PanelScreen, type Subcommand, textReply } from '../../shared/command.js';
import { type Context, moduleOf } from '../../shared/context.js';
import { smallPrint } from '../../shared/words.js';
import { ownTables } from '../../table/find-table.js';
import type { GameModule } from '../game-module.js';
import { openNewTable } from '../lobby/new.js';
import { nextTableButton } from '../turn/status.js';
import { AttemptScreen, playCodes, soloControl } from './attempt.js';
import { puzzleControl } from './puzzle.js';

/** One exercise of the guided game, after these moves. */
async function showExercise(
  context: Context,
  gameModule: GameModule,
  number = 0,
  codes: readonly string[] = [],
): Promise<Message> {
  const { t, request } = context;
  const { exercises = [] } = gameModule;
  const game = gameModule.game.id;
  const exercise = exercises[number];
  const attempt = exercise && playCodes(gameModule, exercise, codes);
  if (!attempt) return textReply(context, 'request-unknown-control');

  const screen = new AttemptScreen(context, gameModule, attempt, exercise.options);
  const heading = t('learn-heading', {
    number: number + 1,
    count: exercises.length,
    title: t(exercise.title),
  });
  const idAfter = (codes: string[]) => learnControl.id(number, game, codes);
  const verdict = codes.length > 0 && exercise.judge(attempt);
  if (!verdict) return screen.panel(`${heading}\n${t(exercise.task)}`, codes, idAfter);

  const answer = [heading, smallPrint(screen.told()), `${verdict.passed ? '✅' : '🤔'} ${t(verdict.answer)}`];
  if (!verdict.passed)
    return screen.board({}, ...answer, [button(t('button-try-again'), idAfter([]), 'primary')]);
  if (number + 1 < exercises.length)
    return screen.board({}, ...answer, [
      button(t('button-next'), learnControl.id(number + 1, game, []), 'primary'),
    ]);
  const isOnServer = request.place.serverId !== null;
  const buttons = [
    ...(isOnServer
      ? [button(t('button-first-game'), firstGameControl.id(undefined, game, []), 'success')]
      : []),
    ...(await nextTableButton(context)),
    ...(gameModule.puzzle ? [button(t('button-puzzle'), puzzleControl.id(undefined, game, []))] : []),
  ];
  return screen.board(
    {},
    ...answer,
    t(isOnServer ? 'learn-done' : 'learn-done-in-dm', { game }),
    ...packButtons(buttons),
  );
}

const learnControl = soloControl('learn', showExercise);
const firstGameControl = soloControl('first-game', (context, gameModule) =>
  openNewTable(context, gameModule, {}, 'easy'),
);

/** Offers the guided game on the first panel of a player's first game of this kind. */
async function learnButton(
  context: Context,
  table: StartedTable,
  { hasLearnt }: PanelScreen,
): Promise<Button | false> {
  const { play, game } = table;
  const isFirstPanel = play.turns < table.players.length && play.moves.length === 0;
  if (hasLearnt || !isFirstPanel || !moduleOf(context, table).exercises) return false;
  const others = await Promise.all([ownTables(context, 'open', table.id), ownTables(context, 'closed')]);
  if (others.flat().some((other) => other.game === game && other.play !== null)) return false;
  return button(context.t('button-learn'), learnControl.id(undefined, game.id, []));
}

export const learning: Feature = {
  controls: [learnControl, firstGameControl],
  offers: { panel: learnButton },
};

export function learnSubcommand(gameModule: GameModule): Subcommand {
  return { name: 'learn', description: 'command-learn', run: (context) => showExercise(context, gameModule) };
}
