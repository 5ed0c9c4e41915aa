## Commands

voyage-command = Sail the world’s seas: a race, an expedition or the cargo trade
voyage-command-roll = Roll the die. In a race, that is your whole turn
voyage-command-sail = Sail your roll, toward a port or along a path of your own
voyage-command-cargo = Draw a cargo card, or answer the offer you drew
voyage-command-course = Standing orders: your ship rolls and sails by itself
voyage-option-variant = Which voyage to play
voyage-option-goal = Tokens to win. Fewer make a shorter game (usually 14 in an expedition, 10 in cargo)
voyage-option-wind = Add the wind to an expedition or a cargo game
voyage-option-sail-to = A port: the ship takes the shortest way, as far as the roll goes
voyage-option-path = A heading for each dot, such as N NE E, or “stay”
voyage-option-action = What to do
voyage-option-course-to = Stop at this port. Leave it out to sail on to the end of the game
voyage-option-offers = What to do with cargo offers (by default, ask you)
voyage-option-detour = Refuse offers whose detour is longer than this many dots (by default, 14)
voyage-option-stop = Withdraw your standing orders
voyage-choice-race = Race: Odesa to Gdańsk, one press a turn
voyage-choice-wind = Wind: the race, with tailwinds and headwinds
voyage-choice-expedition = Expedition: visit the 14 ports on your card
voyage-choice-cargo = Cargo: carry goods between ports for tokens
voyage-choice-draw = Draw a card
voyage-choice-accept = Accept the offer
voyage-choice-refuse = Refuse the offer

## Titles

voyage-title = Voyage
voyage-title-race = race
voyage-title-wind = race with wind
voyage-title-expedition = expedition
voyage-title-cargo = cargo
voyage-title-goal = { $goal ->
    [one] to { $goal } token
   *[other] to { $goal } tokens
}
voyage-title-windy = with wind

## Refusals

voyage-new-variant = Pick a variant: race, wind, expedition or cargo.
voyage-new-wind = In the races the variant decides the wind. Leave the wind option out, and pick “wind” to have it or “race” to do without.
voyage-new-no-goal = A race always ends in Gdańsk. Leave the goal out, or pick expedition or cargo.
voyage-new-goal = In this variant the goal must be from { $min } to { $max } tokens.
voyage-name-near = Nothing is called “{ $text }”. Did you mean { $names }?
voyage-name-unknown = Nothing is called “{ $text }”. Type the first letters of the name, and pick it from the list.
voyage-not-on-card = { $port } is not on your expedition card. Start in one of these: { $ports }.
voyage-in-port-already = Your ship is in { $port } already. Name another port.
voyage-sail-both = Give either a port or a path, not both.
voyage-path-stay = stay
voyage-path-unknown = “{ $word }” is not a heading. Write N, NE, E, SE, S, SW, W or NW for each dot, with spaces between: `N NE E`.
voyage-path-huge = A path may have at most { $limit } characters, and no roll goes past 8 dots. Shorten it.
voyage-cargo-action = Pick an action: draw, accept or refuse.
voyage-order-no-offers = Only the cargo variant has offers. Leave out the offers and detour options.
voyage-order-skip-detour = A ship that skips every offer makes no detour. Leave the detour out, or have it ask about offers or take them.
voyage-order-race = In a race the ship keeps to its route. Leave the port out, and it will sail to the finish.
voyage-order-unchanged = Nothing changed. To give orders, leave `stop` out; to withdraw them, use `stop:True`.
voyage-unknown-control = That control does nothing in Voyage. Open your turn again.

## The lobby

voyage-lobby-route = **Pick your route** from Odesa to Gdańsk. No two ships share one, and each is as likely to win.
voyage-lobby-card = **Pick your expedition card.** Each lists 14 ports, and their best tours are about equally long.
voyage-lobby-card-port = **Pick your starting port**, which earns your first token. The order of the others is yours to find.
voyage-lobby-port = **Pick your starting port.** Your first cargo may wait anywhere.
voyage-lobby-via = { voyage-dots }, by way of { $ports }
voyage-lobby-start = from { $port }

## What happened

voyage-narrate-wind = { $wind ->
    [N] wind from the north
    [E] wind from the east
    [S] wind from the south
   *[W] wind from the west
}
voyage-narrate-shift = { $shift ->
    [2] tailwind +2
    [-2] headwind −2
   *[other] side wind
}
voyage-narrate-stays = the ship stays put
voyage-narrate-left = { $left } to go
voyage-narrate-to-go = { voyage-dots } to go
voyage-narrate-finish = 🏁 home in Gdańsk
voyage-narrate-port = ⚓ **{ $port }**
voyage-narrate-passing = at { $port }
voyage-narrate-stops = ⚓ stopped after { $steps } in **{ $port }**
voyage-narrate-visit = ticked off: token { $tokens }
voyage-narrate-mandatory = new mandatory cargo: { $goods } ({ $from } → { $to })
voyage-narrate-offer = on offer: { $goods } ({ $from } → { $to })
voyage-narrate-accept = accepted { $goods } ({ $from } → { $to })
voyage-narrate-refuse = refused { $goods }
voyage-narrate-load = loaded { $goods } for { $to }
voyage-narrate-earned = { $earned ->
    [one] **+{ $earned } token**
   *[other] **+{ $earned } tokens**
}
voyage-narrate-unload = delivered { $goods }, { voyage-narrate-earned }
voyage-narrate-run = { $turns ->
    [one] { voyage-dots } in { $turns } turn
   *[other] { voyage-dots } in { $turns } turns
}
voyage-narrate-visits = ticked off { $ports }
voyage-narrate-accepted = { $count ->
    [one] accepted { $count } offer
   *[other] accepted { $count } offers
}
voyage-narrate-refused = { $count ->
    [one] refused { $count } offer
   *[other] refused { $count } offers
}
voyage-narrate-delivered = { $count ->
    [one] delivered { $count } cargo
   *[other] delivered { $count } cargoes
}, { voyage-narrate-earned }
voyage-narrate-tokens = { $goal ->
    [one] { $tokens } of { $goal } token
   *[other] { $tokens } of { $goal } tokens
}
voyage-narrate-owed = { $owed ->
    [one] { $owed } more mandatory cargo needed
   *[other] { $owed } more mandatory cargoes needed
}

## The turn panel

voyage-panel-wind-ahead = Heading { $heading }. Wind from { $fair }: +2. Wind from { $foul }: −2.
voyage-panel-ports = Dots to your ports: { $ports }.
voyage-panel-nearest = Nearest first: { $way }
voyage-panel-mandatory = Mandatory: card no. { $card }, for 2 tokens.
voyage-panel-optional = Optional: card no. { $card }, for 1 token.
voyage-panel-aboard = aboard
voyage-panel-visited = Visited: { $ports }.
voyage-panel-exits = From here the sea is open only to: **{ $headings }**.
voyage-panel-may-draw = You may draw an offer first. Refusing is free.
voyage-panel-offer = 📜 **On offer**, for 1 token: no. { $card }, { $goods }, { $from } → { $to }.
voyage-panel-detour = Detour: { $ways }.
voyage-panel-way = **{ voyage-dots }** if it goes { $carried ->
    [first] first
   *[last] last
}
voyage-panel-shorter = **{ voyage-dots } fewer** to your win if it goes first
voyage-panel-never-carried = none if it goes last, as you win before it
voyage-panel-orders-via = -# By way of { $port }, as ordered: { $detour }.
voyage-panel-orders-carry = -# Your orders would carry it { $carried ->
    [first] first
   *[last] last
}. **Route** changes that.
voyage-panel-reach = **{ voyage-dots }** going { $headings }
voyage-panel-pick = **Where to?** You have { voyage-dots }{ $effect }.
voyage-panel-pick-wind = **Where to?** Your first step decides:
voyage-panel-steer = Press an arrow for each dot, and ↩️ to take one back. Nothing moves until you confirm.
voyage-panel-steer-calm = **You have { voyage-dots }.** { voyage-panel-steer }
voyage-panel-steer-wind = **The first arrow decides how many dots you get.** { voyage-panel-steer }
voyage-panel-draft = Your path: **{ $steps }**, { $used } of { $reach }{ $effect }.
voyage-panel-draft-port = ⚓ The ship would be in **{ $port }**, and may stop there.
voyage-panel-draft-ports = Dots from there: { $ports }.
voyage-panel-orders =
    {"**"}Standing orders**
    Your ship rolls and sails by itself, starting with this turn, and you are called when the orders end. `/voyage course stop:True` withdraws them at any time.
voyage-button-roll = 🎲 Roll
voyage-button-go = 🎲 Roll and sail for { $port }
voyage-button-sail-on = ⏩ Sail there under orders
voyage-button-draw = 📜 Draw a card
voyage-button-accept = Accept and roll
voyage-button-refuse = Refuse and roll
voyage-button-accept-onward = ⏩ Accept, sail on under orders
voyage-button-refuse-onward = ⏩ Refuse, sail on under orders
voyage-button-steer = 🧭 Steer
voyage-button-route = 📍 Route
voyage-button-cut = { $dots ->
    [0] wind: no nearer
   *[other] wind cuts to { $dots }
}
voyage-button-orders = ⏩ Standing orders
voyage-button-confirm = Sail this path
voyage-button-stay = Stay put
voyage-button-back = Back
voyage-button-hinted = Sail as suggested
voyage-button-world = 🗺️ World chart
voyage-button-close-up = 🔍 Close-up
voyage-menu-sail = Sail toward a port…
voyage-menu-arrive = You arrive this turn
voyage-menu-left = { $left } to go after this turn
voyage-menu-course = Give your orders…
voyage-menu-only-to = Only as far as { $port }

## Standing orders

voyage-onward-race = ⏩ Sail to the finish
voyage-onward-expedition = Sail the whole expedition
voyage-onward-plan = By your route, and then the nearest port next
voyage-onward-nearest = The nearest port next, until you plan a route
voyage-offers-ask = Sail on, and ask me about offers
voyage-offers-take = Sail on, and take offers
voyage-offers-skip = Sail on, and skip all offers
voyage-offers-ask-all = Ask me about every offer
voyage-offers-within-ask = Ask me about detours up to { voyage-dots }
voyage-offers-within-take = Take detours up to { voyage-dots }
voyage-offers-about-all = Sails on, and calls you for each card
voyage-offers-about-ask = Sails on, and refuses the longer ones
voyage-offers-about-take = Refuses the longer ones; never calls you
voyage-offers-about-skip = Draws no offers; never calls you
voyage-order-onward = sail on to the end of the game
voyage-order-to = sail to { $port }
voyage-order-skipping = skip all offers
voyage-order-asking = ask about offers with a detour of at most { voyage-dots }
voyage-order-all-asking = ask about every offer
voyage-order-all-taking = take every offer
voyage-order-taking = take offers with a detour of at most { voyage-dots }

## Hints

voyage-hint-race = Roll. A race leaves nothing to decide, so standing orders can sail it for you.
voyage-hint-roll = Roll. There is nothing to decide until you see the die.
voyage-hint-draw = Draw a card. It costs nothing, and you may refuse an offer.
voyage-hint-accept = **Accept.** A detour of { voyage-dots } is a quick way to a token.
voyage-hint-keep = **Accept.** The detour is long now, but a cargo has no deadline, and this token is likely to save time before the end.
voyage-hint-refuse = **Refuse.** One token does not make up for a detour of { voyage-dots }.
voyage-hint-wait = **Refuse.** The detour is short, but for the tokens you still need, keeping your hold free is likely to be quicker.
voyage-hint-no-need = **Refuse.** Mandatory cargoes alone will take you to the goal.
voyage-hint-needless = **Refuse.** Your mandatory cargo will win the game, and sooner.
voyage-hint-sail = **Make for { $port }**: { $steps }.
voyage-hint-stay = **Stay put.** No heading that the wind allows brings you nearer.
voyage-hint-wins = That wins the game.
voyage-hint-tour = It is the quickest tour of your ports: { $turns ->
    [one] about { $turns } more turn.
   *[other] about { $turns } more turns.
}
voyage-hint-order = Of your two cargoes, that one is better fetched first.
voyage-hint-shortest = No move gets you nearer.
voyage-hint-best = The quickest tour begins: { $ports }.
