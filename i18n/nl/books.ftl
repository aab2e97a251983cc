list-and = { $first } en { $last }
decimal-sign = ,

## Rekeningen

account-bank = Bank
account-pot = Pot
account-chest = Scheepskas
the-bank = de bank
the-pot = de pot
the-chest = de scheepskas
# Bij een speler die zo heet, staat de plaats aan tafel erbij.
account-words = bank, pot, kas, scheepskas, de bank, de pot, de kas, de scheepskas
name-with-seat = { $name } (speler { $seat })
michiel-is = Michiel ({ $name })

## Omschrijvingen

reason-starting-purse = Startgeld
reason-pot-stake = Inleg pot
reason-chest-stake = Inleg scheepskas
reason-top-up = Bijstorting
reason-square = Vakken
reason-on-square = { $name } ({ $square })
reason-opening = Openingsworp
reason-statue = Stil blijven staan
reason-waiting = Wachtgeld op 31
reason-broadside = De volle laag
reason-gunner = Voor de kanonniers
reason-rescue = Redding
reason-overshoot = Voorbij 63
reason-fine = Boete
reason-pot-won = Pot gewonnen
reason-chest-won = Kas gewonnen
reason-share-out = Verdeeld
reason-manual = Correctie
reason-cash-check = Kasverschil
reason-forgotten = Vergeten betaling
reason-reversal = Teruggeboekt
reason-played-on = Doorgespeeld
reason-difference = Verbeterde worp
