game-snake = Snake
    .about = Mangia, cresci e stai alla larga dalla tua coda: dieci livelli in singolo, o fino a otto serpenti insieme.
    .goal = Dirigiti verso il cibo ed evita muri e serpenti, compresa la tua coda. Ogni boccone ti allunga. Due svolte rapide valgono entrambe, e chi non divide la tastiera con altri può usare tutti e due i gruppi di tasti.
setup-snake = Snake
figure-lives = Vite
figure-level = Livello
figure-length = Lunghezza
figure-speed = Velocità
figure-obstacles = Ostacoli

terrain-floor = Suolo
    .about = Dove si muovono i serpenti e compare il cibo.
terrain-wall = Muro
    .about = Costa una vita.
group-markers = Indicatori
kind-start = Partenza
    .about = Dove parte la testa del serpente di un posto, e in che direzione guarda.

snake-field = Campo
snake-count-of = { $count } / { $goal }
snake-speed = { $cells } caselle/s
snake-border = Bordo
snake-closes-in = si stringe tra { $time }
snake-closing = si stringe
snake-hint = { $people ->
        [one] { $keys }: svolta · { $pause }: pausa
       *[other] { $pause }: pausa
    }

snake-tag = { $name } · { $keys }
snake-points = +{ $points }
snake-level = Livello { $level }
snake-go = Via!
snake-crashed = Sbam!
snake-lives-left = { $lives ->
        [one] Ultima vita
       *[other] Restano { $lives } vite
    }
snake-cleared = Livello { $level } superato
snake-next-level = Preparati al livello { $level }
snake-border-warning = Il bordo si stringe!
snake-game-over = Fine della partita
snake-victory = Vittoria!
snake-all-cleared = Tutti i livelli superati
snake-winners = { $count ->
        [one] Vincitore: { $names }
       *[other] Vincitori: { $names }
    }
