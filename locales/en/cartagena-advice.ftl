cartagena-hint-title = Hint:
cartagena-hint-end = End your turn
cartagena-hint-provisional = The draw may offer more.

cartagena-why-wins = That wins the game.
cartagena-why-sure-win = Whatever you draw, you can then win in the same turn.
cartagena-why-stops-win = That takes away a sure win from { $name }.
cartagena-why-ends = No action left is worth what it would cost.
cartagena-why-passes = With no card to play and nowhere to move back to, you can only pass.
cartagena-why-least-harm = There are no cards left to draw, and this move does the least harm.
cartagena-why-chain = The { $card } leaps { $taken ->
        [one] a taken space
       *[other] { $taken } taken spaces
    } with its symbol: { $spaces } spaces for one card.
cartagena-why-own-chain = You build your own chain, and the { $card } rides it: { $spaces } spaces for one card.
cartagena-why-draws = Moving back earns { $cards ->
        [one] a card
       *[other] { $cards } cards
    } for { $spaces ->
        [one] just one space
       *[other] { $spaces } spaces
    }.
cartagena-why-boards = { $count ->
        [one] A pirate boards
       *[other] { $count } pirates board
    }, leaving { $left } to go.
cartagena-why-last-pirate = Nobody is left behind: your whole crew is then on { $space } or beyond.
cartagena-why-breaks-chain = The longest jump open to { $name } shrinks from { $was } spaces to { $now }.
cartagena-why-advances = You gain { $spaces ->
        [one] one space
       *[other] { $spaces } spaces
    } for { $cards ->
        [one] one card
       *[other] { $cards } cards
    }.
cartagena-why-rival-jump = Your turn left { $name } a jump of up to { $was } spaces; the better one leaves { $now }.
cartagena-why-further = That takes your crew { $spaces ->
        [one] one space
       *[other] { $spaces } spaces
    } further, with { $cards ->
        [0] as many cards
        [one] one more card
       *[other] { $cards } more cards
    } in hand.
cartagena-why-richer = That leaves you { $cards ->
        [one] one more card
       *[other] { $cards } more cards
    } for the turns ahead.
cartagena-why-refills = It costs ground, but earns cards: your hand grows from { $was } to { $now }.
cartagena-why-sets-up = It sets up a jump of { $spaces } spaces for your next turn, if the chain still stands.
cartagena-why-later = The gain comes later: after the likely replies, you stand better.

cartagena-review-title = Your game in review
cartagena-review-won = You won in round { $rounds }.
cartagena-review-lost = The game ended in round { $rounds }, with { $aboard } of your { $crew } pirates aboard.
cartagena-review-mistakes = The flags on the chart mark the turns that cost you most.
cartagena-review-clean = The computer found no turn that it would have played clearly better.
cartagena-review-round = Flag { $rank }: round { $round }
cartagena-review-chances = chance to win { $played }% instead of { $better }%
cartagena-review-played = You played — { $moves }
cartagena-review-better = Better — { $moves }
cartagena-review-better-start = Better — { $moves }, then choose with the new cards
cartagena-review-basis = Judged only on what you could see at the time. The chances are the computer’s estimates, with everyone playing well from then on.
