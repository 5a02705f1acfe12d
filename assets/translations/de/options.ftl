options = Optionen
options-heading = Deine Optionen
options-reset = Seite zurücksetzen
options-changed = Zuletzt geändert: { $date }
options-set-aside =
    Deine Optionen ließen sich nicht lesen, daher gilt wieder der Standard.

    { $problem }

    Die Datei bleibt als { $file } erhalten.
options-not-saved =
    Deine Optionen lassen sich nicht speichern und gelten nur bis zum Beenden.

    { $problem }
options-page-audio = Audio
options-page-video = Grafik
options-page-controls = Steuerung
options-page-game = Spiel
options-page-network = Netzwerk
options-page-language = Sprache
options-page-updates = Updates

option-audio_device = Ausgabe
audio_device-usual = Systemstandard
device-missing = Nicht angeschlossen: { $name }
audio-none = Es wurde keine Tonausgabe gefunden, daher bleibt das Spiel stumm.
option-master_volume = Gesamtlautstärke
option-music_volume = Musik
option-effects_volume = Effekte
option-voice_volume = Stimmen
option-interface_volume = Oberfläche
option-sound_effects = Soundeffekte abspielen
jukebox = Jukebox
jukebox-next = Weiter
jukebox-stop = Stopp
jukebox-playing = Es läuft: { $title }
jukebox-silent = Es läuft keine Musik.
music-banners_at_noon = Banners at Noon
music-dreadnought = Dreadnought
music-escape_velocity = Escape Velocity
music-glass_storm = Glass Storm
music-ion_wake = Ion Wake
music-iron_caravan = Iron Caravan
music-lattice = Lattice
music-long_horizon = Long Horizon
music-night_wells = Night Wells
music-pomegranate_promenade = Pomegranate Promenade
music-rivets_and_treads = Rivets and Treads
music-slip_face = Slip Face

option-full_screen = Vollbild
option-resolution = Fensterauflösung
resolution-as-left = Wie zuletzt
option-interface_scale = Oberflächengröße
interface_scale-automatic = Automatisch
option-vertical_sync = V-Sync
option-graphics_card = Grafikkarte
    .about = Diese beiden Optionen lassen sich im Hauptmenü des Spiels ändern; das Fenster startet dann neu.
graphics_card-usual = Standard (OpenGL)
graphics_card-failed =
    Das Fenster ließ sich mit { $name } nicht darstellen, daher wird wieder OpenGL verwendet.

    { $cause }
option-frame_cap = Bildratenlimit
frame_cap-none = Keines
frame_cap-frames = { $count } pro Sekunde
option-detail = Details
    .about = „Mittel“ verzichtet auf Staub und Spuren, „Niedrig“ auch auf Rauch, feinen Boden, Leistentexturen und die Schlacht hinter dem Menü.
detail-low = Niedrig
detail-medium = Mittel
detail-high = Hoch
detect = Ermitteln
    .about = Zeigt einige Sekunden lang eine große Schlacht und wählt die Detailstufe, die flüssig läuft.
detect-running = Dieser Rechner wird gemessen… Esc bricht ab.
detect-found = Bilder pro Sekunde bei dieser Detailstufe: { $count }
display-keep-heading = Diese Anzeige behalten?
display-reverts = In { $seconds } s gelten wieder die vorigen Einstellungen.
display-keep = Behalten
display-revert = Zurück

option-layout = Belegung
layout-standard = Standard
layout-wasd = WASD
layout-left_handed = Linkshändig
keys-common = Alle Spiele
keys-about = Klicke auf eine Taste und drücke dann die neue auf der Tastatur oder dem Gamepad. Esc bricht ab.
keys-conflicts =
    { $count ->
        [one] Eine Taste ist doppelt belegt.
       *[other] { $count } Tasten sind doppelt belegt.
    }
key-of = { $control }: { $key }
key-another = Neu…
key-add = Taste für „{ $control }“ hinzufügen
key-remove = Letzte Taste für „{ $control }“ entfernen
key-press = Taste drücken…
key-conflict = { $key } ist auch belegt mit: { $control }

option-speed = Spieltempo
    .about = Für Partien in diesem Fenster. Unter 100 % kommt eine Partie nicht in die Bestenliste.
option-scroll_speed = Scrolltempo
option-edge_scrolling = Am Fensterrand scrollen
option-health_bars = Lebensbalken
health_bars-selected = Bei Auswahl
health_bars-damaged = Bei Auswahl oder Schaden
health_bars-always = Immer
option-colour_blind = Palette für Farbenblinde
    .about = Die Spielerfarben unterscheiden sich stärker, und auf dem Spielfeld ersetzt Blau das Grün.

option-name = Dein Name
option-port = Port zum Hosten
option-server_list = Serverliste
    .about = Die URL einer Textdatei mit einer Serveradresse pro Zeile.

option-language = Sprache
    .about = Die Übersetzungen stammen von Sprachmodellen. Die Sprachausgabe ist englisch.
language-system = Systemsprache
language-en = English
language-de = Deutsch
language-hu = Magyar
language-it = Italiano
language-uk = Українська

option-update_address = Adresse des Manifests
option-update_key = Schlüssel des Herausgebers
    .about = Wer diesen Schlüssel besitzt, kann das Programm ersetzen. Gib nur einen ein, dem du vertraust.
update-check = Nach Updates suchen
update-no-source = Diese Installation hat keine Update-Quelle. Frag ihren Herausgeber nach der Adresse seines Manifests und seinem öffentlichen minisign-Schlüssel und gib beides oben ein.
update-current = Dies ist die neueste Version.
update-found = Neu in Version { $version }
update-install = Laden und installieren
update-managed = Diese Installation stammt aus einer Paketverwaltung. Aktualisiere sie dort.
update-downloading = Wird heruntergeladen… { $percent } %
update-cancel = Abbrechen
update-cancelled = Der Download wurde abgebrochen. Nichts wurde verändert.
update-installed = Das Update ist installiert und gilt ab dem nächsten Start.
update-bad-key = Das ist kein öffentlicher minisign-Schlüssel.
update-unreachable = Das Update lässt sich nicht abrufen: { $cause }
update-bad-signature = Das Manifest ist nicht mit diesem Schlüssel signiert und wird daher nicht verwendet.
update-bad-manifest = Das Manifest ist fehlerhaft: { $cause }
update-no-build = In dieser Version fehlt { $program } für { $platform }.
update-cut-off = Der Download von { $program } ist abgerissen. Nichts wurde verändert.
update-tampered = Der Download von { $program } weicht von dem ab, was der Herausgeber signiert hat. Nichts wurde verändert.

command-preferences = Einstellungen…
command-visit-sprites = Sprites bearbeiten
command-visit-sounds = Sounds bearbeiten
command-visit-rules = Regeln bearbeiten
command-visit-options = Optionen bearbeiten
desk-options = Optionen
    .about = Womit die Spieler des Projekts beginnen und welche Vorlagen sie für eine Partie wählen können.
shelf-options = Optionen
item-defaults = Standardwerte
    .about = Für Spieler dieses Projekts gelten diese Optionen, bis sie eigene wählen. Tonausgabe, Anzeige, Name und Adressen bestimmen sie allein.
item-presets = Partievorlagen
    .about = Eine Vorlage ist ein benannter Satz von Partie-Einstellungen dieses Spiels. Spieler wählen eine, wenn sie eine Partie einrichten.
presets-impossible = Dieses Spiel hat keine Partie-Einstellungen für eine Vorlage.
preset-name = Name der neuen Vorlage
preset-add = Neue Vorlage
preset-setting = { $setting } in „{ $preset }“
step-defaults = Standardwerte ändern
step-presets = Vorlagen ändern
