voyage-heading-N = N
voyage-heading-NE = NE
voyage-heading-E = E
voyage-heading-SE = SE
voyage-heading-S = S
voyage-heading-SW = SW
voyage-heading-W = W
voyage-heading-NW = NW

voyage-dots = { $dots ->
    [one] { $dots } dot
   *[other] { $dots } dots
}
voyage-reach = { $shift ->
    [2] with the tailwind on its first step, the roll gives { $reach }
    [-2] with the headwind on its first step, the roll gives { $reach }
   *[other] the roll gives { $reach }
}

## Refusals

voyage-no-cargo-here = Only the cargo variant has cargo cards. Roll the die instead.
voyage-answer-first = An offer is waiting for your answer. Accept or refuse it first.
voyage-hold-full = You draw no card with cargo aboard. Deliver it to { $port } first.
voyage-drew-already = You have drawn this turn’s card. The next can be drawn on a later turn.
voyage-draw-too-late = A card is drawn before the roll. Sail now, and draw next turn.
voyage-one-optional = You already have an optional cargo. Deliver it before you draw another offer.
voyage-no-cards = No cargo card is left to draw. Roll the die instead.
voyage-no-offer = No offer is waiting for an answer. An offer comes when you draw a card.
voyage-draw-first = Your mandatory cargo must be drawn before the roll. Draw it first.
voyage-rolled-already = You have already rolled { $die }. Now sail.
voyage-roll-first = Roll the die first, then sail.
voyage-no-steering = In a race the ship keeps to its route, so the roll is the whole turn. Just roll.
voyage-aground = Step { $step } ({ $heading }) runs onto land or off the chart. Take another heading there.
voyage-path-long = That path is too long: its length is { $steps }, and { voyage-reach }. Shorten it.
voyage-path-short = That path is too short: its length is { $steps }, and { voyage-reach }. Use the whole roll, or stop in a port.
voyage-path-becalmed = The headwind on that first step cuts your roll to nothing. Set out on another heading, or stay put.
voyage-must-sail = A ship may stay put only when a headwind cuts its roll to nothing. Sail on.

## Standing orders that end

voyage-lapse-arrived = Your ship has reached { $port }, so its orders have ended.
voyage-lapse-needless = Your ship has no business in { $port } for now, so its orders have ended.
voyage-lapse-offer = This offer is within your orders’ limit. Accept or refuse it.
voyage-lapse-any-offer = Your orders leave this offer to you. Accept or refuse it.
voyage-lapse-idle = Your ship has no port left to sail for, so its orders have ended.

## Records

voyage-needless-wind = This game has no wind. Remove "wind" from the roll, or turn the wind on in the options.
voyage-bad-seats = The position needs one ship for each of the { $seats } players.
voyage-bad-field = The variant "{ $variant }" has no "{ $field }". Remove that field from the position.
voyage-bad-dot = Ship { $seat } is at "{ $dot }", which is no dot of the map. "node portolan map --json" lists the dots.
voyage-bad-index = Ship { $seat } needs a "{ $field }" from 0 to { $last }.
voyage-bad-off-route = Ship { $seat } is at "{ $dot }", which is not on its route. Put it on a dot of that route.
voyage-bad-visited = The "visited" of ship { $seat } may list only ports of its card, each once. Remove "{ $port }".
voyage-bad-tokens = Ship { $seat } has one token for each port visited, so its "tokens" must be { $count }.
voyage-bad-hold = Ship { $seat } has two cargoes loaded, but a hold takes one. Unload one of them.
voyage-bad-shared = Two ships have "{ $field }" { $index }. Give each its own.
voyage-bad-cargo = There is no cargo card { $card }. "node portolan map --json" lists the cards.
voyage-bad-cargo-twice = Cargo card { $card } is in the position twice. Remove one.
voyage-bad-offer = An "offer" comes only before the roll, to a ship with a mandatory cargo, no optional one and an empty hold.
voyage-bad-roll = This game has wind, so the "roll" needs a "wind": N, E, S or W.
voyage-bad-winners = Two ships have reached the goal, but a game ends with the first.
