import type { FieldAnswer, ShownForm } from '../protocol.js';
import { t } from './client.js';
import { showDialog } from './dialogs.js';
import { botAvatar, button, el, iconButton, whileBusy, whilePending } from './dom.js';
import { ErrorLine } from './error-line.js';
import { FormField } from './form-fields.js';

/**
 * Shows a form as Discord shows a modal, and resolves with the result of `send`, or with null if it is cancelled.
 * If sending fails, the form stays open with all that was entered.
 */
export async function showForm<Sent>(
  { title, fields: shownFields }: ShownForm,
  send: (answers: FieldAnswer[]) => Promise<Sent>,
): Promise<Sent | null> {
  const fields = shownFields.map((field) => new FormField(field));
  const errorLine = new ErrorLine();
  const close = () => dialog.close();
  const submitButton = el('button', { class: 'control primary' }, el('span', {}, t('playground-submit')));
  const form = el(
    'form',
    {},
    el('header', {}, botAvatar(), el('h2', {}, title), iconButton('close', t('playground-close'), close)),
    el('p', { class: 'notice' }, t('playground-form-notice')),
    ...fields.map(({ element }) => element),
    el(
      'footer',
      {},
      errorLine.element,
      el('div', { class: 'row' }, button({ class: 'control' }, close, t('playground-cancel')), submitButton),
    ),
  );
  const dialog = el('dialog', { class: 'form', 'aria-label': title }, form);
  let sent: Sent | null = null;

  async function submit(): Promise<void> {
    sent = await send(fields.map(({ answer }) => answer));
    close();
  }

  form.addEventListener('submit', (event) => {
    event.preventDefault();
    const [missing] = fields.filter((field) => !field.check());
    if (missing) missing.focus();
    else void whileBusy(form, () => whilePending(submitButton, errorLine.attempt(submit)));
  });
  const closed = showDialog(dialog);
  fields[0]?.focus();
  await closed;
  return sent;
}
