## On the chart

voyage-ocean-pacific = Pacific Ocean
voyage-ocean-atlantic = Atlantic Ocean
voyage-ocean-indian = Indian Ocean
voyage-picture-to-go = { $dots } to go

## Figures

voyage-picture-routes = Four routes from Odesa to Gdańsk
voyage-picture-expeditions = Expedition cards
voyage-picture-taken = taken
voyage-picture-length = Route: { voyage-dots }
voyage-picture-unfinished = Unfinished: { voyage-dots }
voyage-picture-best = Best tour: { voyage-dots }
voyage-picture-ports = Ports of the world
voyage-picture-holding-race = Your route
voyage-picture-holding-expedition = Your expedition
voyage-picture-holding-cargo = Your cargoes
voyage-picture-winds = What the wind adds to a roll
voyage-picture-heading = Heading { $heading }
voyage-picture-cargoes = Two cargoes in one voyage
voyage-picture-cargo-legend = No. { $card }, { $goods }, { $from } → { $to }: { $earned ->
    [one] { $earned } token
   *[other] { $earned } tokens
}
voyage-sign-ship = Ships
voyage-sign-closed = Closed headings
voyage-sign-route = The ship’s route
voyage-sign-course = Way to the next stop
voyage-sign-later = The way after that
voyage-sign-stops = Stops, in order
voyage-sign-edge = Stop out of view
voyage-sign-reach = Dots in reach
voyage-sign-port = Port
voyage-sign-load = Load here
voyage-sign-unload = Deliver here
voyage-sign-finish = Finish
voyage-sign-offer = Port of an offer
voyage-sign-played = Move played
voyage-sign-draft = Not yet confirmed
voyage-sign-hint = Hint
voyage-sign-wind = Wind from the west

## Alt text

voyage-alt-turn = { $name } is to move.
voyage-alt-winner = { $name } has won.
voyage-alt-roll = { $name } rolled { $die } ({ $sum }).
voyage-alt-draft = A proposed move of { voyage-dots } is marked.
voyage-alt-close-up = Voyage: { $variant }. A close-up of the sea chart round the ship of { $name }.
voyage-alt-world = Voyage: { $variant }. A sea chart of the world.
voyage-alt-hint = A hint suggests a move of { voyage-dots }, which has not been played.
voyage-alt-offer = On offer: { $goods }, { $from } → { $to }.
voyage-alt-stops = Stops, in order: { $stops }. In all, { voyage-dots }.
voyage-alt-signs = The signs on the chart: { $signs }.
voyage-alt-place = place { $place }
voyage-alt-at = { $dots ->
    [0] in { $port }
   *[other] { voyage-dots } from { $port }
}
voyage-alt-aboard = { $goods } aboard for { $to }
voyage-alt-ashore = { $goods } to take from { $from } to { $to }
voyage-text-ports = The ship to move has business in: { $ports }.
voyage-text-headings = It can set out: { $headings }.
voyage-text-way = The way to the first stop begins: { $steps }.
voyage-text-reach = Ports in reach: { $ports }.
voyage-text-route = Next on the route of the ship to move: { $ports }.
