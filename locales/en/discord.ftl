request-ask-host = This bot does not serve this server. Ask its host, **{ $host }**, to add `{ $server }` to `ALLOWED_SERVERS`.
request-bot-not-added = Only my commands were added to this server, so I cannot post a game here. Someone with Manage Server can add me: <{ $link }>
thread-cannot-reopen = Discord archives a quiet thread, and I cannot reopen this one. A moderator can allow me **Send Messages** in { $channel }.
form-not-shown = The form did not open in time. Press the button again.
