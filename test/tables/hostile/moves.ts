// What people can do in the property test: any command, and any button that they have ever been shown.
import fc from 'fast-check';
import { DAY, HOUR } from '../../../src/time-units.js';
import { playTurn, winNow } from '../../support/app/cartagena-play.js';
import { controlsOf, labelsOf } from '../../support/app/test-app.js';

export const NAMES = ['Alder', 'Birch', 'Cedar', 'Damson'];

const CONFIRMED = ['leave', 'cancel', 'pause', 'resume', 'forget'];
const PLAIN = [
  'start',
  'rematch',
  'nudge',
  'hand',
  'turn',
  'board',
  'undo',
  'history',
  'export',
  'list',
  'tables',
  'stats',
];

const person = fc.nat(NAMES.length - 1);
const stepOf = (weight, fields) => ({ weight, arbitrary: fc.record({ by: person, ...fields }) });
const commandOf = (weight, words, fields = {}) =>
  stepOf(weight, { command: fc.constantFrom(...words), ...fields });
const inGame = (words) => words.map((word) => `game ${word}`);

export const tableOptions = fc.constantFrom({}, {}, {}, { hints: true }, { 'invite-only': true });

export const step = fc.oneof(
  stepOf(14, { play: fc.constantFrom('turn', 'turn', 'turn', 'round', 'round', 'win') }),
  stepOf(4, { wait: fc.constantFrom(HOUR, HOUR, 8 * DAY) }),
  stepOf(4, { vanish: person }),
  stepOf(5, { together: fc.constantFrom('game pause', 'game cancel', 'game resume', 'game rematch') }),
  stepOf(12, { button: fc.nat(12) }),
  commandOf(14, ['game join']),
  commandOf(3, ['cartagena new'], { options: tableOptions }),
  commandOf(1, ['game add-bot'], { options: fc.constant({ level: 'easy' }) }),
  commandOf(12, inGame(PLAIN)),
  commandOf(16, inGame(CONFIRMED), { confirms: fc.constantFrom(true, true, true, false) }),
  commandOf(10, [...inGame(['replace', 'replace', 'invite', 'invite']), 'server ban', 'server unban'], {
    target: person,
    confirms: fc.constant(true),
  }),
);

/** Carries out a step as single acts. `act` is given who acts, if anyone does, and the label that they press. */
export async function perform(step, scene) {
  const { app, people, shown, act } = scene;
  const actor = people[step.by];
  const isRunning = async () => (await app.table()).status === 'playing';
  const press = (message, label) => act({ actor, label, on: message }, () => actor.press(message, label));
  const turn = async (play = playTurn) =>
    (await isRunning()) && act({ isPlay: true }, async () => void (await play(app)));

  if (step.wait) return act({ waited: step.wait }, () => app.wait(step.wait));
  if (step.play === 'win') return turn(winNow);
  if (step.play) {
    for (const _ of step.play === 'round' ? (await app.table()).players : [0]) await turn();
    return;
  }
  if (step.together) {
    for (const by of people.keys())
      if (by < 3) await perform({ by, command: step.together, confirms: true }, scene);
    return;
  }
  if (step.vanish !== undefined) {
    for (let turns = 0; turns < 9 && (await isRunning()); turns++)
      await ((await app.mover()).id === people[step.vanish].id
        ? act({ waited: HOUR }, () => app.wait(HOUR))
        : turn());
    return perform({ by: step.by, command: 'game replace', target: step.vanish, confirms: true }, scene);
  }
  if (step.button !== undefined) {
    const buttons = [
      ...app.messages().map(({ asPosted }) => asPosted),
      ...shown.get(actor).slice(-2),
    ].flatMap((message) =>
      controlsOf(message).flatMap(({ label }) =>
        label && label !== 'Take your turn' ? [[message, label]] : [],
      ),
    );
    return press(...(buttons.at(-1 - step.button) ?? buttons[0]));
  }
  const target = people[step.target];
  const options = target ? { player: target.user } : { 'turn-time': '1h', ...step.options };
  const reply = await act({ actor, command: step.command, target }, () => actor.run(step.command, options));
  const [yes, no] = labelsOf(reply);
  if (step.confirms && no === 'Never mind') await press(reply, yes);
}
