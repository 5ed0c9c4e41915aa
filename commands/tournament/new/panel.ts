import { z } from 'zod';
import type { Reply } from '../../../src/chat/form.js';
import { button, type Message, message } from '../../../src/chat/message.js';
import { nonceFrom } from '../../../src/chat/nonce.js';
import { packButtons } from '../../../src/chat/phone.js';
import type { OptionValue } from '../../../src/chat/request.js';
import { durationPhrase } from '../../../src/clocks/duration.js';
import { unwrap } from '../../../src/result.js';
import { escapeMarkdown } from '../../../src/text/user-text.js';
import { MAX_NAME_LENGTH } from '../../../src/tournaments/limits.js';
import type { OptionSpec } from '../../any-game/game-module.js';
import { textReply } from '../../shared/command.js';
import type { Context } from '../../shared/context.js';
import { control } from '../../shared/controls.js';
import { problemLine } from '../../shared/fields.js';
import { askInForm, formControl, textOf } from '../../shared/forms.js';
import { smallPrint, timeArgs } from '../../shared/words.js';
import { forecast } from '../messages/card.js';
import { type Draft, draftOf, editDraft, formsOf, readDraft } from './draft.js';
import { fieldOf, labelOf, menuOptionOf, UNSET, unsetText } from './fields.js';
import { checkFreeChannel, openTournament } from './open.js';
import { readRules, readStart, readTurnTime } from './rules.js';

const digestOf = (draft: Draft) => nonceFrom(JSON.stringify(draft));

function formTitle({ t }: Context, index: number): string {
  if (index < 2) return t(index === 0 ? 'tournament-form-basics' : 'tournament-form-rounds');
  return index === 2 ? t('tournament-form-more') : `${t('tournament-form-more')} ${index - 1}`;
}

/** A time is shown as it was understood, and not as it was typed. */
function shownValue(context: Context, option: OptionSpec, value: OptionValue | undefined): string {
  const { t } = context;
  if (value === undefined) return unsetText(option, t);
  if (option.name === 'starts') return timeArgs(unwrap(readStart(context, { starts: value })) ?? 0).date;
  if (option.name === 'turn-time') return t(durationPhrase(unwrap(readTurnTime({ 'turn-time': value }))));
  const { label } = menuOptionOf(context, option, value);
  return option.choices ? label : escapeMarkdown(label, MAX_NAME_LENGTH);
}

async function draftPanel(context: Context, lead?: string): Promise<Message> {
  const { t, gameModules } = context;
  const draft = await draftOf(context);
  const forms = formsOf(gameModules, draft);
  const { values, problems } = readDraft(context, draft);
  const problemOf = (option: OptionSpec) => problems.find(({ name }) => name === option.name);
  const lineOf = (option: OptionSpec) => {
    const problem = problemOf(option);
    return problem
      ? problemLine(labelOf(option, t), problem.refusal, t)
      : `**${labelOf(option, t)}**: ${shownValue(context, option, values[option.name])}`;
  };
  const rules = problems.length === 0 ? readRules(context, values, null) : null;
  const formButtons = forms.map((options, index) =>
    button(
      formTitle(context, index),
      draftControl.id(index),
      options.some(problemOf) ? 'primary' : undefined,
    ),
  );
  return message(
    lead,
    t('tournament-draft-heading'),
    ...forms.flat().map(lineOf),
    rules &&
      (rules.ok
        ? smallPrint(forecast(context, { rules: rules.value, entrants: [], status: 'sign-up' }))
        : `⚠️ ${t(rules.refusal)}`),
    ...packButtons(formButtons),
    rules?.ok && [button(t('tournament-button-open'), openControl.id(digestOf(draft)), 'success')],
  );
}

async function askForOptions(context: Context, index: number): Promise<Reply> {
  const { t, gameModules } = context;
  const free = await checkFreeChannel(context);
  if (!free.ok) return textReply(context, free.refusal);
  const draft = await draftOf(context);
  const options = formsOf(gameModules, draft)[index];
  if (!options) return draftPanel(context, t('tournament-draft-changed'));
  const fields = options.map((option) => fieldOf(context, option, draft[option.name]));
  const title = index === 0 ? t('tournament-button-new') : formTitle(context, index);
  return askInForm(context, { title, fields }, async (answering, { changed }) => {
    const changes = fields.flatMap(({ name, kind }) => {
      const texts = changed[name]?.map(textOf).filter((text) => kind === 'text' || text !== UNSET);
      return texts ? [[name, texts]] : [];
    });
    return draftPanel(await editDraft(answering, Object.fromEntries(changes)));
  });
}

/** Its number is that of the form. The first one holds all that the usual tournament needs. */
export const draftControl = formControl(control('tournament draft', [z.int()], askForOptions));

/** Its id holds a digest of the draft, so that it opens only what its panel showed. */
export const openControl = control(
  'tournament open',
  [z.string()],
  async (context, digest): Promise<Message> => {
    const free = await checkFreeChannel(context);
    if (!free.ok) return textReply(context, free.refusal);
    const draft = await draftOf(context);
    if (digest !== digestOf(draft)) return draftPanel(context, context.t('tournament-draft-changed'));
    const { values, problems } = readDraft(context, draft);
    if (problems.length > 0) return draftPanel(context);
    const reply = await openTournament(context, values);
    if (context.progress.committed) await editDraft(context, { name: [], starts: [] });
    return reply;
  },
);
