import { z } from 'zod';
import type { Button, Message } from '../../../src/chat/message.js';
import { button } from '../../../src/chat/message.js';
import type { Person } from '../../../src/chat/request.js';
import type { Translate } from '../../../src/text/translate.js';
import type { Command } from '../../shared/command.js';
import { personOption, textReply } from '../../shared/command.js';
import type { Context } from '../../shared/context.js';
import { control } from '../../shared/controls.js';
import { lastPlayed, playedTables } from '../../table/last-played.js';
import { openOnServer } from './new.js';
import { usualSettings } from './settings.js';

/** To the game that the challenger played last. Its settings can be changed until it is accepted. */
async function challenge(context: Context, person: Person | undefined): Promise<Message> {
  const { place } = context.request;
  if (!person) return textReply(context, 'request-name-player');
  if (place.serverId === null) return textReply(context, 'new-challenge-in-dm');
  const { variant } = lastPlayed(context, await playedTables(context));
  const settings = usualSettings(context, await context.reads.server(place.serverId), variant);
  return openOnServer(context, place, settings, { people: [person], computers: [] });
}

/** A guest is known by their id alone until they take a seat. */
const challengeControl = control('challenge', [z.string().regex(/^\w+$/)], (context, id) =>
  challenge(context, { id, name: '', handle: '' }),
);

export function challengeButton(t: Translate, userId: string): Button {
  return button(t('button-challenge'), challengeControl.id(userId), 'primary');
}

export const challengeCommand: Command = {
  name: 'Challenge',
  description: 'command-challenge',
  isInAppsMenu: true,
  run: (context, options) => challenge(context, personOption(options, 'player')),
  features: [{ controls: [challengeControl] }],
};
