simulate-about = Play many matches and show what the rules produce
simulate-help-players = How many players, 2 to 6
simulate-help-matches = How many matches
simulate-help-seed = The same seed gives the same figures (default: a random one)
simulate-help-threads = How many threads (default: one for each core)
simulate-help-json = Print the figures as JSON
simulate-help-challenger = How one of the players answers questions (default: yes)
simulate-help-others = How the other players answer (default: yes)
simulate-help-pots = House rule: when pot and chest are won (default: one_per_round)
simulate-help-choices = House rule: with false, every offer is taken unasked (default: true)
simulate-help-forfeits = House rule: with false, the statue pays unasked (default: true)
simulate-help-longest-wait = House rule: a held pawn goes free after missing this many turns, 1 to 20 (default: no limit)
simulate-help-purse = House rule: the starting purse (default: 50)
simulate-help-pot-stake = House rule: the stake in the pot (default: 10)
simulate-help-chest-stake = House rule: the stake in the ship’s chest (default: 5)
simulate-help-top-up = House rule: what everyone adds when the chest runs low (default: 5)
simulate-range = Give a whole number from { $least } to { $most }.
simulate-rule-name = RULE

## The report

simulate-title =
    { $matches ->
        [one] One match
       *[other] { $matches } matches
    } with { $players } players (seed { $seed })
simulate-throws = Throws in a match, the roll-off aside
simulate-mean = on average
simulate-fewest = fewest
simulate-most = most
simulate-chest = In the ship’s chest when it is won
simulate-mishaps = Matches in which
simulate-top-up = the chest is topped up
simulate-debt = someone gets into debt
simulate-becalming = the fleet is becalmed
simulate-rescue = a swimmer is rescued
simulate-long-wait = someone is held ten turns or more
simulate-longest-wait = The longest that a pawn is held in a match, in turns
simulate-order = Wins by turn order in round 1
simulate-place =
    { $place ->
        [1] first
        [2] second
        [3] third
        [4] fourth
        [5] fifth
       *[6] sixth
    }
simulate-challenger = The challenger ({ $challenger }) against the others ({ $others })
simulate-wins = wins
simulate-error = standard error
simulate-even = an even share would be
simulate-landings = How many times a match each square is reached
simulate-help-same-order = House rule: with true, round 2 keeps the order of round 1 (default: false)
