square-plain = Open water

## What a square does

rule-nothing = Nothing happens here.
rule-start = Every round starts here. There is room for all the pawns.
rule-stern = You are aboard. Whoever lands on the enemy ship pays you ƒ 1.
rule-pay = Pay { $amount } into the ship’s chest.
rule-receive = Take { $amount } from the ship’s chest.
rule-go-to = Go back to { $square }.
rule-rope-walk = Stand up, sing “In een blauw geruite kiel” and turn the wheel. That earns you ƒ 2.
rule-tower = Stand on a chair and miss a turn.
rule-floor = Go on to 14 and sit on the floor. Next turn you get up and move to 15 without throwing, and you miss the turn after that.
rule-stand = Stand up and miss a turn. Any number of pawns fit here.
rule-statue = Hold the statue’s pose for two turns. If the table agrees that you kept still, you get ƒ 5.
rule-hostile-flag = An enemy flag: pay ƒ 2 and miss a turn.
rule-tromp = Wait here until another pawn lands on 23. Then you both go aboard, you on 42.
rule-reconciliation = Is someone on 22? They go to 42 and you to 43. If not, start again on 1, with ƒ 5 for your trouble.
rule-province = Pay ƒ 2. You may throw again.
rule-jan-companie = Wait here until another pawn lands on 32. Every turn you miss earns you ƒ 2.
rule-meeting = Is someone on 31? Shake hands: they throw, and then you. If not, take ƒ 2 and go back to 16.
rule-friendly-flag = A friendly flag: take ƒ 1. You may move on by the same throw once more.
rule-overboard = Swim until a pawn stands on 39 or beyond. The nearest one rescues you and goes to 59; you pay ƒ 3 and start again on 1.
rule-broadside = Take ƒ 1 for every empty cannon, then pay ƒ 1 to every player on 42 to 52.
rule-finish = The first to land exactly here wins the race. Throw too much, and you pay ƒ 1 and count back.
rule-cannons = On an odd cannon you pay ƒ 1, and on an even one you get ƒ 1.

## What it remembers

history-start = Michiel de Ruijter was born in Vlissingen in 1607, and first went to sea in 1618.
history-rope-walk = As a boy, Michiel turned the wheel at the Lampsins rope-walk. The song about it is by A.L. de Rop and Richard Hol.
history-tower = The story goes that young Michiel once climbed the church tower of Vlissingen.
history-statue = De Ruijter’s statue in Vlissingen was made by Louis Royer in 1841.
history-tromp = Cornelis Tromp fell out with De Ruijter in 1666, and was dismissed.
history-reconciliation = In 1673 Willem III got Tromp and De Ruijter to make up.
history-province = The Dutch Republic had seven provinces, and De Ruijter’s flagship was named after them.
history-jan-companie = Jan Companie, a boyhood friend from Africa, is said to have met De Ruijter again in 1664. The tale may be a legend.
history-flagship = De Zeven Provinciën, built in Rotterdam in 1664–65, carried 80 guns. She was De Ruijter’s flagship from 1666 to 1674.
history-de-ruijter = Michiel de Ruijter (1607–1676) rose from the rope-walk to be an admiral.
