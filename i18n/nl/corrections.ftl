corrections = Ingrijpen
corrections-catch-up = Pionnen en geld
corrections-count = Geld tellen
corrections-players = Spelers en partij
corrections-transfer = Overboeken
corrections-book = Boeken
corrections-done = Klaar
can-undo = Gebeurd. Was het een vergissing? Met „Ongedaan maken” bovenaan zet je het weer recht.

## Pionnen en geld

catch-up-explained = Vul alleen in wat aan tafel anders is.
catch-up-round-ended = Ronde { $round } is al voorbij…
catch-up-round-won = Ronde { $round }: { $name } won
catch-up-who-won = Wie kwam er op 63?
catch-up-who-followed = Wie stond daarna het verst?
catch-up-came-next = Dan komt { $name }
catch-up-not-ended = Toch niet voorbij
catch-up-next = Klik op wie aan de beurt is
catch-up-is-next = { $name } is nu aan de beurt
catch-up-square = Vak
catch-up-waits = Wachten
catch-up-free = mag weer gooien
catch-up-set-free = komt vrij en gooit
catch-up-books = Kasboek
catch-up-counted = Geteld
no-such-square = De vakken lopen van 1 tot en met 63.
count-explained = Het kasboek volgt de briefjes. Typ een schuld met een min.
count-begun-earlier = Vergeleken met het kasboek van toen je begon te tellen.
count-agrees = De kas klopt tot op de gulden.
count-forgotten = Bij { $over } { $amount } te veel en bij { $short } evenveel te weinig: een vergeten betaling?
count-keeps = { $name } houdt de { $amount }.
count-paid-off = De schuld is afgelost
count-box = Dat is samen { $found }, en bij het spel hoort { $all }. Kijk eens onder de tafel.

## Spelers en partij

players-rename = Naam wijzigen
players-computer = Computer
players-leave = Van tafel gaan
players-come-back = Weer meedoen
players-newcomer = Wie doet er nog mee?
players-join = Aanschuiven
players-stop = Partij afbreken

## Overboeken

transfer-from = Van
transfer-to = Aan
transfer-note = Waarvoor?

## Een eerdere stap

amend = Verbeteren
step-title = Ronde { $round }, beurt { $turn }
step-before-the-race = Voor de start
step-take-back = Terugboeken
step-taken-back = Teruggeboekt
step-or-square = Of naar vak
step-remove = Worp schrappen
step-show = Toon op het bord
step-no-throw = Deze stap is geen worp. Met de pijltjes kom je bij de andere.
step-no-money = Er hoeft niets verrekend te worden.
step-match-ends = De partij is dan afgelopen.
step-match-goes-on = De partij is dan nog niet afgelopen.
step-other-round = De partij komt dan in ronde { $round }.
step-in-order = De latere worpen schuiven op
step-in-order-explained = Kies dit als een worp dubbel is ingevoerd.
step-confirm = Verbeteren
settled-by-count = Het geld is sindsdien geteld, dus de pionnen blijven staan.
settled-by-count-pay = Het geld is sindsdien geteld, dus de pionnen blijven staan. Is er toen aan tafel wel goed betaald, dan heeft de telling het al rechtgezet en hoef je niets te doen.
settled-by-catch-up = De app is sindsdien gelijkgezet met de tafel, dus de pionnen blijven staan.
settled-by-round = Die ronde is voorbij, dus de pionnen blijven staan en de prijs blijft bij de winnaar.
settled-by-rematch = Na deze partij is een revanche gespeeld. Betaal nu niets: het telt mee bij het afrekenen van de avond. Is er toen aan tafel wel goed betaald, dan zet een telling het recht.
settled-by-players = Er is sindsdien iemand aangeschoven of van tafel gegaan, dus de pionnen blijven staan.
