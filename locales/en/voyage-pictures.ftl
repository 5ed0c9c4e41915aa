## On the chart

voyage-ocean-pacific = Pacific Ocean
voyage-ocean-atlantic = Atlantic Ocean
voyage-ocean-indian = Indian Ocean
voyage-picture-to-move = to move
voyage-picture-wins = wins the game
voyage-picture-leads = is in the lead
voyage-picture-offer = On offer: { $goods }, { $from } → { $to }
voyage-picture-to-go = { $dots } to go
voyage-picture-no-cargo = no cargo
voyage-picture-delivered = Mandatory cargoes: { $count }
voyage-picture-stops = Dots to port

## Figures

voyage-picture-routes = Four routes from Odesa to Gdańsk
voyage-picture-expeditions = Expedition cards
voyage-picture-taken = { $name } (taken)
voyage-picture-tour = { $card }: the shortest tour
voyage-picture-ports = Ports of the world
voyage-picture-holding-race = Your route
voyage-picture-holding-expedition = Your expedition
voyage-picture-holding-cargo = Your cargoes
voyage-picture-winds = What the wind adds to a roll
voyage-picture-heading = Heading { $heading }
voyage-picture-cargoes = Two cargoes in one voyage
voyage-picture-empty-hold = With an empty hold
voyage-picture-cargo-legend = No. { $card }, { $goods }, { $from } → { $to }: { $earned ->
    [one] { $earned } token
   *[other] { $earned } tokens
}

## Alt text

voyage-alt-board = A sea chart of the world. Voyage: { $variant }.
voyage-alt-turn = { $name } is to move.
voyage-alt-winner = { $name } has won.
voyage-alt-roll = { $name } rolled { $die } ({ $sum }).
voyage-alt-draft = A proposed move of { voyage-dots } is marked.
voyage-alt-place = place { $place }
voyage-alt-at = { $dots ->
    [0] in { $port }
   *[other] { voyage-dots } from { $port }
}
voyage-alt-aboard = { $goods } aboard for { $to }
voyage-alt-ashore = { $goods } to take from { $from } to { $to }
voyage-text-ports = The ship to move has business in: { $ports }.
voyage-text-headings = It can set out: { $headings }.
