barchan = Barchan
title-small = KINDER VOM
title-large = WÜSTENPLANET
version = Barchan { $version }
skirmish = Gefecht
new-game = Neues Spiel
single-player = Einzelspieler
with-others = Mit anderen
multiplayer-where = LAN oder Internet
quit = Beenden
ok = OK
back = Zurück
start = Starten
reset = Zurücksetzen
loading = Lädt…
cannot-open = Karte lässt sich nicht öffnen
cannot-play = Diese Karte ist nicht spielbar
key-hint = Taste: { $key }
percent = { $percent } %

search-maps = Karten suchen
no-map-found = Keine passende Karte.
map-shape = { $seats ->
        [one] 1 Platz
       *[other] { $seats } Plätze
    } · { $size }
map-damaged = Lässt sich nicht laden
map-yours = Deine Karte
seat-heading = Nr.
name-heading = Name
name-hint = Optional
team-heading = Team
colour-heading = Farbe
of-seat = { $thing } von Platz { $number }
no-team = Kein Team
team = Team { $number }
colour = Farbe { $number }
person = Mensch
colour-option = Farbe: { $thing }
red = Rot
green = Grün
blue = Blau
nobody = Niemand
bot-idle = Passiver Bot
bot-easy = Leichter Bot
bot-normal = Normaler Bot
bot-hard = Schwerer Bot
preset = Vorlage
preset-custom = Eigene Werte
preset-classic = Klassisch
preset-open_field = Offenes Feld
preset-quick_battle = Schnelle Schlacht
preset-spice_race = Spice-Rennen
preferences-heading = Deine Einstellungen
preferences-set-aside =
    Deine letzten Partie-Einstellungen und Farben ließen sich nicht lesen, daher gilt wieder der Standard.

    { $problem }

    Die Datei bleibt als { $file } erhalten.
preferences-not-saved =
    Deine Partie-Einstellungen und Farben lassen sich nicht speichern und gelten nur bis zum Beenden.

    { $problem }

menu = Menü
paused = Pause
paused-hint = Pause · weiter mit { $key }
resume = Fortsetzen
slower = Langsamer
faster = Schneller
speed-percent = Tempo { $percent } %
controls = Steuerung
restart = Neu starten
surrender = Aufgeben
leave-match = Partie verlassen
back-to-editor = Zurück zum Editor
are-you-sure = Bist du sicher?
match-will-be-lost = Diese Partie geht verloren.
room-closed = Die Partie wurde wegen eines Fehlers in Barchan angehalten. Die Ursache steht im Protokoll.
diverged = Die Partie wurde wegen eines Fehlers in Barchan angehalten: Die beiden Simulationen weichen bei Tick { $tick } voneinander ab.

verdict-victory = Sieg
verdict-defeat = Niederlage
verdict-draw = Remis
verdict-over = Partie beendet
result-subtitle = { $map } · { $time }
you = Du
player-number = Spieler { $number }
seat-and-player = { $player } { $number }
winner = SIEGER
shares-draw = REMIS
view-field = Spielfeld ansehen
keep-watching = Weiter zuschauen
play-again = Noch einmal
figure-player = Spieler
figure-score = Punkte
graph-of = Diagramm: { $figure }
graph-reading = { $player }: { $value }

high-scores = Bestenliste
scores-none = Die Bestenliste ist noch leer. Spiele eines der Arcade-Spiele allein und hol dir den ersten Eintrag.
your-name = Dein Name
anonymous = Anonym
score-placed = { $place ->
        [1] Neuer Rekord!
       *[other] Du erreichst Rang { $place }.
    }
score-saved = Dein Name wird beim Tippen gespeichert.
score-too-low = Diese Punktzahl reicht nicht für die Bestenliste.
score-slowed = Eine Partie mit weniger als 100 % Tempo kommt nicht in die Bestenliste.
scores-unreadable = Die Bestenliste lässt sich nicht lesen. Ihre Datei bleibt unverändert, und bis sie repariert oder entfernt ist, wird keine Punktzahl gespeichert.
score-not-saved = Diese Punktzahl ließ sich nicht speichern. Die Datei der Bestenliste bleibt unverändert.

manual = Handbuch
manual-playing = So wird gespielt
fact-cost = Kosten
fact-needs = Benötigt
fact-health = Trefferpunkte
fact-sight = Sicht
fact-armour = Panzerung
fact-speed = Tempo
fact-cells-a-second = { $cells } Felder pro Sekunde
fact-made-at = Produktion
fact-made-at-upgraded = Produktion (nach Ausbau)
fact-houses = Nur für
fact-weapon = Waffe
fact-reload = Nachladen
fact-seconds = { $seconds } s
fact-against = Schaden gegen
fact-power = Energie
fact-storage = Lager
fact-garrison = Besatzung
fact-trains = Produziert

credits = Mitwirkende
credits-made = Erstellt von
    .about = Code, Texte, Karten, Bilder und Musik von Barchan wurden von Sprachmodellen geschrieben oder erzeugt.
credits-voices = Stimmen
    .about = Die Stimmen sind synthetisch: en_US-ljspeech-medium und en_US-john-medium von Piper (MIT), trainiert mit gemeinfreien Aufnahmen aus dem LJ Speech Dataset und von LibriVox.
credits-instruments = Instrumente
    .about = Der Soundfont FluidR3 GM (MIT), © 2000–2002, 2008 Frank Wen, © 2008 Toby Smithe.
credits-translations = Übersetzungen
    .about = Die deutschen, ungarischen, italienischen und ukrainischen Texte stammen von Sprachmodellen.
credits-libraries = Entwickelt mit
    .about = Rust, egui und seinen Schriften, wgpu, kira, Symphonia, Quinn, Fluent und vielen weiteren freien Bibliotheken.

crash-heading = Barchan wurde nicht richtig beendet
crash-about = Die letzte Sitzung endete unerwartet. Ein Bericht hilft uns, die Ursache zu finden: Er enthält das Protokoll, die Version und das letzte Replay, aber keine Passwörter oder Schlüssel. Nichts wird automatisch gesendet.
crash-report = Bericht erstellen
crash-report-written = Bitte hänge diese Datei an deinen Fehlerbericht an:
crash-copy-path = Pfad kopieren
crash-dismiss = Zum Menü
crash-resume = Autosave fortsetzen

projects = Projekte
    .about = Ein Projekt bringt eigene Karten, Einheiten, Bilder und Sounds mit. Das gewählte gilt, bis du ein anderes wählst.
project-none = Barchan im Original
project-maps =
    { $count ->
        [one] 1 Karte
       *[other] { $count } Karten
    }
project-path = Paket oder Ordner
    .about = Gib den Pfad einer .barchan-Datei oder eines Projektordners an oder zieh eins von beiden auf das Fenster.
project-install = Hinzufügen
project-installing = Wird installiert…
version-with-project = { $version } · Projekt: { $project }
