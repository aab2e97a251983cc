## De stand van de avond

evening-so-far = De avond, na { $matches } partijen
evening-match = Partij { $number }
evening-earlier = 1 t/m { $number }
evening-total = Samen
evening-cash-differences = Kasverschillen (de bank)
library-of-evening = Partij { $number } van de avond

settle = Afrekenen
settle-in-one-line = Afrekenen: { $payments }.
settle-nothing = Iedereen staat quitte.
settle-pays = { $from } betaalt { $to } { $amount }
settle-receives = { $to } krijgt { $amount } van { $from }

## Papiergeld dat over tafel gaat

hand-over-stopped = Verdeel de pot en de scheepskas
hand-over-rematch = Voor de eerste worp
hand-over-nothing = Al het geld blijft liggen waar het ligt.
hand-over-all = Doe al het geld terug in de doos. Het wordt opnieuw uitgedeeld.
hand-over-waits = Vul de namen in, dan staat hier wie wat aan wie geeft.
hand-over-gives = { $from } geeft { $to } { $amount }
hand-over-puts = { $from } legt { $amount } in { $to }
hand-over-takes = { $to } pakt { $amount } uit { $from }
hand-over-moves = Er gaat { $amount } van { $from } naar { $to }
hand-over-then = Dan is de inleg betaald en ligt er dit op tafel:
hand-over-then-change = Dan is de inleg betaald. Wissel bij de bank tot er dit op tafel ligt:
hand-over-debtor = niets, en { $amount } schuld

## De revanche

rematch-change = Andere spelers of beurzen
rematch-order = Op volgorde van spelen: wie het verst kwam, begint.
rematch-renamed = Dit is { $name } onder een nieuwe naam. Iemand anders? Kies dan Speler erbij.
rematch-purses = De beurzen
rematch-fresh = Nieuwe beurzen
rematch-fresh-explained = Iedereen begint weer met { $amount }; winst en verlies tellen door.
rematch-carried = Beurzen houden
rematch-carried-explained = Geld en schulden gaan mee naar deze partij. Wie aanschuift, krijgt { $amount }.
rematch-new-evening = Nieuwe avond
rematch-new-evening-explained = Iedereen begint weer met { $amount }; wat er tot nu toe is gewonnen, telt niet meer mee.

file-too-long-an-evening = Een avond heeft hoogstens { $limit } eerdere partijen, elk met hoogstens zes resultaten.
