import { isDeepStrictEqual } from 'node:util';
import type { Field } from '../../../src/chat/form.js';
import { LIMITS } from '../../../src/chat/limits.js';
import type { Button } from '../../../src/chat/message.js';
import { button } from '../../../src/chat/message.js';
import type { FormValues } from '../../../src/chat/request.js';
import { parseTurnTime } from '../../../src/clocks/duration.js';
import { unwrap } from '../../../src/result.js';
import type { SettingsChange } from '../../../src/tables/rules/lobby-settings.js';
import { changeSettings, checkMayChangeSettings } from '../../../src/tables/rules/lobby-settings.js';
import type { Table } from '../../../src/tables/shape.js';
import type { Translate } from '../../../src/text/translate.js';
import { clockField, gameField } from '../../any-game/lobby/fields.js';
import { lobbyReply } from '../../any-game/lobby/reply.js';
import type { NamedVariant } from '../../any-game/variants.js';
import { variantsInEachLength } from '../../any-game/variants.js';
import type { Feature } from '../../shared/command.js';
import { textReply } from '../../shared/command.js';
import type { Context } from '../../shared/context.js';
import { moduleOf, submit } from '../../shared/context.js';
import { tableControl } from '../../shared/controls.js';
import { choiceField } from '../../shared/fields.js';
import { askInForm, asOptions, formControl } from '../../shared/forms.js';
import { LANGUAGE_CHOICES } from '../../shared/words.js';

/** The table's own options come first if no menu has them, as for a goal that was typed. */
function variantsFor(context: Context, table: Table): NamedVariant[] {
  const gameModule = moduleOf(context, table);
  const variants = variantsInEachLength([gameModule]);
  const isOffered = variants.some(({ options }) => isDeepStrictEqual(options, table.options));
  return [...(isOffered ? [] : [{ gameModule, options: table.options, name: 'same' }]), ...variants].slice(
    0,
    LIMITS.options,
  );
}

function fieldsOf({ t }: Context, table: Table, variants: readonly NamedVariant[]): Field[] {
  const ticked = { hints: table.hints === true, 'invite-only': table.inviteOnly };
  const extras = (['hints', 'invite-only'] as const).map((value) => ({ value, label: t(`form-${value}`) }));
  const languages = LANGUAGE_CHOICES.map(({ value, name }) => ({ value, label: t(name) }));
  return [
    gameField(t, variants, variants.find(({ options }) => isDeepStrictEqual(options, table.options))?.name),
    clockField(t, table.turnTime),
    {
      ...{ kind: 'checks', name: 'extras', label: t('form-extras'), options: extras },
      values: extras.flatMap(({ value }) => (ticked[value] ? value : [])),
    },
    choiceField('language', t('form-language'), languages, table.language),
  ];
}

function changeOf(table: Table, variants: readonly NamedVariant[], changed: FormValues): SettingsChange {
  const { game, language, 'turn-time': turnTime } = asOptions(changed);
  const variant = variants.find(({ name }) => name === game);
  const { extras } = changed;
  return {
    ...(variant && { options: variant.options }),
    ...(turnTime !== undefined && { turnTime: unwrap(parseTurnTime(String(turnTime))) }),
    ...(language !== undefined && { language: String(language) }),
    ...(extras && {
      // Without its tick, a table goes back to hints for a lone player, unless its maker had turned those off too.
      hints: extras.includes('hints') || (table.hints === false ? false : null),
      inviteOnly: extras.includes('invite-only'),
    }),
  };
}

const settingsControl = formControl(
  tableControl('table-settings', [], async (context, table) => {
    const allowed = checkMayChangeSettings(table, context.request.user.id);
    if (!allowed.ok) return textReply(context, allowed.refusal);
    const variants = variantsFor(context, table);
    const form = { title: context.t('form-table-settings'), fields: fieldsOf(context, table, variants) };
    return askInForm(context, form, async (context, { changed }) => {
      const outcome = await submit(context, table, changeSettings(changeOf(table, variants, changed)));
      return lobbyReply(
        context,
        outcome.table ?? table,
        context.t(outcome.ok ? 'panel-saved' : outcome.refusal),
      );
    });
  }),
);

export function lobbySettingsButton(table: Table, t: Translate): Button {
  return button(t('button-table-settings'), settingsControl.id(table));
}

export const lobbySettings: Feature = {
  controls: [settingsControl],
  offers: {
    lobby: ({ t, request }, table) =>
      table.makerId === request.user.id ? [lobbySettingsButton(table, t)] : [],
  },
};
