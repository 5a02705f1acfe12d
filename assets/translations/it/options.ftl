options = Opzioni
options-heading = Le tue opzioni
options-reset = Reimposta pagina
options-changed = Ultima modifica: { $date }
options-set-aside =
    Non è stato possibile leggere le tue opzioni, quindi tornano quelle predefinite.

    { $problem }

    Il file è conservato come { $file }.
options-not-saved =
    Non è possibile salvare le tue opzioni: varranno solo finché non esci.

    { $problem }
options-page-audio = Audio
options-page-video = Video
options-page-controls = Comandi
options-page-game = Gioco
options-page-network = Rete
options-page-language = Lingua
options-page-updates = Versione

option-audio_device = Uscita
audio_device-usual = Predefinita di sistema
device-missing = Non collegato: { $name }
audio-none = Non è stata trovata un'uscita audio, quindi il gioco resta muto.
option-master_volume = Volume generale
option-music_volume = Musica
option-effects_volume = Effetti
option-voice_volume = Voci
option-interface_volume = Interfaccia
option-sound_effects = Effetti sonori attivi
jukebox = Jukebox
jukebox-next = Avanti
jukebox-stop = Stop
jukebox-playing = In ascolto: { $title }
jukebox-silent = Nessun brano in riproduzione.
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

option-full_screen = Schermo intero
option-resolution = Risoluzione finestra
resolution-as-left = Come l'ultima volta
option-interface_scale = Scala interfaccia
interface_scale-automatic = Automatica
option-vertical_sync = Sincronia verticale
option-graphics_card = Scheda grafica
    .about = Queste due opzioni si cambiano dal menu principale del gioco, e la modifica riavvia la finestra.
graphics_card-usual = Predefinita (OpenGL)
graphics_card-failed =
    Non è stato possibile disegnare la finestra con { $name }, quindi si torna a OpenGL.

    { $cause }
option-frame_cap = Limite FPS
frame_cap-none = Nessuno
frame_cap-frames = { $count } al secondo
option-detail = Dettaglio
    .about = «Medio» omette polvere e tracce. «Basso» omette anche il fumo, i particolari del suolo, le texture dei pannelli e la battaglia dietro il menu.
detail-low = Basso
detail-medium = Medio
detail-high = Alto
detect = Rileva
    .about = Mostra per qualche secondo una grande battaglia e sceglie il dettaglio che risulta fluido.
detect-running = Misurazione del computer… Esc interrompe.
detect-found = Fotogrammi al secondo con questo dettaglio: { $count }
display-keep-heading = Mantenere queste impostazioni video?
display-reverts = Le impostazioni precedenti tornano tra { $seconds } s.
display-keep = Mantieni
display-revert = Ripristina

option-layout = Schema
layout-standard = Standard
layout-wasd = WASD
layout-left_handed = Per mancini
keys-common = Tutti i giochi
keys-about = Clicca un tasto, poi premi il tasto o il pulsante del gamepad che lo sostituirà. Esc annulla.
keys-conflicts =
    { $count ->
        [one] Un tasto ha due funzioni.
       *[other] { $count } tasti hanno due funzioni.
    }
key-of = { $control }: { $key }
key-another = Altro…
key-add = Aggiungi un tasto per «{ $control }»
key-remove = Rimuovi l'ultimo tasto di «{ $control }»
key-press = Premi un tasto…
key-conflict = { $key } serve anche per: { $control }

option-speed = Velocità di gioco
    .about = Per le partite in questa finestra. Sotto il 100% una partita non entra in classifica.
option-scroll_speed = Velocità di scorrimento
option-edge_scrolling = Scorri ai bordi della finestra
option-health_bars = Barre della salute
health_bars-selected = Su ciò che è selezionato
health_bars-damaged = Su selezionati e danneggiati
health_bars-always = Sempre
option-colour_blind = Colori per daltonici
    .about = I colori dei giocatori sono più distinti, e sul campo il blu sostituisce il verde.

option-name = Il tuo nome
option-port = Porta per ospitare
option-server_list = Elenco dei server
    .about = L'URL di un file di testo con l'indirizzo di un server su ogni riga.

option-language = Lingua
    .about = Le traduzioni sono opera di modelli linguistici. Le voci sono in inglese.
language-system = Di sistema
language-en = English
language-de = Deutsch
language-hu = Magyar
language-it = Italiano
language-uk = Українська

option-update_address = Indirizzo del manifesto
option-update_key = Chiave dell'editore
    .about = Chi possiede questa chiave può sostituire il programma. Inseriscine solo una di cui ti fidi.
update-check = Cerca aggiornamenti
update-no-source = Questa copia non ha una fonte di aggiornamenti. Chiedi a chi l'ha pubblicata l'indirizzo del manifesto e la sua chiave pubblica minisign, e inseriscili qui sopra.
update-current = Questa è la versione più recente.
update-found = Novità della versione { $version }
update-install = Scarica e installa
update-managed = Questa copia è stata installata da un gestore di pacchetti. Usa quello per aggiornarla.
update-downloading = Download… { $percent }%
update-cancel = Annulla
update-cancelled = Il download è stato annullato. Non è cambiato nulla.
update-installed = L'aggiornamento è installato e sarà attivo dal prossimo avvio.
update-bad-key = Questa non è una chiave pubblica minisign.
update-unreachable = Impossibile scaricare l'aggiornamento: { $cause }
update-bad-signature = Il manifesto non è firmato con questa chiave, quindi non viene usato.
update-bad-manifest = Il manifesto non è valido: { $cause }
update-no-build = Questa versione non include { $program } per { $platform }.
update-cut-off = Il download di { $program } si è interrotto. Non è cambiato nulla.
update-tampered = Il download di { $program } è diverso da ciò che l'editore ha firmato. Non è cambiato nulla.

command-preferences = Preferenze…
command-visit-sprites = Modifica sprite
command-visit-sounds = Modifica suoni
command-visit-rules = Modifica regole
command-visit-options = Modifica opzioni
desk-options = Opzioni
    .about = Le opzioni iniziali di chi gioca il progetto, e i preset che può scegliere per una partita.
shelf-options = Opzioni
item-defaults = Valori predefiniti
    .about = Chi gioca questo progetto ha queste opzioni finché non sceglie le proprie. Uscita audio, schermo, nome e indirizzi spettano solo al giocatore.
item-presets = Preset di partita
    .about = Un preset è un insieme di impostazioni di partita di questo gioco, con un nome. I giocatori ne scelgono uno quando preparano una partita.
presets-impossible = Questo gioco non ha impostazioni di partita con cui creare un preset.
preset-name = Nome del nuovo preset
preset-add = Nuovo preset
preset-setting = { $setting } di «{ $preset }»
step-defaults = modifica dei valori predefiniti
step-presets = modifica dei preset
