## Planning a route

voyage-plan-length = **Your route: { voyage-dots }.** Only you see it.
voyage-plan-first = Which port first? The rest go nearest first.
voyage-plan-after = Which port after { $port }? The rest go nearest first.
voyage-plan-farther = A farther port…
voyage-plan-change = Change a stop…
voyage-plan-keep = Keep
voyage-plan-kept = ✅ Your route is kept: { voyage-dots }.
voyage-plan-none = ✅ You have no route of your own. Standing orders take the nearest port next.
voyage-plan-stale = That choice no longer fits your ship. Here is your route as it stands.
voyage-plan-cargo = **Which cargo first?** Only you see your choice.
voyage-plan-offer = **If you accept, which cargo first?** Only you see your choice.
voyage-plan-cargo-first = { $port } first · { voyage-dots } in all

## The review

voyage-review-title = Your voyage in review
voyage-review-race = A race leaves nothing to decide, so this is all luck. A fair die averages 3.5.
voyage-review-basis = Choices are judged by average rolls of 3.5, with no wind.
voyage-review-dice = 🎲 mean { $mean }
voyage-review-wind-gave = the wind gave { voyage-dots }
voyage-review-wind-took = the wind took { voyage-dots }
voyage-review-turns = { $turns ->
    [one] about { $turns } turn
   *[other] about { $turns } turns
}
voyage-review-no-port = The ship reached no second port.
voyage-review-as-quick = This order of ports lost no time to the best tour.
voyage-review-slower = This order of ports lost { voyage-review-turns } to the best tour. The costliest leg was { $from } → { $port }, where { $better } was better.
voyage-review-own = -# Your route: { $ports }.
voyage-review-best = -# The best tour: { $ports }.
voyage-review-no-offers = Your ship drew no offers. A cargo on the way is a quick token, and refusing one is free.
voyage-review-offers = **Offers that your ship answered well: { $sound } of { $count }.**
voyage-review-offer = **Turn { $turn }:** { $answer ->
    [accept] accepted { $goods } ({ $from } → { $to }). Refusing
   *[refuse] refused { $goods } ({ $from } → { $to }). Accepting
} would have saved { voyage-review-turns }.
