## The page

playground-bot = Portolan
playground-server = Playground
playground-home-title = Choose a game and set sail
playground-home-about = This is the whole bot, on your own machine and without Discord. Your games are saved, so you can leave and come back.
playground-play = Play the computer
playground-learn = Learn by playing: { $game } in five minutes
playground-puzzle = Today’s puzzle: win in one turn
playground-friends = Or play every seat yourself
playground-friends-about = Open a table with a slash command, then switch seats at the top to join it as someone else.
playground-open-channel = Open an empty channel
playground-channel-name = Harbour
playground-new-game = New game
playground-channels = Channels
playground-system-channel = general
playground-create-channel = Create a channel
playground-add-to-server = Add the bot to a new server
playground-members = Members
playground-apps = Apps
playground-app = APP
playground-unknown-channel = deleted channel
playground-empty-channel = All is calm here. Open a table with one of these, or type / to see every command.
playground-delete = Delete channel
playground-delete-question = Delete this channel with its messages and threads? A game in it goes on in its players’ DMs: there /game board opens it, and /game cancel ends it, or asks the others to.
playground-direct = DMs
playground-direct-empty = No letters yet. Secret cards and reminders for this seat arrive here, and you can play the computer here.
playground-unread = Something new
playground-skip = Skip to the game
playground-skip-direct = Skip to the DMs
playground-seats = Whose seat you are in
playground-seat-name = Player { $number }
playground-moderator = moderator
playground-rename = Rename this seat
playground-rename-label = Name, or nothing to go by number again
playground-save = Save
playground-cancel = Cancel
playground-close = Close

## Messages

playground-only-you = Only for you
playground-thinking = Portolan is thinking…
playground-dismiss = Dismiss
playground-enlarge = Enlarge the picture
playground-zoom = Fit to the screen, or show at full size
playground-download = Download
playground-file-gone = This old file was removed to save space.

## Forms

playground-form-notice = This form will be sent to Portolan. Do not share passwords or other sensitive information.
playground-pick = Make a selection
playground-clear = Clear
playground-required = This field is required.
playground-submit = Submit
playground-pick-gone = A channel that you picked has been deleted. Pick another.

## Commands

playground-composer = Command
playground-composer-example = Type / for commands
playground-commands = Commands
playground-send = Send
playground-unknown-command = “{ $text }” is not a command. Type / to see them all.
playground-no-options = { $command } takes no options. Remove the text after it.
playground-stray-text = Put each option’s name before its value: { $usage }
playground-option-missing = This command needs “{ $option }”. Add { $option }: and a value.
playground-option-twice = “{ $option }” is given twice. Remove one.
playground-bad-choice = “{ $option }” must be one of: { $values }.
playground-bad-integer = “{ $option }” must be a whole number.
playground-too-small = “{ $option }” must be at least { $min }.
playground-too-large = “{ $option }” must be at most { $max }.

## Errors

playground-gone = That message or channel is no longer here. Reload the page.
playground-too-many-channels = The playground has reached its limit of channels, { $limit }. Delete one that you no longer need.
playground-offline = The playground is not answering. Start it again, and this page will carry on by itself.
playground-fault = The playground could not do that. The terminal it runs in says why.
