game-snake = Snake
    .about = Friss, wachse und meide deinen eigenen Schwanz: zehn Level allein oder bis zu acht Schlangen zugleich.
    .goal = Steuere zum Futter und weiche Mauern und Schlangen aus, auch deinem eigenen Schwanz. Jeder Happen macht dich länger. Zwei schnelle Richtungswechsel zählen beide, und wer allein an der Tastatur sitzt, kann beide Tastensätze nutzen.
setup-snake = Snake
figure-lives = Leben
figure-level = Level
figure-length = Länge
figure-speed = Tempo
figure-obstacles = Hindernisse

terrain-floor = Boden
    .about = Hier kriechen die Schlangen und erscheint das Futter.
terrain-wall = Mauer
    .about = Kostet ein Leben.
group-markers = Marker
kind-start = Start
    .about = Wo der Schlangenkopf eines Platzes startet und wohin er blickt.

snake-field = Spielfeld
snake-count-of = { $count } / { $goal }
snake-speed = { $cells } Felder/s
snake-border = Rand
snake-closes-in = rückt in { $time } vor
snake-closing = rückt vor
snake-hint = { $people ->
        [one] { $keys }: lenken · { $pause }: Pause
       *[other] { $pause }: Pause
    }

snake-tag = { $name } · { $keys }
snake-points = +{ $points }
snake-level = Level { $level }
snake-go = Los!
snake-crashed = Rums!
snake-lives-left = { $lives ->
        [one] Letztes Leben
       *[other] Noch { $lives } Leben
    }
snake-cleared = Level { $level } geschafft
snake-next-level = Mach dich bereit für Level { $level }
snake-border-warning = Der Rand rückt näher!
snake-game-over = Spiel vorbei
snake-victory = Sieg!
snake-all-cleared = Alle Level geschafft
snake-winners = { $count ->
        [one] Sieger: { $names }
       *[other] Sieger: { $names }
    }
