cartagena-lesson-aim =
    ### Cartagena
    Be the first to lead **all { $crew } of your pirates** from the cell to the boat. A turn is **one to three actions**, forward or back.
cartagena-lesson-forward =
    ### Forward: spend a card
    Move one pirate to the next **empty** space with that symbol. Occupied ones are jumped, so a crowd ahead is a long leap. With none left, the pirate boards the boat.
    -# Yellow plays a skull from 9. The skulls on 12 and 17 are taken, so the pirate lands on 23.
cartagena-lesson-back =
    ### Back: gain cards
    Move one pirate back to the nearest space with **one or two** pirates, of any colour, and draw that many cards. You may play them at once.
    A pirate may step back out of the boat, but never into the cell. With no action at all, you pass and draw one card.
cartagena-lesson-jamaica = **Jamaica:** hands are hidden, and cards come from the deck. `/game hand` shows yours.
cartagena-lesson-tortuga = **Tortuga:** hands are open, and cards come from a face-up row, starting at the arrow.
cartagena-lesson-back-example = -# Red moves back from 8, past the empty 7, to the two pirates on 6, and draws two cards.
