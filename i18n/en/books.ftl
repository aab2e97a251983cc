list-and = { $first } and { $last }
decimal-sign = .

## Accounts

account-bank = Bank
account-pot = Pot
account-chest = Ship’s chest
the-bank = the bank
the-pot = the pot
the-chest = the ship’s chest
# A player with one of these names is shown with their seat.
account-words = bank, pot, chest, ship’s chest, ship's chest, the bank, the pot, the chest, the ship’s chest, the ship's chest
name-with-seat = { $name } (player { $seat })
michiel-is = Michiel ({ $name })

## Reasons

reason-starting-purse = Starting purse
reason-pot-stake = Stake in the pot
reason-chest-stake = Stake in the chest
reason-top-up = Top-up
reason-square = Squares
reason-on-square = { $name } ({ $square })
reason-opening = Opening throw
reason-statue = Kept still
reason-waiting = Waiting on 31
reason-broadside = Broadside
reason-gunner = For the gunners
reason-rescue = Rescue
reason-overshoot = Past 63
reason-fine = Fine
reason-pot-won = Pot won
reason-chest-won = Chest won
reason-share-out = Shared out
reason-manual = Correction
reason-cash-check = Cash difference
reason-forgotten = Forgotten payment
reason-reversal = Reversal
reason-played-on = Played on
reason-difference = Changed throw
