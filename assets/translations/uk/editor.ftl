barchan-editor = Редактор Barchan
welcome-hint = Або перетягніть мапу чи проєкт у це вікно.
untitled = Без назви
name-unsaved = { $name } (не збережено)
recent-files = Нещодавні файли
close-tab = Закрити «{ $name }»
drop-hint = Відпустіть, щоб відкрити

menu-file = Файл
menu-edit = Редагування
menu-view = Вигляд
menu-tools = Інструменти
menu-design = Дизайн
command-new = Нова мапа…
command-open = Відкрити…
command-import = Імпорт…
command-save = Зберегти
command-save-as = Зберегти як…
command-undo = Скасувати
command-redo = Повторити
command-close = Закрити мапу
command-cut = Вирізати
command-copy = Копіювати
command-paste = Вставити
command-delete = Видалити
command-select-all = Виділити все
command-select-alike = Виділити всі такі самі
command-select-nothing = Зняти виділення
command-flip-x = Віддзеркалити по горизонталі
command-flip-y = Віддзеркалити по вертикалі
command-turn = Повернути праворуч
command-turn-back = Повернути ліворуч
command-wider = Ширший пензель
command-narrower = Вужчий пензель
command-resize = Змінити розмір…
command-crop = Обрізати за виділенням…
command-repeat = Зробити виділене симетричним
command-fit = Показати всю мапу
command-zoom-in = Наблизити
command-zoom-out = Віддалити
command-grid = Показувати сітку
command-minimap = Показувати мінімапу
command-next-slice = Наступний зріз
command-previous-slice = Попередній зріз
command-show-page = Панель «{ $page }»
command-next-tab = Наступна мапа
command-previous-tab = Попередня мапа
command-find = Знайти команду…
command-play = Грати
undo-step = Скасувати: { $step }
redo-step = Повторити: { $step }
step-paint = малювання ({ $terrain })
step-fill = заливка ({ $terrain })
step-place = розміщення ({ $kind })
step-erase = стирання
step-move = переміщення
step-turn = поворот
step-object = зміна об’єктів
step-stamp = штамп
step-repeat = симетрія
step-cut = вирізання
step-resize = зміна розміру
step-reload = завантаження з диска
step-recover = відновлення незбереженого
step-seat = зміна слота
step-add-seat = додавання слота
step-remove-seat = вилучення слота
step-properties = зміна властивостей мапи

cancel = Скасувати
create = Створити
open = Відкрити
import = Імпорт
replace = Замінити
remove = Вилучити
discard = Не зберігати
new-map = Нова мапа
game = Гра
start-from = Основа
blank-map = Порожня мапа
width = Ширина
height = Висота
path = Шлях
maps = Мапи
folder-above = Тека вище
system-dialog = Системне вікно…
open-heading = Відкрити мапу
import-heading = Імпорт мапи
save-heading = Зберегти мапу
open-hint = Виберіть мапу або введіть шлях до неї.
import-hint = Мапи Tiled (.tmx), Dune Legacy (.ini) та Moving AI (.map). Сам файл ніколи не змінюється.
save-hint = Гра показує мапи з вашої теки мап.
file-exists = Файл із такою назвою вже є.
no-system-dialog = У цій системі немає вікна вибору файлів. Скористайтеся списком або введіть шлях.
comments-dropped = у цьому файлі є коментарі, які зникнуть після збереження; їх можна перенести в опис
changed-heading = Файл змінився
changed-question = Відколи ви відкрили файл { $file }, його змінено поза редактором. Якщо замінити його, ті зміни буде втрачено.
cannot-save = Не вдалося зберегти мапу
unsaved-heading = Незбережені зміни
unsaved-question = Зберегти зміни в «{ $name }»?
commands-heading = Команди
commands-hint = Введіть назву команди
commands-none = Таких команд немає.
resize-heading = Зміна розміру мапи
resize = Змінити
slices = Зрізи
anchor = Якір
anchor-at = { $place ->
    [0] Угорі ліворуч
    [1] Угорі
    [2] Угорі праворуч
    [3] Ліворуч
   *[4] Посередині
    [5] Праворуч
    [6] Унизу ліворуч
    [7] Унизу
    [8] Унизу праворуч
}
resize-keeps-all = Нічого не буде відрізано.
resize-cuts-cells = Буде відрізано клітинок: { $count }
resize-cuts-objects = Буде відрізано об’єкти: { $objects }
resize-cuts-regions = Буде відрізано зони: { $regions }

recover-heading = Відновлення незбереженого
recover-question = Редактор закрився, перш ніж цю роботу було збережено.
recover-entry = { $name }, станом на { $date }
recover-hint = «Скасувати» залишить її до наступного запуску.
recover = Відновити
recover-discard = Видалити назавжди
recovery-failed = Не вдається записати файл відновлення, тож у разі збою незбережену роботу буде втрачено. { $cause }
changed-on-disk = Файл цієї мапи змінено поза редактором.
lost-on-disk = Файл цієї мапи більше не завантажується: { $cause }
reload = Узяти з диска
    .about = «Скасувати» поверне вашу версію.
keep-mine = Лишити мою
reloaded = Файл змінився, тож мапу завантажено знову. «Скасувати» поверне попередню.

map-canvas = Мапа
tool-select = Виділення об’єктів
    .about = Клацніть об’єкт або обведіть кілька; Shift додає. Перетягування пересуває їх, Z повертає.
tool-place = Розміщення об’єктів
    .about = Клацніть, щоб розмістити, або протягніть стіну. Z повертає; ПКМ бере об’єкт за зразок.
tool-brush = Пензель і штамп
    .about = Тягніть, щоб малювати; Shift проводить лінію. [ і ] змінюють ширину. Клац ПКМ бере місцевість, тягнення ПКМ — штамп.
tool-fill = Заливка
    .about = Клацніть, щоб залити ділянку однієї місцевості. ПКМ бере місцевість за зразок.
tool-shape = Фігури
    .about = Розтягніть фігуру з вибраної місцевості чи стіни. Із Shift вийде квадрат, коло або пряма лінія.
tool-scatter = Розсипання
    .about = Тягніть, щоб розсипати вибрану місцевість чи об’єкт. [ і ] змінюють ширину.
tool-erase = Гумка
    .about = Тягніть, щоб прибрати об’єкти або повернути звичайний ґрунт. [ і ] змінюють ширину.
tool-marquee = Прямокутне виділення
    .about = Тягніть, щоб виділити клітинки; Shift додає, Ctrl віднімає. Малювати можна лише у виділеному, доки не натиснете Escape.
tool-wand = Чарівна паличка
    .about = Клацніть, щоб виділити ділянку однієї місцевості; Shift додає, Ctrl віднімає. Малювати можна лише в ній, доки не натиснете Escape.
stamp-hint = Клацніть, щоб поставити штамп; Shift ставить цілий ряд. X та Y віддзеркалюють, Z повертає, Escape відкладає.
stamp-changes-owner = Віддати вибраному слоту
stamp-drop = Відкласти
tip-round = Круглий пензель
tip-square = Квадратний пензель
shape-rectangle = Прямокутник
shape-ellipse = Еліпс
shape-line = Лінія
shape-hollow = Контур
density = Щільність
erase-objects = Об’єкти
erase-terrain = Місцевість
erase-both = Усе
symmetry = Симетрія
    .about = Кожна зміна повторюється в усіх частинах мапи — для слота, що там стартує.
symmetry-off = Без симетрії
symmetry-left-right = Дзеркало по горизонталі
symmetry-top-bottom = Дзеркало по вертикалі
symmetry-both-mirrors = Дзеркало в обох напрямах
symmetry-half-turn = Поворот на 180°
symmetry-quarter-turns = Повороти на 90°
symmetry-needs-square = Потрібна квадратна мапа.
no-room = Об’єкт пропущено: для нього там немає місця.
outside-selection = Малювати можна лише у виділених клітинках. Escape знімає виділення.
paste-no-map = У буфері обміну немає фрагмента мапи.
paste-other-game = Це фрагмент мапи для гри «{ $game }».
cells-selected = Виділено { $size }
objects-selected = { $count ->
        [one] { $count } об’єкт
        [few] { $count } об’єкти
       *[many] { $count } об’єктів
    }
tally = { $count ->
    [1] { $kind }
   *[other] { $count } × { $kind }
}
mixed = { $field }: однаково для всіх
    .about = Тут об’єкти різняться. Клацніть, щоб надати всім показане значення.
editor-page-inspector = Інспектор
editor-page-layers = Шари
editor-page-stamps = Штампи
editor-page-history = Історія
history-start = Початок
layer-hide = Сховати шар «{ $layer }»
layer-show = Показати шар «{ $layer }»
layer-lock = Заблокувати шар «{ $layer }»
layer-unlock = Розблокувати шар «{ $layer }»
layer-closed = Шар «{ $layer }» заблоковано або сховано.
layers-hint = Інструменти не змінюють і не копіюють схований чи заблокований шар. Він однаково зберігається й діє в грі.
stamp-name = Назва штампа
stamp-save = Зберегти
stamp-take = Узяти цей штамп на пензель
stamp-facts = { $size } · { $count ->
        [one] { $count } об’єкт
        [few] { $count } об’єкти
       *[many] { $count } об’єктів
    }
stamp-delete = Видалити «{ $name }»
stamp-delete-for-good = Видалити назавжди
stamps-hint = Виділіть клітинки чи об’єкти, наприклад цілу базу, щоб зберегти їх як штамп для будь-якої мапи.
stamps-name-hint = Дайте йому назву, щоб зберегти для будь-якої мапи.
add-seat = Додати слот
    .about = Клацніть там, де стартуватиме новий слот.
remove-seat = Вилучити слот { $number }
    .about = Вилучити цей слот і все, що йому належить.
brush-width = Ширина пензля
slice = Зріз
    .about = Page Up і Page Down гортають зрізи. Об’єкти сусідніх зрізів ледь просвічують.
terrain = Місцевість
new-owner = Власник нових об’єктів
seat-number = Слот { $number }
choose-seat = Вибрати слот { $number }
    .about = Вибраний слот отримує нові об’єкти, і F5 запускає гру за нього.
seats = Слоти
owner = Власник
health = Здоров’я
facing = Напрям
map-heading = Мапа · { $size }
about-title = Назва
about-author = Автор
about-licence = Ліцензія
about-description = Опис
zoom-percent = Масштаб { $percent }%
problems = Проблем: { $count }
no-problems = Не знайдено.
notes = Приміток: { $count }
dismiss = Закрити
