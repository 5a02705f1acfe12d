random-map = Випадкова мапа
random-map-detail = Щоразу нова й чесна для всіх
random-seats = Слоти
random-size = Розмір
random-seed = Зерно
    .about = Те саме зерно з тими самими параметрами завжди дає ту саму мапу.
random-another = Інша
random-use = Узяти цю мапу
generator-rock = Скелі
    .about = Яка частина мапи, крім баз, придатна для забудови.
    .unit = %
generator-mountains = Гори
    .about = Зупиняють техніку. До кожного слота завжди є об’їзд.
    .unit = %
generator-dunes = Дюни
    .about = Сповільнюють усіх, крім хробаків.
    .unit = %
generator-spice = Спайс
    .about = Ділиться між слотами порівну. Біля кожної бази завжди є поле.
    .unit = %
generator-worms = Хробаки
    .about = На кожен слот.

editor-page-analysis = Аналіз
analysis-none = Для цієї гри немає накладок і показників балансу. Її перевірки наведено нижче.
analysis-overlay = Накладка
analysis-fairness = Баланс
analysis-no-seats = Додайте слоти, щоб порівняти їх.
analysis-spread = Розкид
    .about = Наскільки найбільше значення перевищує найменше. До 10% — чесно.
analysis-percent = { $percent }%
analysis-uneven = нерівно
analysis-nothing = немає
analysis-go-to = До старту слота { $number }
overlay-off = Вимк.
overlay-passable = Прохід
overlay-buildable = Забудова
shade-vehicles = Техніка й піхота
shade-infantry = Лише піхота
shade-aircraft = Закрито для наземних юнітів
shade-buildings = Місце для будівель
shade-turrets = Місце лише для стін і турелей
shade-taken = Забудовано
measure-to_spice = Спайс
    .about = Шлях від старту до найближчого спайсу, у клітинках.
measure-to_enemy = Ворог
    .about = Шлях від старту до старту найближчого ворога, у клітинках.
measure-building_room = Місце
    .about = Вільні для забудови клітинки не далі ніж за 16 кроків від старту.
measure-own_spice = Запаси
    .about = Вартість у кредитах спайсу, ближчого до цього слота, ніж до решти.
analysis-hint = Наведіть на заголовок, щоб дізнатися, що він вимірює.

command-export = Експорт для Tiled…
export-heading = Експорт для Tiled
export = Експорт
export-hint = Поруч буде записано зображення плиток. Імпорт цього файлу відтворить цю саму мапу.
cannot-export = Не вдалося експортувати
exported = Експортовано { $file } разом із { $picture }
tiled-heading = Імпорт із Tiled
tiled-question = Ці елементи не мають відповідників у грі. Виберіть, чим стане кожен.
tiled-all-matched = Усе на мапі має відповідники в цій грі.
tiled-cells = { $count ->
        [one] { $count } клітинка
        [few] { $count } клітинки
       *[many] { $count } клітинок
    }
tiled-objects = { $count ->
        [one] { $count } об’єкт
        [few] { $count } об’єкти
       *[many] { $count } об’єктів
    }
tiled-target = Чим стане «{ $label }»
tiled-plain-ground = Звичайний ґрунт
tiled-keep = Лишити як невідоме
tiled-leave-out = Пропустити
