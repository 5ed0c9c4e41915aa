doubloons-name = Doubloons
doubloons-rules = Whoever takes the last coin wins.
doubloons-take = Take one to three of the coins that are left.
doubloons-pile = Coins left: { $coins }
doubloons-goal = The fewest coins in the pile
