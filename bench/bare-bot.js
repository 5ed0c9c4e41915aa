// The baseline: a discord.js bot that does nothing but reply.
import { Client, Events, GatewayIntentBits, MessageFlags } from 'discord.js';

const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api: process.argv[2] } });
client.on(Events.InteractionCreate, (interaction) =>
  interaction.reply({ content: 'Aye.', flags: MessageFlags.Ephemeral }),
);
client.once(Events.ClientReady, () => console.log('ready'));
await client.login(process.argv[3]);
