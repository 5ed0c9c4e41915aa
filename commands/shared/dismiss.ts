import { type Button, button } from '../../src/chat/message.js';
import type { Translate } from '../../src/text/translate.js';
import { type Feature, textReply } from './command.js';
import { control } from './controls.js';

const dismissControl = control('dismiss', [], async (context) => textReply(context, 'confirm-dismissed'));

export const dismissing: Feature = { controls: [dismissControl] };

/** The buttons under "are you sure?". */
export function yesOrNo(t: Translate, yes: Button): Button[] {
  return [yes, button(t('button-dismiss'), dismissControl.id())];
}
