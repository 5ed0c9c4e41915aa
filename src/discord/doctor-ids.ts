import type { APIInteraction } from 'discord-api-types/v10';

/** It starts the ids of the live check's controls and form. No id of the bot's own has a dot before its first colon. */
export const DOCTOR_PREFIX = 'doctor.';

/** Whether a control or a form was used, and its id starts so. */
export function hasIdPrefix({ data }: APIInteraction, prefix: string): boolean {
  return !!data && 'custom_id' in data && data.custom_id.startsWith(prefix);
}
