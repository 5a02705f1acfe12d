game-snake = Kígyó
    .about = Egyél, nőj, és kerüld a saját farkadat: tíz szint egyedül, vagy akár nyolc kígyó egyszerre.
    .goal = Irány az étel! Kerüld a falakat, a kígyókat és a saját farkadat is. Minden falattól hosszabb leszel. Két gyors fordulás közül egyik sem vész el, és ha egyedül ülsz a gépnél, mindkét billentyűkészlet a tiéd.
setup-snake = Kígyó
figure-lives = Életek
figure-level = Szint
figure-length = Hossz
figure-speed = Sebesség
figure-obstacles = Akadályok

terrain-floor = Padló
    .about = Itt haladnak a kígyók, és itt jelenik meg az étel.
terrain-wall = Fal
    .about = Egy életbe kerül.
group-markers = Jelölők
kind-start = Rajt
    .about = Innen indul a hely kígyójának feje, és erre néz.

snake-field = Játéktér
snake-count-of = { $count } / { $goal }
snake-speed = { $cells } mező/mp
snake-border = Határ
snake-closes-in = { $time } múlva szűkül
snake-closing = szűkül
snake-hint = { $people ->
        [one] { $keys }: fordulás · { $pause }: szünet
       *[other] { $pause }: szünet
    }

snake-tag = { $name } · { $keys }
snake-points = +{ $points }
snake-level = { $level }. szint
snake-go = Rajt!
snake-crashed = Bumm!
snake-lives-left = { $lives ->
        [one] Utolsó élet
       *[other] Még { $lives } élet
    }
snake-cleared = { $level }. szint teljesítve
snake-next-level = Készülj! Következik: { $level }. szint
snake-border-warning = Szűkül a határ!
snake-game-over = Vége a játéknak
snake-victory = Győzelem!
snake-all-cleared = Minden szint teljesítve
snake-winners = { $count ->
        [one] Győztes: { $names }
       *[other] Győztesek: { $names }
    }
