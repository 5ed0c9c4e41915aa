import type { Message } from '../../../src/chat/message.js';
import { packButtons } from '../../../src/chat/phone.js';
import { textReply } from '../../shared/command.js';
import type { Context } from '../../shared/context.js';
import { controlButton } from '../../shared/controls.js';
import { smallPrint } from '../../shared/words.js';
import type { GameModule } from '../game-module.js';
import { nextTableButton } from '../turn/status.js';
import { AttemptScreen, playCodes } from './attempt.js';

/** One exercise of the guided game, after these moves. */
export async function showExercise(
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
  const controlOf = (codes: readonly string[]) => ({ verb: 'learn', game, number, codes }) as const;
  const verdict = codes.length > 0 && exercise.judge(attempt);
  if (!verdict) return screen.panel(`${heading}\n${t(exercise.task)}`, codes, controlOf);

  const answer = [heading, smallPrint(screen.told()), `${verdict.passed ? '✅' : '🤔'} ${t(verdict.answer)}`];
  if (!verdict.passed)
    return screen.board({}, ...answer, [controlButton(t('button-try-again'), controlOf([]), 'primary')]);
  if (number + 1 < exercises.length)
    return screen.board({}, ...answer, [
      controlButton(t('button-next'), { verb: 'learn', game, number: number + 1 }, 'primary'),
    ]);
  const buttons = [
    ...(request.place
      ? [controlButton(t('button-first-game'), { verb: 'first-game', game }, 'success')]
      : []),
    ...(await nextTableButton(context)),
    ...(gameModule.puzzle ? [controlButton(t('button-puzzle'), { verb: 'puzzle', game })] : []),
  ];
  return screen.board(
    {},
    ...answer,
    t(request.place ? 'learn-done' : 'learn-done-in-dm', { game }),
    ...packButtons(buttons),
  );
}
