square-plain = Open water

## Wat een vak doet

rule-nothing = Hier gebeurt niets.
rule-start = Hier begint elke ronde. Er is plaats voor alle pionnen.
rule-stern = Je bent aan boord. Wie op het vijandelijke schip komt, betaalt jou ƒ 1.
rule-pay = Betaal { $amount } aan de scheepskas.
rule-receive = Je krijgt { $amount } uit de scheepskas.
rule-go-to = Ga terug naar { $square }.
rule-rope-walk = Ga staan, zing „In een blauw geruite kiel” en draai aan het wiel. Daar verdien je ƒ 2 mee.
rule-tower = Klim op een stoel en sla een beurt over.
rule-floor = Schuif door naar 14 en ga op de grond zitten. Je volgende beurt gooi je niet, maar sta je op en ga je naar 15. Daarna sla je nog een beurt over.
rule-stand = Ga staan en sla een beurt over. Hier passen alle pionnen tegelijk.
rule-statue = Doe twee beurten lang het standbeeld na. Vindt de tafel dat je niet bewogen hebt, dan krijg je ƒ 5.
rule-hostile-flag = Een vijandelijke vlag: betaal ƒ 2 en sla een beurt over.
rule-tromp = Wacht hier tot een ander op 23 komt. Dan gaan jullie samen aan boord, jij op 42.
rule-reconciliation = Staat er iemand op 22? Die gaat naar 42 en jij naar 43. Zo niet, dan begin je opnieuw op 1, met ƒ 5 voor de moeite.
rule-province = Betaal ƒ 2. Je mag nog eens gooien.
rule-jan-companie = Wacht hier tot een ander op 32 komt. Elke beurt die je overslaat, levert ƒ 2 op.
rule-meeting = Staat er iemand op 31? Schud elkaar de hand; de ander gooit en daarna jij. Zo niet, dan krijg je ƒ 2 en moet je terug naar 16.
rule-friendly-flag = Een bevriende vlag: je krijgt ƒ 1 en mag je worp nog een keer lopen.
rule-overboard = Zwem tot er een pion op 39 of verder staat. De dichtstbijzijnde redt je en gaat naar 59; jij betaalt ƒ 3 en begint opnieuw op 1.
rule-broadside = Je krijgt ƒ 1 per leeg kanon en betaalt daarna ƒ 1 aan iedere speler op 42 tot en met 52.
rule-finish = Wie hier het eerst precies uitkomt, wint de race. Gooi je te veel, dan betaal je ƒ 1 en tel je terug.
rule-cannons = Op een oneven kanon betaal je ƒ 1, op een even kanon krijg je ƒ 1.

## Het verhaal erachter

history-start = Michiel de Ruijter werd in 1607 in Vlissingen geboren en ging in 1618 voor het eerst naar zee.
history-rope-walk = Als jongen draaide Michiel het wiel op de touwbaan van Lampsins. Het lied daarover is van A.L. de Rop en Richard Hol.
history-tower = Het verhaal wil dat de kleine Michiel ooit de kerktoren van Vlissingen beklom.
history-statue = Het standbeeld van De Ruijter in Vlissingen is in 1841 gemaakt door Louis Royer.
history-tromp = Cornelis Tromp kreeg in 1666 ruzie met De Ruijter en werd ontslagen.
history-reconciliation = In 1673 zorgde Willem III ervoor dat Tromp en De Ruijter het bijlegden.
history-province = De Republiek telde zeven gewesten. Het vlaggenschip van De Ruijter was daarnaar genoemd.
history-jan-companie = Jan Companie, een jeugdvriend uit Afrika, zou De Ruijter in 1664 hebben teruggezien. Misschien is het maar een legende.
history-flagship = De Zeven Provinciën, in 1664–65 in Rotterdam gebouwd, voerde 80 kanonnen en was van 1666 tot 1674 het vlaggenschip van De Ruijter.
history-de-ruijter = Michiel de Ruijter (1607–1676) bracht het van touwslagersjongen tot admiraal.
