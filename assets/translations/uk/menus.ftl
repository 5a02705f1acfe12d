barchan = Barchan
title-small = ДІТИ
title-large = WÜSTENPLANET
version = Barchan { $version }
skirmish = Сутичка
new-game = Нова гра
single-player = Самотужки
with-others = З іншими
multiplayer-where = LAN або інтернет
quit = Вийти
ok = Гаразд
back = Назад
start = Почати
reset = Скинути
loading = Завантаження…
cannot-open = Не вдалося відкрити мапу
cannot-play = На цій мапі не можна грати
key-hint = Клавіша: { $key }
percent = { $percent }%

search-maps = Пошук мап
no-map-found = Таких мап немає.
map-shape = { $seats ->
        [one] { $seats } слот
        [few] { $seats } слоти
       *[many] { $seats } слотів
    } · { $size }
map-damaged = Не завантажується
map-yours = Ваша мапа
seat-heading = №
name-heading = Ім’я
name-hint = За бажанням
team-heading = Команда
colour-heading = Колір
of-seat = { $thing }: слот { $number }
no-team = Немає
team = Команда { $number }
colour = Колір { $number }
person = Людина
colour-option = { $thing }: колір
red = Червоний
green = Зелений
blue = Синій
nobody = Ніхто
bot-idle = Пасивний бот
bot-easy = Легкий бот
bot-normal = Середній бот
bot-hard = Сильний бот
preset = Шаблон
preset-custom = Свої параметри
preset-classic = Класика
preset-open_field = Чисте поле
preset-quick_battle = Швидкий бій
preset-spice_race = Гонитва за спайсом
preferences-heading = Ваші вподобання
preferences-set-aside =
    Не вдалося прочитати ваші останні параметри матчу й кольори, тож повернуто типові.

    { $problem }

    Файл збережено як { $file }.
preferences-not-saved =
    Не вдається зберегти ваші параметри матчу й кольори, тож вони діятимуть лише до виходу з гри.

    { $problem }

menu = Меню
paused = Пауза
paused-hint = Пауза · { $key } — продовжити
resume = Продовжити
slower = Повільніше
faster = Швидше
speed-percent = Швидкість { $percent }%
controls = Керування
restart = Почати заново
surrender = Здатися
leave-match = Покинути матч
back-to-editor = До редактора
are-you-sure = Ви впевнені?
match-will-be-lost = Вам зарахують поразку в цьому матчі.
room-closed = Матч зупинено через помилку в Barchan. Причину записано в журналі.
diverged = Матч зупинено через помилку в Barchan: дві симуляції розійшлися на такті { $tick }.

verdict-victory = Перемога
verdict-defeat = Поразка
verdict-draw = Нічия
verdict-over = Матч завершено
result-subtitle = { $map } · { $time }
you = Ви
player-number = Гравець { $number }
seat-and-player = { $player } { $number }
winner = ПЕРЕМОГА
shares-draw = НІЧИЯ
view-field = Оглянути поле
keep-watching = Дивитися далі
play-again = Зіграти ще
figure-player = Гравець
figure-score = Очки
graph-of = Графік: { $figure }
graph-reading = { $player }: { $value }

high-scores = Рекорди
scores-none = Рекордів ще немає. Зіграйте самотужки в одну з аркад, щоб установити перший.
your-name = Ваше ім’я
anonymous = Анонім
score-placed = { $place ->
        [1] Новий рекорд!
       *[other] Ваше місце в таблиці: { $place }.
    }
score-saved = Ім’я зберігається під час введення.
score-too-low = Цього результату замало для таблиці.
score-slowed = Матч на швидкості, нижчій за 100%, не потрапляє до рекордів.
scores-unreadable = Не вдається прочитати рекорди. Їхній файл лишено без змін; результати не зберігатимуться, доки його не виправлять або не видалять.
score-not-saved = Не вдалося зберегти цей результат. Файл рекордів лишено без змін.

manual = Довідник
manual-playing = Як грати
fact-cost = Ціна
fact-needs = Потрібно
fact-health = Здоров’я
fact-sight = Огляд
fact-armour = Броня
fact-speed = Швидкість
fact-cells-a-second = { $cells } кл. за секунду
fact-made-at = Виробник
fact-made-at-upgraded = Виробник (поліпшений)
fact-houses = Лише для Дому
fact-weapon = Зброя
fact-reload = Перезаряджання
fact-seconds = { $seconds } с
fact-against = Шкода за цілями
fact-power = Енергія
fact-storage = Місткість
fact-garrison = Гарнізон
fact-trains = Виробляє

credits = Автори
credits-made = Творці
    .about = Код, тексти, мапи, зображення й музику Barchan написали або згенерували мовні моделі.
credits-voices = Голоси
    .about = Голоси синтезовано: це en_US-ljspeech-medium та en_US-john-medium від Piper (MIT), навчені на записах із суспільного надбання з LJ Speech Dataset і LibriVox.
credits-instruments = Інструменти
    .about = Саундфонт FluidR3 GM (MIT), © 2000–2002, 2008 Frank Wen, © 2008 Toby Smithe.
credits-translations = Переклади
    .about = Німецький, угорський, італійський та український тексти створили мовні моделі.
credits-libraries = Використано
    .about = Rust, egui та його шрифти, wgpu, kira, Symphonia, Quinn, Fluent і багато інших вільних бібліотек.

crash-heading = Barchan закрився некоректно
crash-about = Минулого разу гра несподівано закрилася. Звіт допоможе нам знайти причину: він містить журнал, версію та останній повтор, але жодних паролів чи ключів. Нічого не надсилається автоматично.
crash-report = Створити звіт
crash-report-written = Будь ласка, додайте цей файл до повідомлення про помилку:
crash-copy-path = Копіювати шлях
crash-dismiss = До меню
crash-resume = Продовжити з автозбереження

projects = Проєкти
    .about = Проєкт додає власні мапи, юніти, зображення та звуки. Вибраний діє, доки ви не виберете інший.
project-none = Звичайний Barchan
project-maps = { $count ->
        [one] { $count } мапа
        [few] { $count } мапи
       *[many] { $count } мап
    }
project-path = Пакунок або тека
    .about = Укажіть шлях до файлу .barchan чи теки проєкту або перетягніть їх у вікно.
project-install = Додати
project-installing = Установлення…
version-with-project = { $version } · Проєкт: { $project }
