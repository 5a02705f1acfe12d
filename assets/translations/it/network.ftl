multiplayer = Multigiocatore
net-lan = Rete locale
net-internet = Internet
net-lan-empty =
    Ricerca di partite in corso. Per ora nessun risultato.

    Qualcuno deve prima ospitarne una. Se l'ha già fatto, forse i due computer sono su reti diverse, un Wi-Fi per ospiti li tiene separati o un firewall blocca la ricerca (porta UDP 5353).

    La lobby dell'host mostra il suo indirizzo, che puoi scrivere qui sotto.
net-internet-empty =
    Ancora nessun server.

    Aggiungine uno tramite l'indirizzo, o carica un elenco che qualcuno tiene sul web. Chiunque può avviare un server con «barchan-cli serve».
net-usual-name = Giocatore
net-address = Indirizzo
net-address-hint = 192.168.1.5 o nome:porta
net-join-address = Entra con indirizzo
net-join = Entra
net-join-room = Entra in «{ $room }»
net-watch = Guarda
net-rejoin = Rientra
net-rejoin-about = Hai un posto come { $name } in «{ $room }» su { $address }.
net-forget = Dimentica
net-asking = In attesa…
net-server = { $address } · { $rooms ->
        [0] nessuna stanza
        [one] 1 stanza
       *[other] { $rooms } stanze
    }
net-players = Giocatori: { $players } su { $seats }
net-playing = In partita
net-gathering = Nella lobby
net-locked = Con password
net-ping = { $millis } ms
net-favourite = Preferito
net-favourite-address = Indirizzo di un server
net-favourite-hint = Un server, come example.org:42000
net-add-favourite = Aggiungi
net-list-url = Indirizzo di un elenco
net-list-hint = Un elenco di server, come https://example.org/servers.txt
net-load-list = Carica elenco
net-review-key = Chiave cambiata…
net-key-changed = La chiave del server è cambiata
net-forget-key = Dimentica la vecchia chiave
net-password = Password
net-password-needed = Questa stanza richiede una password.
net-password-wrong = La password è errata.
net-connecting = Connessione
net-calling = Connessione a { $address }…
net-give-up = Rinuncia

net-host = Ospita partita
net-host-about = I giocatori della tua rete vedranno la stanza nel loro elenco. Si chiude quando esci.
net-new-room = Nuova stanza
net-new-room-about = La stanza si apre su { $address }, con te come host.
net-open-room = Apri la stanza
net-room-name = Nome della stanza
net-usual-room = Partita di { $name }
net-port = Porta UDP

net-at = Su { $address }
net-reach-at = Gli altri possono collegarsi a { $addresses }
net-no-network = Questo computer non ha un indirizzo di rete. In ascolto sulla porta { $port }
net-no-plan = L'host sta scegliendo una mappa.
net-choose-map = Scegli mappa
net-resume-save = Carica partita
net-saved-at = Riprende da { $time }
net-receiving = Ricezione…
net-keep-map = Tieni la mappa
net-host-badge = HOST
net-is-ready = PRONTO
net-open-seat = Libero
net-seat-of = Libero (era di { $name })
net-sit = Siediti
net-sit-in = Siediti al posto { $number }
net-stand-up = Guarda e basta
net-watching = Spettatori
net-kick = Espelli
net-kick-name = Espelli { $name }
net-kick-about = Esclude questa persona finché la stanza resta aperta.
net-ready = Pronto
net-not-ready = Non pronto
net-unready = In attesa della conferma di { $names }
net-host-starts = In attesa che l'host dia il via
net-all-ready = Sono tutti pronti
net-changing = La mappa è in arrivo…
net-open-seats = { $count ->
        [one] Un bot prenderà il posto libero
       *[other] { $count } posti liberi andranno ai bot
    }
net-leave = Lascia la stanza
net-close-room = Chiudi la stanza
net-close-about = La stanza è su questo computer, quindi si chiude per tutti i presenti.
net-speed = Velocità
net-percent = { $percent }%
net-pausers = Pausa concessa a
net-pausers-players = Tutti i giocatori
net-pausers-host = Solo l'host
net-on-drop = Se qualcuno cade
net-on-drop-pause = Aspetta che torni
net-on-drop-bot = Subentra un bot
net-spectators = Ammetti spettatori

net-people = Giocatori e opzioni
net-pause = Pausa
net-unpause = Riprendi
net-abandon = Termina la partita
net-abandon-about = Finisce per tutti, senza vincitori, e si torna alla lobby.
net-leave-about = Un bot gioca al tuo posto finché non torni.
net-stop-watching = La partita continua senza di te.
net-close-match-about = La stanza è su questo computer, quindi si chiude per tutti. A ogni giocatore resta un salvataggio da cui riprendere.
net-to-lobby = Torna alla lobby
net-mark = Segnalazione di { $name }
net-watches = Guarda:
net-replaced = Assente; gioca un bot
net-away = Assente
net-awaited = In attesa del ritorno di { $names }
net-awaited-guest = L'host può far subentrare un bot.
net-go-on-with-bot = Fai subentrare un bot
net-loading = In attesa del caricamento di { $names }
net-paused-by = Pausa chiesta da { $name }
net-paused-hint = { $key } per riprendere
net-paused-guest = Solo l'host può riprendere.
net-stalled = Nessuna risposta dall'host…
net-lost = Connessione persa
net-ended = Connessione chiusa
net-mending = Riconnessione in corso…
net-saved-here = La partita è salvata su questo computer, come su quello di ogni giocatore. Se l'host non torna più, chiunque di voi può ospitarla di nuovo.
net-host-again = Ospitala da qui
net-match-gone = La partita è finita prima di poter essere mostrata.

chat = Chat
chat-hint = Scrivi qualcosa
chat-to-all = A tutti
chat-to-team = Squadra
chat-switch = Cambia i destinatari
chat-from = { $name }:
chat-from-team = { $name } (squadra):
notice-joined = { $name } entra nella stanza.
notice-left = { $name } ha lasciato la stanza.
notice-dropped = { $name } ha perso la connessione.
notice-returned = { $name } è di nuovo qui.
notice-kicked = L'host ha espulso { $name }.
notice-host = Ora l'host è { $name }.
notice-paused = { $name } ha messo in pausa la partita.
notice-resumed = { $name } ha fatto riprendere la partita.
notice-abandoned = { $name } ha terminato la partita.
notice-started = È iniziata la partita sulla mappa «{ $map }».
notice-ended = La partita è finita. { $result }.
notice-healed = La copia della partita di { $name } non era più sincronizzata ed è stata corretta: { $report }.
