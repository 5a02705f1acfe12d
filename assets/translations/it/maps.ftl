random-map = Mappa casuale
random-map-detail = Sempre nuova, ed equa per ogni posto
random-seats = Posti
random-size = Dimensioni
random-seed = Seme
    .about = Lo stesso seme con le stesse impostazioni dà sempre la stessa mappa.
random-another = Un'altra
random-use = Usa questa

generator-rock = Roccia
    .about = Quanta parte della mappa è edificabile, oltre alle basi.
    .unit = %
generator-mountains = Montagne
    .about = Fermano i veicoli. C'è sempre una via che le aggira verso ogni posto.
    .unit = %
generator-dunes = Dune
    .about = Rallentano tutto tranne i vermi.
    .unit = %
generator-spice = Spezia
    .about = Divisa equamente tra i posti. Ogni base ha sempre un campo.
    .unit = %
generator-worms = Vermi
    .about = Per ogni posto.

editor-page-analysis = Analisi
analysis-none = Questo gioco non ha sovrapposizioni né misure di equità. I suoi controlli sono elencati sotto.
analysis-overlay = Sovrapposizione
analysis-fairness = Equità
analysis-no-seats = Aggiungi dei posti per confrontarli.
analysis-spread = Scarto
    .about = Di quanto il valore più alto supera il più basso. Fino al 10% è equo.
analysis-percent = { $percent }%
analysis-uneven = impari
analysis-nothing = niente
analysis-go-to = Vai alla partenza del posto { $number }

overlay-off = No
overlay-passable = Percorribile
overlay-buildable = Edificabile
shade-vehicles = Veicoli e fanteria
shade-infantry = Solo fanteria
shade-aircraft = Chiuso alle unità di terra
shade-buildings = Spazio per edifici
shade-turrets = Spazio solo per muri e torri
shade-taken = Edificato

measure-to_spice = Spezia
    .about = Il tragitto dalla partenza alla spezia più vicina, in caselle.
measure-to_enemy = Nemico
    .about = Il tragitto dalla partenza a quella del nemico più vicino, in caselle.
measure-building_room = Spazio
    .about = Le caselle libere edificabili entro 16 passi dalla partenza.
measure-own_spice = Risorse
    .about = Il valore in crediti della spezia più vicina a questo posto che a ogni altro.
analysis-hint = Punta un'intestazione per vedere cosa misura.

command-export = Esporta per Tiled…
export-heading = Esporta per Tiled
export = Esporta
export-hint = L'immagine dei tasselli viene salvata accanto al file. Importandolo riottieni questa mappa.
cannot-export = Impossibile esportare
exported = File esportato: { $file }, con { $picture }

tiled-heading = Importa da Tiled
tiled-question = Questi elementi non hanno un equivalente nel gioco. Scegli cosa diventa ciascuno.
tiled-all-matched = Ogni elemento della mappa ha un equivalente in questo gioco.
tiled-cells = { $count ->
    [one] 1 casella
   *[other] { $count } caselle
}
tiled-objects = { $count ->
    [one] 1 oggetto
   *[other] { $count } oggetti
}
tiled-target = Cosa diventa { $label }
tiled-plain-ground = Suolo di base
tiled-keep = Tieni come sconosciuto
tiled-leave-out = Ometti
