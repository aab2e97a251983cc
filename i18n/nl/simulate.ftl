simulate-about = Speel een groot aantal partijen en laat zien hoe de regels uitpakken
simulate-help-players = Het aantal spelers, 2 tot en met 6
simulate-help-matches = Het aantal partijen
simulate-help-seed = Hetzelfde startgetal geeft dezelfde cijfers (standaard: een willekeurig getal)
simulate-help-threads = Het aantal threads (standaard: één per processorkern)
simulate-help-json = Geef de cijfers als JSON
simulate-help-challenger = Hoe één van de spelers op vragen antwoordt (standaard: yes)
simulate-help-others = Hoe de andere spelers antwoorden (standaard: yes)
simulate-help-pots = Huisregel: wanneer pot en kas worden gewonnen (standaard: one_per_round)
simulate-help-choices = Huisregel: bij false gaat elk aanbod ongevraagd door (standaard: true)
simulate-help-forfeits = Huisregel: bij false krijgt het standbeeld zijn geld zonder vraag (standaard: true)
simulate-help-longest-wait = Huisregel: wie vastzit, komt vrij na zoveel overgeslagen beurten, 1 tot 20 (standaard: geen grens)
simulate-help-purse = Huisregel: het startgeld (standaard: 50)
simulate-help-pot-stake = Huisregel: de inleg in de pot (standaard: 10)
simulate-help-chest-stake = Huisregel: de inleg in de scheepskas (standaard: 5)
simulate-help-top-up = Huisregel: wat ieder bijstort als de kas leeg raakt (standaard: 5)
simulate-range = Geef een heel getal van { $least } tot en met { $most }.
simulate-rule-name = REGEL

## Het verslag

simulate-title =
    { $matches ->
        [one] Eén partij
       *[other] { $matches } partijen
    } met { $players } spelers (startgetal { $seed })
simulate-throws = Worpen per partij, zonder het gooien om wie begint
simulate-mean = gemiddeld
simulate-fewest = kortste partij
simulate-most = langste partij
simulate-chest = In de scheepskas als die wordt gewonnen
simulate-mishaps = Partijen waarin
simulate-top-up = wordt bijgestort
simulate-debt = iemand rood komt te staan
simulate-becalming = het windstil wordt
simulate-rescue = een drenkeling wordt gered
simulate-long-wait = iemand minstens tien beurten vastzit
simulate-longest-wait = Hoeveel beurten een pion in een partij op zijn langst vastzit
simulate-order = Gewonnen partijen, naar speelvolgorde in ronde 1
simulate-place =
    { $place ->
        [1] eerste
        [2] tweede
        [3] derde
        [4] vierde
        [5] vijfde
       *[6] zesde
    }
simulate-challenger = De uitdager ({ $challenger }) tegen de anderen ({ $others })
simulate-wins = wint
simulate-error = standaardfout
simulate-even = bij gelijke kansen
simulate-landings = Hoe vaak per partij een pion op elk vak komt
simulate-help-same-order = Huisregel: met true houdt ronde 2 de volgorde van ronde 1 (standaard: false)
