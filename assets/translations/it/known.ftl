map-gomoku-cube_05-title = Cubo da 5
map-gomoku-cube_05-description = Un tavoliere vuoto. Vinci con 5 in fila.
map-gomoku-cube_07-title = Cubo da 7
map-gomoku-cube_07-description = Un tavoliere vuoto. Vinci con 7 in fila.
map-gomoku-cube_09-title = Cubo da 9
map-gomoku-cube_09-description = Un tavoliere vuoto. Vinci con 9 in fila.
map-gomoku-cube_10-title = Cubo da 10
map-gomoku-cube_14-title = Cubo da 14
map-gomoku-cube_15-title = Cubo da 15
map-gomoku-cube_15-description = Un tavoliere vuoto. Vinci con 5 in fila, o con un ponte da faccia a faccia.
map-gomoku-cube_18-title = Cubo da 18
map-gomoku-cube_21-title = Cubo da 21
map-gomoku-cube_21-description = Un tavoliere vuoto. Vinci con 7 in fila, o con un ponte da faccia a faccia.
map-gomoku-cube_27-title = Cubo da 27
map-gomoku-cube_27-description = Un tavoliere vuoto. Vinci con 9 in fila, o con un ponte da faccia a faccia.
map-gomoku-puzzle_1_crossroads-title = Crocevia
map-gomoku-puzzle_1_crossroads-description = Vinci in 2 mosse. Una pedina può servire a due file.
map-gomoku-puzzle_2_stepping_stone-title = Trampolino
map-gomoku-puzzle_2_stepping_stone-description = Vinci in 3 mosse. Trova quella che non lascia il tempo di rispondere.
map-gomoku-puzzle_3_catacomb-title = Catacomba
map-gomoku-puzzle_3_catacomb-description = Vinci in 4 mosse, tra caselle bloccate.
map-gomoku-puzzle_4_scaffold-title = Impalcatura
map-gomoku-puzzle_4_scaffold-description = Vinci in 5 mosse. Il tuo rivale può rispondere a una fila con una fila.
map-gomoku-puzzle_5_long_fuse-title = Miccia lunga
map-gomoku-puzzle_5_long_fuse-description = Vinci in 6 mosse. Mantieni l'iniziativa dalla prima all'ultima.

map-snake-classic-title = Classica
map-snake-classic-description = Il campo aperto di 35 caselle per 25. All'inizio quasi l'unico ostacolo sei tu; ogni livello aggiunge cinque massi e alza il ritmo.
map-snake-four_courts-title = Quattro cortili
map-snake-four_courts-description = Ogni serpente parte da un cortile d'angolo riparato. Quasi tutta la frutta cade nella croce aperta al centro, dove alla fine il bordo spinge tutti.
map-snake-the_caravanserai-title = Il caravanserraglio
map-snake-the_caravanserai-description = Otto serpenti lasciano otto stalle per un'unica corte a colonne. I primi bocconi decidono chi dovrà cedere nei testa a testa; le stalle sono un rifugio finché il bordo non si stringe.
map-snake-the_cloister-title = Il chiostro
map-snake-the_cloister-description = Un portico corre attorno a un cortile murato con un pozzo al centro. Il frutto è spesso dall'altra parte del muro: scegli il varco per tempo.
map-snake-two_gardens-title = Due giardini
map-snake-two_gardens-description = Un duello. Ogni serpente ha il suo giardino, ma il frutto è uno solo. Tre varchi uniscono i giardini, e un serpente lungo può chiuderne uno alle spalle del rivale.

map-strategy-red_crater-title = Cratere rosso
map-strategy-red_crater-description = La spezia più ricca riempie un cratere i cui due varchi danno le spalle a entrambe le basi. I carri devono fare il giro e tenere la roccia presso un varco, mentre la fanteria può scavalcare l'orlo.
map-strategy-the_dry_sea-title = Il mare asciutto
map-strategy-the_dry_sea-description = Quattro basi sorgono sulle rive di un mare di sabbia, con la spezia più ricca attorno alla sua unica grande isola. I vicini si contendono prima gli stretti che li separano, poi il mare aperto, dove cacciano i vermi.
map-strategy-the_narrow_bridge-title = Il ponte stretto
map-strategy-the_narrow_bridge-description = Una faglia spacca il deserto, e un solo ponte di roccia la attraversa, dritto da porta a porta. La spezia ricca giace ai due capi della faglia, lungo la via più lunga, dove stanno i vermi.
map-strategy-the_silent_relay-title = Il ripetitore muto
map-strategy-the_silent_relay-description = Una missione per un giocatore. Riconquista un ripetitore con una pattuglia, costruisci una base lì accanto e metti a tacere il disturbatore prima che arrivi la tempesta.
map-strategy-the_silent_relay-briefing =
    Tre notti fa il ripetitore sulla Rupe dell'Incudine ha smesso di trasmettere. Da qualche parte a est un disturbatore Korrath copre ogni segnale nel bacino, e senza segnale i nostri trasporti non possono atterrare.

    Porta la tua pattuglia a nord-est e libera la rupe. Quando il ripetitore sarà nostro, potremo far arrivare una base mobile. Poi trova il disturbatore e distruggilo.

    Tra venti minuti una tempesta chiuderà il bacino.
map-strategy-the_silent_relay-text-1 = Libera la Rupe dell'Incudine, a nord-est
map-strategy-the_silent_relay-text-2 = Il ripetitore è segnato sulla tua mappa. Aspettati qualche guardia.
map-strategy-the_silent_relay-text-3 = Il ripetitore è nostro e la tua base mobile è a terra. Schierala sulla roccia.
map-strategy-the_silent_relay-text-4 = Distruggi il disturbatore
map-strategy-the_silent_relay-text-5 = Incursori in arrivo dal passo orientale.
map-strategy-the_silent_relay-text-6 = Quelli erano gli ultimi incursori. Ora si muove la loro guarnigione.
map-strategy-the_silent_relay-text-7 = Tre minuti alla tempesta.
map-strategy-the_wheel-title = La ruota
map-strategy-the_wheel-description = Otto basi sorgono sul cerchio, separate da raggi di montagne. La spezia di casa finisce presto, e l'anello di spezia densa attorno al mozzo è di chi tiene le rocce lì accanto.

cause-no-seats = non giocherebbe nessuno: una partita richiede almeno un posto
cause-no-enemies = una sfida richiede due posti non alleati
cause-two-players = una partita richiede almeno due giocatori
cause-needs-password = la stanza richiede una password
cause-wrong-password = la password è errata
cause-full = la stanza è piena
cause-no-spectators = la partita è iniziata e l'host non ammette spettatori
cause-no-room = questa stanza non esiste; forse è stata chiusa
cause-no-more-rooms = il server non accetta altre stanze
cause-kicked = l'host ti ha espulso dalla stanza
cause-name-taken = un'altra finestra di questo computer è nella stanza con questo nome; scegline un altro
cause-replaced = hai effettuato l'accesso da un'altra finestra con lo stesso nome
cause-silence = nessuna risposta da troppo tempo
cause-too-slow = la connessione non riusciva a stare al passo con la partita
cause-closed = l'host ha chiuso la stanza
cause-shutting-down = il server si sta spegnendo; conserva le partite in corso fino al riavvio
cause-crashed = la stanza si è chiusa per un errore
cause-lost = la connessione si è interrotta
cause-port = la porta { $cause } è in uso, forse da un altro Barchan su questo computer; chiudilo o scegli un'altra porta
cause-no-machine = nessun computer si chiama { $cause }; controlla il nome e che il tuo computer sia in rete
cause-busy = { $cause } non accetta altre connessioni
cause-no-discovery = impossibile cercare o annunciare partite su questa rete: { $cause }
cause-bad-list = impossibile usare l'elenco dei server: { $cause }
cause-no-answer = { $cause } non risponde. Forse l'indirizzo o la porta sono errati, l'host non ha ancora aperto una stanza, oppure un firewall o un router blocca UDP su quella porta
cause-key-changed = { $cause } ha una chiave diversa da quella della tua prima visita. O il server è stato reinstallato, o qualcun altro risponde al suo posto. Chiedi a chi lo gestisce, e dimentica la vecchia chiave solo se conferma di averla cambiata
