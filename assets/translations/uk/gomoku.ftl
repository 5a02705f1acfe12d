game-gomoku = GoMoku3D
    .about = П’ять у ряд, але в кубі. Для двох або трьох гравців.
    .goal = По черзі ставте фішки в куб. Перемагає той, хто першим складе повний ряд уздовж X, Y або Z; діагоналі не рахуються. Щоб зорієнтуватися всередині, розглядайте куб по одному зрізу.
setup-gomoku = GoMoku3D
terrain-free = Вільна
    .about = Сюди можна поставити фішку.
terrain-blocked = Закрита
    .about = Не приймає фішок і розриває будь-який ряд.
group-pieces = Фішки
kind-piece = Фішка
    .about = Стоїть на дошці від початку.
setting-line = Фішок у ряд
    .about = Скільки фішок у ряд дають перемогу: 5, 7 або 9. Ребро куба таке саме, вдвічі або втричі довше.
setting-win_in = Ходів до перемоги
    .about = Якщо більше за 0, це задача: перший слот має перемогти за стільки ходів.
figure-moves = Ходи
choice-line = Фішок у ряд (d1)
    .about = Скільки фішок у ряд дають перемогу.
choice-scale = Рядів на ребро (d2)
    .about = Ребро куба дорівнює d1 × d2. За значення 3 перемогу дає й міст від грані до грані.
colour-of-cube = Куб
colour-of-background = Тло
controls-gomoku =
    ЛКМ | Поставити фішку в позначену клітинку
    Shift + коліщатко | Змінити зріз; над пласким зрізом — без Shift
    ПКМ на фішці | Перейти до її зрізу
    Тягнути ЛКМ | Обертати куб
    Коліщатко | Масштаб
    Тягнути ПКМ чи СКМ | Рухати наближений куб

gomoku-cube = Куб
gomoku-axis-x = X
gomoku-axis-y = Y
gomoku-axis-z = Z
gomoku-coordinate = { $axis } { $place }
gomoku-cell = { $x } · { $y } · { $z }
gomoku-zoom = Масштаб
gomoku-zoom-in = Наблизити
gomoku-zoom-out = Віддалити
gomoku-reset-view = Скинути вид
gomoku-goal = Складіть { $line } у ряд уздовж X, Y або Z. Діагоналі не рахуються.
gomoku-goal-bridge = Складіть { $line } у ряд уздовж X, Y або Z чи з’єднайте ланцюгом дві протилежні грані.
gomoku-last-round = Останнє коло: лише власна перемога ще може дати нічию.
gomoku-hint =
    ЛКМ або { $place }: хід
    Тягнути: оберт · Коліщатко: масштаб
    { $previous }, { $next } або Shift + коліщатко: зріз
    ПКМ на фішці: її зріз

gomoku-your-move = Ваш хід
gomoku-to-move = Ходить { $name }
gomoku-is-thinking = { $name } думає…
gomoku-you-win = Ви перемогли
gomoku-wins = Перемагає { $name }
gomoku-out-of-moves = Ходи скінчилися
gomoku-moves-left = Ще { $count ->
        [one] { $count } хід
        [few] { $count } ходи
       *[many] { $count } ходів
    }
gomoku-not-moved = Ходів ще не було
gomoku-threatens = За крок від ряду!
gomoku-has-line = Має ряд
gomoku-has-bridge = Має міст
gomoku-surrendered = Партію здано

gomoku-slice = Зріз { $slice }
gomoku-slice-across = Зріз поперек { $axis }
gomoku-slice-number = Номер зрізу
gomoku-previous-slice = Попередній зріз
gomoku-next-slice = Наступний зріз
gomoku-flat = Плаский зріз
gomoku-undo = Хід назад
gomoku-move-now = Поквапити
gomoku-moves = Ходи
gomoku-no-moves = Поки немає. Клацніть хід, щоб побачити його зріз.
gomoku-move = Хід { $number }: { $cell }
