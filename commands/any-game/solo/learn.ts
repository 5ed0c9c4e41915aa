import { type Button, button, type Message } from '../../../src/chat/message.js';
import { packButtons } from '../../../src/chat/phone.js';
import { at } from '../../../src/lists.js';
import { ok } from '../../../src/result.js';
import type { StartedTable } from '../../../src/tables/table.js';
import type { Translate } from '../../../src/text/translate.js';
import { type Feature, type Subcommand, textReply } from '../../shared/command.js';
import { type Context, moduleOf } from '../../shared/context.js';
import { smallPrint } from '../../shared/words.js';
import { playedTables } from '../../table/last-played.js';
import { openDirectGame } from '../direct/game.js';
import type { GameModule } from '../game-module.js';
import { nextTableButton } from '../turn/status.js';
import { variantsOf } from '../variants.js';
import { AttemptScreen, playCodes, soloControl } from './attempt.js';
import { puzzleControl } from './puzzle.js';

/** One exercise of the guided game, after these moves. */
async function showExercise(
  context: Context,
  gameModule: GameModule,
  number = 0,
  codes: readonly string[] = [],
): Promise<Message> {
  const { t } = context;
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

  await noteLearnt(context, game);
  const buttons = [
    button(t('button-first-game'), firstGameControl.id(undefined, game, []), 'success'),
    ...(await nextTableButton(context)),
    ...(gameModule.puzzle ? [button(t('button-puzzle'), puzzleControl.id(undefined, game, []))] : []),
  ];
  return screen.board({}, ...answer, t('learn-done'), ...packButtons(buttons));
}

async function noteLearnt({ players, profile, request }: Context, game: string): Promise<void> {
  if (profile.learnt.includes(game)) return;
  await players.saveProfile(request.user.id, (old) =>
    ok({ ...old, learnt: [...new Set([...old.learnt, game])] }),
  );
}

const learnControl = soloControl('learn', showExercise);
const firstGameControl = soloControl('first-game', (context, gameModule) =>
  openDirectGame(context, at(variantsOf([gameModule]), 0), ['easy']),
);

/** For those of these games that have a guided game. */
export function learnButtons(t: Translate, gameModules: readonly GameModule[]): Button[] {
  return gameModules.flatMap(({ exercises, game }) =>
    exercises ? button(t('button-learn'), learnControl.id(undefined, game.id, [])) : [],
  );
}

/** Offers the guided game on the first panel of a player's first game of this kind. */
async function learnButton(context: Context, table: StartedTable): Promise<Button | false> {
  const { play, game } = table;
  const isFirstPanel = play.turns < table.players.length && play.moves.length === 0;
  const [offer] = learnButtons(context.t, [moduleOf(context, table)]);
  if (!offer || !isFirstPanel || context.profile.learnt.includes(game.id)) return false;
  return (
    (await playedTables(context)).every((other) => other.id === table.id || other.game !== game) && offer
  );
}

export const learning: Feature = {
  controls: [learnControl, firstGameControl],
  offers: { panel: learnButton },
};

export function learnSubcommand(gameModule: GameModule): Subcommand {
  return { name: 'learn', description: 'command-learn', run: (context) => showExercise(context, gameModule) };
}
