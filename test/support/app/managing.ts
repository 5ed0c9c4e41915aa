import { labelsOf } from './test-app.js';

/** Runs a command that asks "are you sure?", and says yes. One word is a subcommand of `/game`. Gives the question too. */
export async function confirmed(player, word, options = {}) {
  const question = await player.run(word.includes(' ') ? word : `game ${word}`, options);
  const [yes, no] = labelsOf(question);
  if (no !== 'Never mind') throw new Error(`No question was asked: ${question.text}`);
  return { ...(await player.press(question, yes)), question: question.text };
}

export const leave = (player) => confirmed(player, 'leave');
