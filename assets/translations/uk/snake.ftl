game-snake = Змійка
    .about = Їжте, ростіть і не вріжтеся у власний хвіст: десять рівнів самотужки або до восьми змійок водночас.
    .goal = Повзіть до їжі й уникайте стін, змійок і власного хвоста. З кожним плодом ви довшаєте. Два швидкі повороти поспіль спрацюють обидва, а якщо за клавіатурою лише ви, діють обидва набори клавіш.
setup-snake = Змійка
figure-lives = Життя
figure-level = Рівень
figure-length = Довжина
figure-speed = Швидкість
figure-obstacles = Перешкоди

terrain-floor = Підлога
    .about = Тут повзають змійки та з’являється їжа.
terrain-wall = Стіна
    .about = Коштує одного життя.
group-markers = Маркери
kind-start = Старт
    .about = Звідки стартує голова змійки цього слота й куди вона дивиться.

snake-field = Поле
snake-count-of = { $count } / { $goal }
snake-speed = { $cells } кл./с
snake-border = Межа
snake-closes-in = рушить за { $time }
snake-closing = звужується
snake-hint = { $people ->
        [1] { $keys } — поворот · { $pause } — пауза
       *[other] { $pause } — пауза
    }

snake-tag = { $name } · { $keys }
snake-points = +{ $points }
snake-level = Рівень { $level }
snake-go = Руш!
snake-crashed = Бабах!
snake-lives-left = { $lives ->
        [1] Останнє життя
        [one] Ще { $lives } життя
        [few] Ще { $lives } життя
       *[many] Ще { $lives } життів
    }
snake-cleared = Рівень { $level } пройдено
snake-next-level = Готуйтеся до рівня { $level }
snake-border-warning = Межа звужується!
snake-game-over = Кінець гри
snake-victory = Перемога!
snake-all-cleared = Усі рівні пройдено
snake-winners = { $count ->
        [1] Переможець: { $names }
       *[other] Переможці: { $names }
    }
