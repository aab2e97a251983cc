corrections = Corrections
corrections-catch-up = Pawns and money
corrections-count = Count the money
corrections-players = Players and match
corrections-transfer = Transfer
corrections-book = Book it
corrections-done = Done
can-undo = Done. Was it a slip? Undo, at the top, takes it back.

## Pawns and money

catch-up-explained = Fill in only what is different at the table.
catch-up-round-ended = Round { $round } has ended…
catch-up-round-won = Round { $round }: { $name } won
catch-up-who-won = Who reached 63?
catch-up-who-followed = Who was furthest after that?
catch-up-came-next = { $name } came next
catch-up-not-ended = It has not ended
catch-up-next = Click who is next
catch-up-is-next = { $name } is next
catch-up-square = Square
catch-up-waits = Waits
catch-up-free = waits no longer
catch-up-set-free = is set free, and throws
catch-up-books = The books
catch-up-counted = We count
no-such-square = The squares go from 1 to 63.
count-explained = The books will follow the notes. Type a debt with a minus.
count-begun-earlier = Held against the books as they were when you began to count.
count-agrees = The money agrees to the guilder.
count-forgotten = { $amount } over for { $over }, and as much short for { $short }: a forgotten payment?
count-keeps = { $name } keeps the { $amount }.
count-paid-off = The debt is paid off
count-box = That makes { $found } in all, and the game has { $all }. Have a look under the table.

## Players and match

players-rename = Rename
players-computer = Computer
players-leave = Leave the table
players-come-back = Come back
players-newcomer = Someone new
players-join = Join
players-stop = Stop the match

## Transfer

transfer-from = From
transfer-to = To
transfer-note = What for?

## An earlier step

amend = Change
step-title = Round { $round }, turn { $turn }
step-before-the-race = Before the race
step-take-back = Take back
step-taken-back = Taken back
step-or-square = Or to square
step-remove = Remove the throw
step-show = Show on the board
step-no-throw = This step is no throw. The arrows lead to the others.
step-no-money = No money changes hands.
step-match-ends = The match would now be over.
step-match-goes-on = The match would not be over yet.
step-other-round = The match would now be in round { $round }.
step-in-order = The later throws move along
step-in-order-explained = Choose this if a throw was entered twice.
step-confirm = Change it
settled-by-count = The money has been counted since, so the pawns stay.
settled-by-count-pay = The money has been counted since, so the pawns stay. If the table paid the right amount at the time, the count has put that right: change nothing.
settled-by-catch-up = The app has caught up with the table since, so the pawns stay.
settled-by-round = That round is over, so the pawns stay, and so does its prize.
settled-by-rematch = This match has had a rematch. Hand nothing over: it counts when the evening is settled. If the table paid the right amount at the time, leave it to a count.
settled-by-players = Someone has joined or left since, so the pawns stay.
