barchan = Barchan
title-small = I FIGLI DEL
title-large = WÜSTENPLANET
version = Barchan { $version }
skirmish = Schermaglia
new-game = Nuova partita
single-player = Giocatore singolo
with-others = In compagnia
multiplayer-where = LAN o Internet
quit = Esci
ok = OK
back = Indietro
start = Inizia
reset = Reimposta
loading = Caricamento…
cannot-open = Impossibile aprire la mappa
cannot-play = Impossibile giocare su questa mappa
key-hint = Tasto: { $key }
percent = { $percent }%

search-maps = Cerca mappe
no-map-found = Nessuna mappa corrisponde.
map-shape = { $seats ->
        [one] 1 posto
       *[other] { $seats } posti
    } · { $size }
map-damaged = Impossibile caricarla
map-yours = Mappa tua
seat-heading = N.
name-heading = Nome
name-hint = Facoltativo
team-heading = Squadra
colour-heading = Colore
of-seat = { $thing } del posto { $number }
no-team = Nessuna
team = Squadra { $number }
colour = Colore { $number }
person = Persona
colour-option = Colore: { $thing }
red = Rosso
green = Verde
blue = Blu
nobody = Nessuno
bot-idle = Bot inerte
bot-easy = Bot facile
bot-normal = Bot normale
bot-hard = Bot difficile
preset = Preset
preset-custom = Personalizzato
preset-classic = Classico
preset-open_field = Campo aperto
preset-quick_battle = Battaglia rapida
preset-spice_race = Corsa alla spezia
preferences-heading = Le tue preferenze
preferences-set-aside =
    Non è stato possibile leggere la tua ultima configurazione e i colori, quindi tornano quelli predefiniti.

    { $problem }

    Il file è conservato come { $file }.
preferences-not-saved =
    Non è possibile salvare la tua configurazione e i colori: varranno solo finché non esci.

    { $problem }

menu = Menu
paused = In pausa
paused-hint = In pausa · { $key } per riprendere
resume = Riprendi
slower = Più lento
faster = Più veloce
speed-percent = Velocità { $percent }%
controls = Comandi
restart = Ricomincia
surrender = Arrenditi
leave-match = Lascia la partita
back-to-editor = Torna all'editor
are-you-sure = Confermi?
match-will-be-lost = Questa partita andrà persa.
room-closed = La partita si è fermata per un errore di Barchan. La causa è nel log.
diverged = La partita si è fermata per un errore di Barchan: le due simulazioni divergono al tick { $tick }.

verdict-victory = Vittoria
verdict-defeat = Sconfitta
verdict-draw = Pareggio
verdict-over = Partita finita
result-subtitle = { $map } · { $time }
you = Tu
player-number = Giocatore { $number }
seat-and-player = { $player } { $number }
winner = VITTORIA
shares-draw = PARI
view-field = Guarda il campo
keep-watching = Resta a guardare
play-again = Gioca ancora
figure-player = Giocatore
figure-score = Punti
graph-of = Grafico: { $figure }
graph-reading = { $player }: { $value }

high-scores = Classifica
scores-none = La classifica è ancora vuota. Gioca in singolo a uno dei giochi arcade per inaugurarla.
your-name = Il tuo nome
anonymous = Anonimo
score-placed = { $place ->
        [1] Nuovo record!
       *[other] Sei in posizione { $place }.
    }
score-saved = Il nome viene salvato mentre scrivi.
score-too-low = Questo punteggio non basta per la classifica.
score-slowed = Una partita giocata sotto il 100% di velocità non entra in classifica.
scores-unreadable = Impossibile leggere la classifica. Il suo file resta com'è, e nessun punteggio sarà salvato finché non viene riparato o rimosso.
score-not-saved = Non è stato possibile salvare questo punteggio. Il file della classifica resta com'è.

manual = Manuale
manual-playing = Come si gioca
fact-cost = Costo
fact-needs = Richiede
fact-health = Salute
fact-sight = Visuale
fact-armour = Corazza
fact-speed = Velocità
fact-cells-a-second = { $cells } caselle al secondo
fact-made-at = Si produce in
fact-made-at-upgraded = Si produce in (con potenziamento)
fact-houses = Solo per
fact-weapon = Arma
fact-reload = Ricarica
fact-seconds = { $seconds } s
fact-against = Danni contro
fact-power = Energia
fact-storage = Deposito
fact-garrison = Presidio
fact-trains = Produce

credits = Riconoscimenti
credits-made = Realizzazione
    .about = Codice, testi, mappe, immagini e musica di Barchan sono stati scritti o generati da modelli linguistici.
credits-voices = Voci
    .about = Le voci sono sintetiche: en_US-ljspeech-medium ed en_US-john-medium di Piper (MIT), addestrate su registrazioni di pubblico dominio di LJ Speech Dataset e LibriVox.
credits-instruments = Strumenti
    .about = Il soundfont FluidR3 GM (MIT), © 2000–2002, 2008 Frank Wen, © 2008 Toby Smithe.
credits-translations = Traduzioni
    .about = I testi in tedesco, ungherese, italiano e ucraino sono opera di modelli linguistici.
credits-libraries = Sviluppato con
    .about = Rust, egui e i suoi caratteri, wgpu, kira, Symphonia, Quinn, Fluent e molte altre librerie libere.

crash-heading = Barchan non si è chiuso correttamente
crash-about = L'ultima sessione è terminata all'improvviso. Un rapporto ci aiuta a trovare la causa: contiene il log, la versione e l'ultimo replay, ma nessuna password o chiave. Nulla viene inviato automaticamente.
crash-report = Crea un rapporto
crash-report-written = Allega questo file a una segnalazione di errore:
crash-copy-path = Copia il percorso
crash-dismiss = Vai al menu
crash-resume = Riprendi dall'autosalvataggio

projects = Progetti
    .about = Un progetto porta con sé mappe, unità, immagini e suoni propri. Quello che scegli resta in uso finché non ne scegli un altro.
project-none = Barchan originale
project-maps =
    { $count ->
        [one] 1 mappa
       *[other] { $count } mappe
    }
project-path = Pacchetto o cartella
    .about = Indica il percorso di un file .barchan o della cartella di un progetto, oppure trascinane uno sulla finestra.
project-install = Aggiungi
project-installing = Installazione…
version-with-project = { $version } · Progetto: { $project }
