options = Налаштування
options-heading = Ваші налаштування
options-reset = Скинути сторінку
options-changed = Остання зміна: { $date }
options-set-aside =
    Не вдалося прочитати ваші налаштування, тож повернуто типові.

    { $problem }

    Файл збережено як { $file }.
options-not-saved =
    Не вдається зберегти ваші налаштування, тож вони діятимуть лише до виходу з гри.

    { $problem }
options-page-audio = Звук
options-page-video = Відео
options-page-controls = Керування
options-page-game = Гра
options-page-network = Мережа
options-page-language = Мова
options-page-updates = Оновлення

option-audio_device = Пристрій
audio_device-usual = Типовий у системі
device-missing = Не під’єднано: { $name }
audio-none = Пристрою виводу звуку не знайдено, тож гра буде беззвучною.
option-master_volume = Загальна гучність
option-music_volume = Музика
option-effects_volume = Ефекти
option-voice_volume = Голоси
option-interface_volume = Інтерфейс
option-sound_effects = Звукові ефекти
jukebox = Програвач
jukebox-next = Далі
jukebox-stop = Стоп
jukebox-playing = Грає: { $title }
jukebox-silent = Музика не грає.
music-banners_at_noon = Banners at Noon
music-dreadnought = Dreadnought
music-escape_velocity = Escape Velocity
music-glass_storm = Glass Storm
music-ion_wake = Ion Wake
music-iron_caravan = Iron Caravan
music-lattice = Lattice
music-long_horizon = Long Horizon
music-night_wells = Night Wells
music-pomegranate_promenade = Pomegranate Promenade
music-rivets_and_treads = Rivets and Treads
music-slip_face = Slip Face

option-full_screen = На весь екран
option-resolution = Розмір вікна
resolution-as-left = Як минулого разу
option-interface_scale = Масштаб інтерфейсу
interface_scale-automatic = Автоматично
option-vertical_sync = Верт. синхронізація
option-graphics_card = Відеокарта
    .about = Зміна будь-якого з цих двох пунктів перезапускає вікно й доступна з головного меню гри.
graphics_card-usual = Типова (OpenGL)
graphics_card-failed =
    Не вдалося намалювати вікно через { $name }, тож повернуто OpenGL.

    { $cause }
option-frame_cap = Ліміт кадрів
frame_cap-none = Немає
frame_cap-frames = { $count } за секунду
option-detail = Деталізація
    .about = Середня вимикає пил і сліди. Низька — ще й дим, дрібні деталі ґрунту, текстури панелей і битву на тлі меню.
detail-low = Низька
detail-medium = Середня
detail-high = Висока
detect = Підібрати
    .about = На кілька секунд показує велику битву й підбирає деталізацію, за якої гра йде плавно.
detect-running = Оцінюємо цей комп’ютер… Escape — зупинити.
detect-found = Кадрів за секунду з цією деталізацією: { $count }
display-keep-heading = Залишити цей режим екрана?
display-reverts = Попередні налаштування повернуться за { $seconds } с.
display-keep = Залишити
display-revert = Повернути

option-layout = Схема
layout-standard = Стандартна
layout-wasd = WASD
layout-left_handed = Для шульги
keys-common = Усі ігри
keys-about = Клацніть клавішу й натисніть замість неї іншу або кнопку геймпада. Escape скасовує.
keys-conflicts = { $count ->
        [one] { $count } клавіша має
        [few] { $count } клавіші мають по
       *[many] { $count } клавіш мають по
    } дві дії.
key-of = { $control }: { $key }
key-another = Додати…
key-add = Додати клавішу для дії «{ $control }»
key-remove = Вилучити останню клавішу дії «{ $control }»
key-press = Натисніть клавішу…
key-conflict = { $key } також означає: { $control }

option-speed = Швидкість гри
    .about = Для матчів у цьому вікні. Якщо вона нижча за 100%, матч не потрапляє до рекордів.
option-scroll_speed = Швидкість камери
option-edge_scrolling = Рух камери біля краю вікна
option-health_bars = Смуги здоров’я
health_bars-selected = У вибраних
health_bars-damaged = У вибраних і пошкоджених
health_bars-always = Завжди
option-colour_blind = Палітра для дальтоніків
    .about = Кольори гравців різняться сильніше, а зелений на полі замінено синім.

option-name = Ваше ім’я
option-port = Порт хоста
option-server_list = Список серверів
    .about = URL текстового файлу, у кожному рядку якого — адреса сервера.

option-language = Мова
    .about = Переклади створили мовні моделі. Озвучення англійське.
language-system = Як у системі
language-en = English
language-de = Deutsch
language-hu = Magyar
language-it = Italiano
language-uk = Українська

option-update_address = Адреса маніфесту
option-update_key = Ключ видавця
    .about = Власник цього ключа може замінити програму. Вводьте лише той, якому довіряєте.
update-check = Перевірити оновлення
update-no-source = Ця копія не має джерела оновлень. Попросіть у її видавця адресу маніфесту й відкритий ключ minisign та введіть їх вище.
update-current = У вас найновіша версія.
update-found = Нове у версії { $version }
update-install = Завантажити й установити
update-managed = Цю копію встановив менеджер пакунків. Оновлюйте її через нього.
update-downloading = Завантаження… { $percent }%
update-cancel = Скасувати
update-cancelled = Завантаження скасовано. Нічого не змінилося.
update-installed = Оновлення встановлено. Воно запрацює з наступного запуску.
update-bad-key = Це не відкритий ключ minisign.
update-unreachable = Не вдається отримати оновлення: { $cause }
update-bad-signature = Маніфест не підписано цим ключем, тож його відхилено.
update-bad-manifest = У маніфесті помилка: { $cause }
update-no-build = У цьому випуску немає { $program } для { $platform }.
update-cut-off = Завантаження { $program } перервалося. Нічого не змінилося.
update-tampered = Завантажений файл { $program } відрізняється від підписаного видавцем. Нічого не змінилося.

command-preferences = Налаштування редактора…
command-visit-sprites = Редагувати спрайти
command-visit-sounds = Редагувати звуки
command-visit-rules = Редагувати правила
command-visit-options = Редагувати налаштування
desk-options = Налаштування
    .about = З чим починають гравці проєкту та які шаблони матчу їм доступні.
shelf-options = Налаштування
item-defaults = Типові налаштування
    .about = Діють для гравця цього проєкту, доки він не вибере власних. Пристрій звуку, екран, ім’я та адреси задає лише сам гравець.
item-presets = Шаблони матчу
    .about = Шаблон — це набір параметрів матчу цієї гри, що має назву. Гравці вибирають його, готуючи матч.
presets-impossible = У цій грі немає параметрів матчу, з яких можна скласти шаблон.
preset-name = Назва нового шаблону
preset-add = Додати шаблон
preset-setting = { $preset }: { $setting }
step-defaults = зміна типових налаштувань
step-presets = зміна шаблонів
