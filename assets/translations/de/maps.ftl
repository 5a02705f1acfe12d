random-map = Zufallskarte
random-map-detail = Jedes Mal neu und fair für jeden Platz
random-seats = Plätze
random-size = Größe
random-seed = Seed
    .about = Derselbe Seed ergibt mit denselben Einstellungen immer dieselbe Karte.
random-another = Würfeln
random-use = Karte nehmen

generator-rock = Fels
    .about = Wie viel der Karte außerhalb der Basen bebaubar ist.
    .unit = %
generator-mountains = Berge
    .about = Sie halten Fahrzeuge auf. Zu jedem Platz führt immer ein Weg außen herum.
    .unit = %
generator-dunes = Dünen
    .about = Sie bremsen alles außer Würmern.
    .unit = %
generator-spice = Spice
    .about = Gleichmäßig auf die Plätze verteilt. Jede Basis hat immer ein Spicefeld.
    .unit = %
generator-worms = Würmer
    .about = Pro Platz.

editor-page-analysis = Analyse
analysis-none = Dieses Spiel hat keine Overlays oder Fairnesswerte. Seine Prüfungen stehen unten.
analysis-overlay = Overlay
analysis-fairness = Fairness
analysis-no-seats = Füge Plätze hinzu, um sie zu vergleichen.
analysis-spread = Spanne
    .about = Um wie viel der größte Wert den kleinsten übertrifft. Bis 10 % ist fair.
analysis-percent = { $percent } %
analysis-uneven = ungleich
analysis-nothing = keine
analysis-go-to = Zum Start von Platz { $number }

overlay-off = Aus
overlay-passable = Passierbar
overlay-buildable = Bebaubar
shade-vehicles = Fahrzeuge und Infanterie
shade-infantry = Nur Infanterie
shade-aircraft = Für Bodeneinheiten gesperrt
shade-buildings = Raum für Gebäude
shade-turrets = Raum nur für Mauern und Türme
shade-taken = Bebaut

measure-to_spice = Spice
    .about = Der Fahrweg vom Start zum nächsten Spice, in Feldern.
measure-to_enemy = Gegner
    .about = Der Fahrweg vom Start zu dem des nächsten Gegners, in Feldern.
measure-building_room = Raum
    .about = Die freien bebaubaren Felder, höchstens 16 Schritte vom Start entfernt.
measure-own_spice = Vorrat
    .about = Der Wert des Spice in Credits, das diesem Platz näher liegt als jedem anderen.
analysis-hint = Zeige auf eine Überschrift, um zu sehen, was sie misst.

command-export = Für Tiled exportieren…
export-heading = Für Tiled exportieren
export = Exportieren
export-hint = Das Bild der Kacheln wird daneben abgelegt. Ein Import ergibt wieder diese Karte.
cannot-export = Export nicht möglich
exported = { $file } wurde exportiert, zusammen mit { $picture }

tiled-heading = Aus Tiled importieren
tiled-question = Hierfür gibt es im Spiel keine Entsprechung. Wähle, was jeweils daraus wird.
tiled-all-matched = Alles auf der Karte hat eine Entsprechung in diesem Spiel.
tiled-cells = { $count ->
    [one] 1 Feld
   *[other] { $count } Felder
}
tiled-objects = { $count ->
    [one] 1 Objekt
   *[other] { $count } Objekte
}
tiled-target = Was aus { $label } wird
tiled-plain-ground = Einfacher Boden
tiled-keep = Als unbekannt behalten
tiled-leave-out = Weglassen
