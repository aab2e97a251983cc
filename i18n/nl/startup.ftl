## Why there is no window

no-window = Het venster kon niet worden geopend: { $cause }
no-display = Er is geen scherm om het venster op te openen. Start De Ruijter vanaf een bureaublad, of installeer er een met X11 of Wayland.
display-unreachable = Het scherm ({ $name }) is niet bereikbaar. Start De Ruijter vanaf een actief bureaublad, als de gebruiker die daar is ingelogd.
cannot-draw = De Ruijter kan niet op dit scherm tekenen. Controleer of het scherm, of het externe bureaublad, op 24-bits kleuren staat.
no-library = De systeembibliotheek { $file } ontbreekt of is beschadigd. Installeer het pakket waar die in zit.

## After a crash

crash = De Ruijter is gestopt door een onverwachte fout. Je partijen zijn bewaard. Er staat een foutrapport in { $report }
crash-unreported = De Ruijter is gestopt door een onverwachte fout en kon geen foutrapport opslaan: { $cause }
crash-last-time = De vorige keer is het spel gestopt door een onverwachte fout. Je partijen zijn bewaard. Er staat een foutrapport in { $report }
