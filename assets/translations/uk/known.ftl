map-gomoku-cube_05-title = Куб 5
map-gomoku-cube_05-description = Порожня дошка. Для перемоги складіть 5 у ряд.
map-gomoku-cube_07-title = Куб 7
map-gomoku-cube_07-description = Порожня дошка. Для перемоги складіть 7 у ряд.
map-gomoku-cube_09-title = Куб 9
map-gomoku-cube_09-description = Порожня дошка. Для перемоги складіть 9 у ряд.
map-gomoku-cube_10-title = Куб 10
map-gomoku-cube_14-title = Куб 14
map-gomoku-cube_15-title = Куб 15
map-gomoku-cube_15-description = Порожня дошка. Для перемоги складіть 5 у ряд або міст від грані до грані.
map-gomoku-cube_18-title = Куб 18
map-gomoku-cube_21-title = Куб 21
map-gomoku-cube_21-description = Порожня дошка. Для перемоги складіть 7 у ряд або міст від грані до грані.
map-gomoku-cube_27-title = Куб 27
map-gomoku-cube_27-description = Порожня дошка. Для перемоги складіть 9 у ряд або міст від грані до грані.
map-gomoku-puzzle_1_crossroads-title = Перехрестя
map-gomoku-puzzle_1_crossroads-description = Перемога за 2 ходи. Одна фішка може служити двом рядам.
map-gomoku-puzzle_2_stepping_stone-title = Сходинка
map-gomoku-puzzle_2_stepping_stone-description = Перемога за 3 ходи. Знайдіть хід, що не лишає часу на відповідь.
map-gomoku-puzzle_3_catacomb-title = Катакомби
map-gomoku-puzzle_3_catacomb-description = Перемога за 4 ходи серед закритих клітинок.
map-gomoku-puzzle_4_scaffold-title = Риштування
map-gomoku-puzzle_4_scaffold-description = Перемога за 5 ходів. Суперник може відповісти рядом на ряд.
map-gomoku-puzzle_5_long_fuse-title = Довгий ґніт
map-gomoku-puzzle_5_long_fuse-description = Перемога за 6 ходів. Тримайте ініціативу від першого ходу до останнього.

map-snake-classic-title = Класика
map-snake-classic-description = Відкрите поле 35 на 25 клітинок. Спершу заважаєте собі хіба що ви самі, але кожен рівень додає п’ять валунів і пришвидшує темп.
map-snake-four_courts-title = Чотири двори
map-snake-four_courts-description = Кожна змійка починає в затишному кутовому дворі. Більшість плодів падає на відкрите перехрестя між ними, куди межа зрештою зганяє всіх.
map-snake-the_caravanserai-title = Караван-сарай
map-snake-the_caravanserai-description = Вісім змійок виповзають із восьми стійл на одне подвір’я з колонами. Перші плоди вирішують, хто поступиться в лобовій зустрічі; у стійлах можна ховатися, доки не зімкнеться межа.
map-snake-the_cloister-title = Монастир
map-snake-the_cloister-description = Галерея оточує обмурований двір із криницею посередині. Плід часто опиняється по той бік стіни, тож обирайте браму заздалегідь.
map-snake-two_gardens-title = Два сади
map-snake-two_gardens-description = Дуель. У кожної змійки свій сад, але плід лише один. Сади сполучають три брами, і довга змійка може замкнути одну з них за суперницею.

map-strategy-red_crater-title = Червоний кратер
map-strategy-red_crater-description = Найбагатший спайс лежить у кратері, обидва входи до якого відвернуті від баз. Танкам доведеться їхати в обхід і тримати скелю біля входу, а піхота перелізе просто через вал.
map-strategy-the_dry_sea-title = Сухе море
map-strategy-the_dry_sea-description = Чотири бази стоять на березі піщаного моря, а найбагатший спайс оточує його єдиний великий острів. Спершу сусіди б’ються за протоки між собою, а тоді за відкрите море, де полюють хробаки.
map-strategy-the_narrow_bridge-title = Вузький міст
map-strategy-the_narrow_bridge-description = Пустелю розтинає розлом, а єдиний скельний міст веде через нього просто від воріт до воріт. Багатий спайс лежить на обох кінцях розлому, на довгому обхідному шляху, де водяться хробаки.
map-strategy-the_silent_relay-title = Німий ретранслятор
map-strategy-the_silent_relay-description = Місія для одного гравця. Відбийте ретранслятор силами патруля, зведіть поруч базу й знищте глушник, доки не прийшла буря.
map-strategy-the_silent_relay-briefing =
    Три ночі тому замовк ретранслятор на скелі Ковадло. Глушник Дому Коррат десь на сході забиває всі сигнали в улоговині, а без сигналу наші транспорти не можуть сісти.

    Ведіть патруль на північний схід і зачистіть скелю. Щойно ретранслятор буде наш, ми зможемо доправити мобільну базу. Тоді знайдіть глушник і знищте його.

    За двадцять хвилин улоговину накриє буря.
map-strategy-the_silent_relay-text-1 = Зачистіть скелю Ковадло на північному сході
map-strategy-the_silent_relay-text-2 = Ретранслятор позначено на мапі. Там буде невелика охорона.
map-strategy-the_silent_relay-text-3 = Ретранслятор наш, мобільну базу висаджено. Розгорніть її на скелі.
map-strategy-the_silent_relay-text-4 = Знищте глушник
map-strategy-the_silent_relay-text-5 = Нападники йдуть через східний перевал.
map-strategy-the_silent_relay-text-6 = Це були останні нападники. Тепер заворушився їхній гарнізон.
map-strategy-the_silent_relay-text-7 = До бурі три хвилини.
map-strategy-the_wheel-title = Колесо
map-strategy-the_wheel-description = Вісім баз стоять на ободі, розділені спицями гір. Домашній спайс швидко вичерпується, а кільце густого спайсу навколо маточини дістанеться тому, хто втримає сусідні скелі.

cause-no-seats = нікому грати: для матчу потрібен хоча б один слот
cause-no-enemies = для протистояння потрібні два слоти, що не є союзниками
cause-two-players = для матчу потрібно щонайменше двоє гравців
cause-needs-password = для входу в кімнату потрібен пароль
cause-wrong-password = пароль неправильний
cause-full = кімната заповнена
cause-no-spectators = матч уже почався, а хост не допускає глядачів
cause-no-room = такої кімнати немає; можливо, її закрито
cause-no-more-rooms = сервер не приймає нових кімнат
cause-kicked = хост вигнав вас із кімнати
cause-name-taken = інше вікно на цьому комп’ютері вже в кімнаті під цим ім’ям; виберіть інше ім’я
cause-replaced = ви приєдналися з іншого вікна під тим самим ім’ям
cause-silence = надто довго не було відповіді
cause-too-slow = зв’язок не встигав за матчем
cause-closed = хост закрив кімнату
cause-shutting-down = сервер вимикається; поточні матчі він збереже до свого повернення
cause-crashed = у кімнаті стався збій
cause-lost = зв’язок втрачено
cause-port = порт { $cause } зайнятий, можливо, іншою копією Barchan на цьому комп’ютері; закрийте її або виберіть інший порт
cause-no-machine = немає комп’ютера з назвою { $cause }; перевірте написання та своє підключення до мережі
cause-busy = { $cause } більше не приймає з’єднань
cause-no-discovery = не вдається шукати чи оголошувати ігри в цій мережі: { $cause }
cause-bad-list = список серверів непридатний: { $cause }
cause-no-answer = { $cause } не відповідає. Можливо, адреса чи порт хибні, хост іще не відкрив кімнату або брандмауер чи маршрутизатор блокує UDP на цьому порту
cause-key-changed = { $cause } має інший ключ, ніж під час вашого першого візиту. Або сервер налаштовано заново, або замість нього відповідає хтось інший. Запитайте власника й забудьте старий ключ, лише якщо він справді його змінив
