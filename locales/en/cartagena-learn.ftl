## /cartagena learn

cartagena-learn-forward = Forward
cartagena-learn-forward-task = You are red. Be the first to get all six pirates from the cell (0) to the boat (37). A card moves one pirate to the next empty space with its symbol. **Play any card.**
cartagena-learn-forward-done = Space { $to } is the first with that symbol, so your pirate stops there. The card is spent.
cartagena-learn-leap = A leap
cartagena-learn-leap-task = A pirate jumps over every space that is taken, by anyone. **Make the longest leap that you can.**
cartagena-learn-leap-done = Twenty spaces for one card! The keys on 3, 10 and 18 were taken, so your pirate jumped all three.
cartagena-learn-leap-short = That gained { $spaces } { $spaces ->
        [one] space
       *[other] spaces
    }. The keys on 3, 10 and 18 are taken, so try a key with a pirate in the cell.
cartagena-learn-leap-back = That was a move back, which comes next. For a leap, press one of the blue buttons.
cartagena-learn-back = Back for cards
cartagena-learn-back-task = You have no cards. Move a pirate back to the nearest space with one or two pirates, and draw that many. **Draw two cards.**
cartagena-learn-back-done = One space back, and two cards that you may play at once. Space 13 now has three pirates, so nobody else can stop there.
cartagena-learn-back-one = Space { $to } had one pirate, so you drew one card. Space 13 has two: which of yours is just ahead of it?
cartagena-learn-chain = A chain
cartagena-learn-chain-task = A turn has up to three actions, and each pirate that you land makes the next leap longer. **Empty your cell in this turn.**
cartagena-learn-chain-done = 19, 27 and 36! Cards of one symbol are worth saving, to play together on your last pirates.
cartagena-learn-chain-other = That pirate was out already. You have three actions and three pirates in the cell, so give each of them a hat.
cartagena-learn-chain-early = You may end a turn early, but here each hat goes farther than the one before. Play all three.
cartagena-learn-rival = Your rival’s chain
cartagena-learn-rival-task = Blue holds two keys, and the keys on 3, 10, 18, 20 and 25 are taken. **Make Blue’s leap from the cell as short as you can.**
cartagena-learn-rival-done = Blue’s key now reaches 3 instead of 35. Before you end a turn, look at what you leave to the others.
cartagena-learn-rival-open = A key still takes Blue from the cell to { $to }. Empty the first key instead: your pirate is on it, on space 3.
cartagena-learn-boat = The boat
cartagena-learn-boat-task = With no empty space of its symbol ahead, a card takes a pirate aboard. The order matters. **Win in this turn.**
cartagena-learn-boat-done = All six are aboard, and you win! The last pirate went first, while the other still stood in the way.
cartagena-learn-boat-short = Space { $to } was empty, so your pirate stopped there. Start with the pirate on 27, while your other pirate fills the last skull.
cartagena-learn-boat-back = You need no more cards. Start with the pirate on 27, while your other pirate fills the last skull.
cartagena-learn-boat-early = You ended the turn with a pirate ashore. Both can board, if the one on 27 goes first.
