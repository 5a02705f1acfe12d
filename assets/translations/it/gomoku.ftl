game-gomoku = GoMoku3D
    .about = Cinque in fila, in un cubo. Per due o tre giocatori.
    .goal = A turno, mettete una pedina nel cubo. Vince chi completa per primo una fila lungo X, Y o Z; le diagonali non contano. Guarda uno strato alla volta per orientarti all'interno.
setup-gomoku = GoMoku3D
terrain-free = Libera
    .about = Può ospitare una pedina.
terrain-blocked = Bloccata
    .about = Non ospita pedine e interrompe ogni fila che la attraversa.
group-pieces = Pedine
kind-piece = Pedina
    .about = È sul tavoliere fin dall'inizio.
setting-line = Pedine in fila
    .about = Quante pedine in fila servono per vincere: 5, 7 o 9. Il lato del cubo è una, due o tre volte tanto.
setting-win_in = Vinci in
    .about = Sopra 0 il tavoliere è un rompicapo, che il primo posto deve vincere in questo numero di mosse.
figure-moves = Mosse
choice-line = Pedine in fila (d1)
    .about = Quante pedine in fila servono per vincere.
choice-scale = File per lato (d2)
    .about = Il lato del cubo è d1 × d2. Con 3 vince anche un ponte da faccia a faccia.
colour-of-cube = Cubo
colour-of-background = Sfondo
controls-gomoku =
    Clic | Metti una pedina nella casella evidenziata
    Maiusc + rotella | Cambia strato; sullo strato in piano basta la rotella
    Clic destro su una pedina | Vai al suo strato
    Trascina | Ruota il cubo
    Rotella | Zoom
    Trascina col destro o centrale | Sposta il cubo ingrandito

gomoku-cube = Cubo
gomoku-axis-x = X
gomoku-axis-y = Y
gomoku-axis-z = Z
gomoku-coordinate = { $axis } { $place }
gomoku-cell = { $x } · { $y } · { $z }
gomoku-zoom = Zoom
gomoku-zoom-in = Ingrandisci
gomoku-zoom-out = Riduci
gomoku-reset-view = Reimposta
gomoku-goal = Metti { $line } pedine in fila lungo X, Y o Z. Le diagonali non contano.
gomoku-goal-bridge = Metti { $line } pedine in fila lungo X, Y o Z, o unisci due facce opposte con una catena.
gomoku-last-round = Ultimo giro: solo vincendo anche tu puoi ancora forzare il pareggio.
gomoku-hint =
    Clic o { $place }: piazza
    Trascina: ruota · Rotella: zoom
    { $previous }, { $next } o Maiusc + rotella: strato
    Clic destro su pedina: il suo strato

gomoku-your-move = Tocca a te
gomoku-to-move = Tocca a { $name }
gomoku-is-thinking = { $name } sta pensando…
gomoku-you-win = Hai vinto
gomoku-wins = Vince { $name }
gomoku-out-of-moves = Mosse esaurite
gomoku-moves-left = { $count ->
        [one] Resta 1 mossa
       *[other] Restano { $count } mosse
    }
gomoku-not-moved = Nessuna mossa
gomoku-threatens = A un passo dalla fila!
gomoku-has-line = Ha una fila
gomoku-has-bridge = Ha un ponte
gomoku-surrendered = Resa

gomoku-slice = Strato { $slice }
gomoku-slice-across = Strati lungo { $axis }
gomoku-slice-number = Numero dello strato
gomoku-previous-slice = Strato precedente
gomoku-next-slice = Strato successivo
gomoku-flat = Strato in piano
gomoku-undo = Annulla
gomoku-move-now = Muovi ora
gomoku-moves = Mosse
gomoku-no-moves = Ancora nessuna. Un clic su una mossa ne mostra lo strato.
gomoku-move = Mossa { $number }: { $cell }
