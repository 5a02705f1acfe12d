game-gomoku = GoMoku3D
    .about = Fünf in einer Reihe, in einem Würfel. Für zwei oder drei Spieler.
    .goal = Setzt abwechselnd einen Stein in den Würfel. Wer zuerst eine volle Reihe entlang X, Y oder Z bildet, gewinnt; Diagonalen zählen nicht. Sieh dir Schicht für Schicht an, um dich im Inneren zurechtzufinden.
setup-gomoku = GoMoku3D
terrain-free = Frei
    .about = Nimmt einen Stein auf.
terrain-blocked = Blockiert
    .about = Nimmt keinen Stein auf und unterbricht jede Reihe.
group-pieces = Steine
kind-piece = Stein
    .about = Steht von Anfang an auf dem Brett.
setting-line = Steine in Reihe
    .about = Wie viele Steine in einer Reihe gewinnen: 5, 7 oder 9. Die Würfelkante ist ein-, zwei- oder dreimal so lang.
setting-win_in = Sieg in
    .about = Über 0 ist das Brett ein Rätsel, das der erste Platz in so vielen Zügen gewinnen muss.
figure-moves = Züge
choice-line = Steine in Reihe (d1)
    .about = Wie viele Steine in einer Reihe gewinnen.
choice-scale = Reihen pro Kante (d2)
    .about = Die Würfelkante misst d1 × d2. Bei 3 gewinnt auch eine Brücke von Seite zu Seite.
colour-of-cube = Würfel
colour-of-background = Hintergrund
controls-gomoku =
    Klick | Stein auf das markierte Feld setzen
    Umschalt + Mausrad | Schicht wechseln; über der flachen Schicht genügt das Mausrad
    Rechtsklick auf Stein | Zu seiner Schicht springen
    Ziehen | Würfel drehen
    Mausrad | Zoomen
    Ziehen mit rechts oder Mitte | Vergrößerten Würfel verschieben

gomoku-cube = Würfel
gomoku-axis-x = X
gomoku-axis-y = Y
gomoku-axis-z = Z
gomoku-coordinate = { $axis } { $place }
gomoku-cell = { $x } · { $y } · { $z }
gomoku-zoom = Zoom
gomoku-zoom-in = Vergrößern
gomoku-zoom-out = Verkleinern
gomoku-reset-view = Zurücksetzen
gomoku-goal = Bring { $line } in eine Reihe entlang X, Y oder Z. Diagonalen zählen nicht.
gomoku-goal-bridge = Bring { $line } in eine Reihe entlang X, Y oder Z oder verbinde zwei gegenüberliegende Seiten mit einer Kette.
gomoku-last-round = Letzte Runde: Nur ein eigener Sieg kann noch ein Remis erzwingen.
gomoku-hint =
    Klick oder { $place }: setzen
    Ziehen: drehen · Rad: Zoom
    { $previous }, { $next } oder Umschalt + Rad: Schicht
    Rechtsklick auf Stein: seine Schicht

gomoku-your-move = Du bist am Zug
gomoku-to-move = { $name } ist am Zug
gomoku-is-thinking = { $name } überlegt…
gomoku-you-win = Du gewinnst
gomoku-wins = { $name } gewinnt
gomoku-out-of-moves = Keine Züge mehr
gomoku-moves-left = { $count ->
        [one] Noch 1 Zug
       *[other] Noch { $count } Züge
    }
gomoku-not-moved = Noch kein Zug
gomoku-threatens = Nur ein Stein fehlt!
gomoku-has-line = Hat eine Reihe
gomoku-has-bridge = Hat eine Brücke
gomoku-surrendered = Aufgegeben

gomoku-slice = Schicht { $slice }
gomoku-slice-across = Schichten quer zu { $axis }
gomoku-slice-number = Nummer der Schicht
gomoku-previous-slice = Vorige Schicht
gomoku-next-slice = Nächste Schicht
gomoku-flat = Flache Schicht
gomoku-undo = Zurück
gomoku-move-now = Jetzt ziehen
gomoku-moves = Züge
gomoku-no-moves = Noch keine. Ein Klick auf einen Zug zeigt seine Schicht.
gomoku-move = Zug { $number }: { $cell }
