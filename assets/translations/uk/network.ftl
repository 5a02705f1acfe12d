multiplayer = Мережева гра
net-lan = Локальна мережа
net-internet = Інтернет
net-lan-empty =
    Триває пошук ігор. Поки нічого не знайдено.

    Спершу хтось має створити гру. Якщо її вже створено, то, можливо, комп’ютери в різних мережах, їх ізолює гостьовий Wi-Fi або брандмауер блокує пошук (UDP-порт 5353).

    У лобі хоста показано його адресу — її можна ввести нижче.
net-internet-empty =
    Серверів поки немає.

    Додайте сервер за адресою або завантажте список, який хтось веде в інтернеті. Запустити сервер може кожен командою «barchan-cli serve».
net-usual-name = Гравець
net-address = Адреса
net-address-hint = 192.168.1.5 або назва:порт
net-join-address = Увійти за адресою
net-join = Увійти
net-join-room = Увійти до кімнати «{ $room }»
net-watch = Дивитися
net-rejoin = Повернутися
net-rejoin-about = За вами є слот під ім’ям { $name } у кімнаті «{ $room }» на { $address }.
net-forget = Забути
net-asking = Запит…
net-server = { $address } · { $rooms ->
        [0] немає кімнат
        [one] { $rooms } кімната
        [few] { $rooms } кімнати
       *[many] { $rooms } кімнат
    }
net-players = Гравців: { $players } з { $seats }
net-playing = Триває гра
net-gathering = У лобі
net-locked = З паролем
net-ping = { $millis } мс
net-favourite = В обраному
net-favourite-address = Адреса сервера
net-favourite-hint = Сервер, напр. example.org:42000
net-add-favourite = Додати
net-list-url = Адреса списку
net-list-hint = Список серверів, напр. https://example.org/servers.txt
net-load-list = Завантажити
net-review-key = Інший ключ…
net-key-changed = Ключ сервера змінився
net-forget-key = Забути старий ключ
net-password = Пароль
net-password-needed = Для цієї кімнати потрібен пароль.
net-password-wrong = Неправильний пароль.
net-connecting = З’єднання
net-calling = З’єднання з { $address }…
net-give-up = Припинити

net-host = Створити гру
net-host-about = Гравці у вашій мережі побачать кімнату у своєму списку. Вона закриється, коли ви вийдете.
net-new-room = Нова кімната
net-new-room-about = Кімната відкриється на { $address }, а ви будете її хостом.
net-open-room = Відкрити кімнату
net-room-name = Назва кімнати
net-usual-room = Гра: { $name }
net-port = UDP-порт

net-at = Адреса: { $address }
net-reach-at = Адреса для інших гравців: { $addresses }
net-no-network = Цей комп’ютер не має мережевої адреси. Очікування на порту { $port }
net-no-plan = Хост вибирає мапу.
net-choose-map = Вибрати мапу
net-resume-save = Зі збереження
net-saved-at = Продовження з { $time }
net-receiving = Отримання…
net-keep-map = Зберегти мапу
net-host-badge = ХОСТ
net-is-ready = ГОТОВО
net-open-seat = Вільно
net-seat-of = Вільно (раніше: { $name })
net-sit = Зайняти
net-sit-in = Зайняти слот { $number }
net-stand-up = У глядачі
net-watching = Глядачі
net-kick = Вигнати
net-kick-name = Вигнати: { $name }
net-kick-about = Гравець не зможе повернутися, доки ця кімната відкрита.
net-ready = Готово
net-not-ready = Не готово
net-unready = Чекаємо на готовність: { $names }
net-host-starts = Чекаємо, доки хост почне
net-all-ready = Усі готові
net-changing = Мапа передається…
net-open-seats = { $count ->
        [1] Вільний слот займе бот
        [one] Боти займуть { $count } вільний слот
        [few] Боти займуть { $count } вільні слоти
       *[many] Боти займуть { $count } вільних слотів
    }
net-leave = Вийти з кімнати
net-close-room = Закрити кімнату
net-close-about = Кімната працює на цьому комп’ютері, тож закриється для всіх.
net-speed = Швидкість
net-percent = { $percent }%
net-pausers = Хто ставить паузу
net-pausers-players = Будь-хто з гравців
net-pausers-host = Лише хост
net-on-drop = Якщо хтось відпаде
net-on-drop-pause = Чекати
net-on-drop-bot = Замінити ботом
net-spectators = Допускати глядачів

net-people = Гравці й параметри
net-pause = Пауза
net-unpause = Далі
net-abandon = Завершити матч
net-abandon-about = Матч завершиться для всіх без переможця, і всі повернуться до лобі.
net-leave-about = Доки ви не повернетеся, за вас гратиме бот.
net-stop-watching = Матч триватиме без вас.
net-close-match-about = Кімната працює на цьому комп’ютері, тож закриється для всіх. У кожного гравця лишиться збереження, з якого можна продовжити.
net-to-lobby = До лобі
net-mark = Позначка: { $name }
net-watches = Глядач:
net-replaced = Не в мережі; грає бот
net-away = Не в мережі
net-awaited = Чекаємо на повернення: { $names }
net-awaited-guest = Хост може поставити на заміну бота.
net-go-on-with-bot = Замінити ботом
net-loading = Чекаємо на завантаження: { $names }
net-paused-by = { $name } ставить паузу
net-paused-hint = { $key } — продовжити
net-paused-guest = Продовжити може лише хост.
net-stalled = Хост не відповідає…
net-lost = Зв’язок втрачено
net-ended = Від’єднано
net-mending = Відновлюємо зв’язок…
net-saved-here = Матч збережено на цьому комп’ютері, як і в кожного гравця. Якщо хост не повернеться, хостом може стати будь-хто з вас.
net-host-again = Стати хостом
net-match-gone = Матч завершився, перш ніж його вдалося показати.

chat = Чат
chat-hint = Напишіть щось
chat-to-all = Усім
chat-to-team = Команді
chat-switch = Змінює, хто це прочитає
chat-from = { $name }:
chat-from-team = { $name } (команді):
notice-joined = { $name } приєднується.
notice-left = { $name } виходить.
notice-dropped = { $name } втрачає зв’язок.
notice-returned = { $name } знову з нами.
notice-kicked = Вигнано з кімнати: { $name }.
notice-host = { $name } тепер хост.
notice-paused = { $name } ставить матч на паузу.
notice-resumed = { $name } знімає паузу.
notice-abandoned = { $name } завершує матч.
notice-started = Почався матч на мапі «{ $map }».
notice-ended = Матч завершено. { $result }.
notice-healed = Копія матчу в гравця { $name } розійшлася з рештою, і її виправлено: { $report }.
