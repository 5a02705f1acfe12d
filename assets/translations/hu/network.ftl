multiplayer = Többjátékos
net-lan = Helyi hálózat
net-internet = Internet
net-lan-empty =
    Játékok keresése. Még nincs találat.

    Előbb valakinek létre kell hoznia egyet. Ha ez megtörtént, lehet, hogy a két gép más hálózaton van, egy vendég-wifi elszigeteli őket, vagy egy tűzfal tiltja a keresést (5353-as UDP-port).

    A házigazda a váróban látja a saját címét, amelyet lent beírhatsz.
net-internet-empty =
    Még nincs szerver.

    Adj hozzá egyet a címével, vagy tölts be egy listát, amelyet valaki a weben vezet. Szervert bárki indíthat a „barchan-cli serve” paranccsal.
net-usual-name = Játékos
net-address = Cím
net-address-hint = 192.168.1.5 vagy név:port
net-join-address = Belépés címmel
net-join = Belépés
net-join-room = Belépés: { $room }
net-watch = Nézem
net-rejoin = Visszatérés
net-rejoin-about = { $name } néven helyed van itt: „{ $room }” ({ $address }).
net-forget = Törlés
net-asking = Lekérdezés…
net-server = { $address } · { $rooms ->
        [0] nincs szoba
       *[other] { $rooms } szoba
    }
net-players = { $players } / { $seats } játékos
net-playing = Játékban
net-gathering = A váróban
net-locked = Jelszóval védett
net-ping = { $millis } ms
net-favourite = Kedvenc
net-favourite-address = Szerver címe
net-favourite-hint = Szerver, pl. example.org:42000
net-add-favourite = Hozzáad
net-list-url = Lista címe
net-list-hint = Szerverlista, pl. https://example.org/servers.txt
net-load-list = Betöltés
net-review-key = Más a kulcs…
net-key-changed = A szerver kulcsa megváltozott
net-forget-key = Régi kulcs törlése
net-password = Jelszó
net-password-needed = Ehhez a szobához jelszó kell.
net-password-wrong = Hibás jelszó.
net-connecting = Kapcsolódás
net-calling = { $address } hívása…
net-give-up = Mégse

net-host = Játék létrehozása
net-host-about = A hálózatodon lévő játékosok látni fogják a szobát a listájukban. Ha kilépsz, bezárul.
net-new-room = Új szoba
net-new-room-about = A szoba itt nyílik meg: { $address }. Te leszel a házigazdája.
net-open-room = Szoba megnyitása
net-room-name = Szoba neve
net-usual-room = { $name } játéka
net-port = UDP-port

net-at = Cím: { $address }
net-reach-at = Mások itt csatlakozhatnak: { $addresses }
net-no-network = Ennek a gépnek nincs hálózati címe. A figyelt port: { $port }
net-no-plan = A házigazda pályát választ.
net-choose-map = Pályaválasztás
net-resume-save = Mentés folytatása
net-saved-at = Innen folytatódik: { $time }
net-receiving = Fogadás…
net-keep-map = Pálya megtartása
net-host-badge = GAZDA
net-is-ready = KÉSZ
net-open-seat = Szabad
net-seat-of = Szabad ({ $name } volt itt)
net-sit = Ideülök
net-sit-in = { $number }. hely elfoglalása
net-stand-up = Csak nézem
net-watching = Nézők
net-kick = Kirúg
net-kick-name = { $name } kirúgása
net-kick-about = Nem jöhet vissza, amíg ez a szoba nyitva van.
net-ready = Kész
net-not-ready = Nem kész
net-unready = Még nem áll készen: { $names }
net-host-starts = Várakozás, hogy a házigazda indítson
net-all-ready = Mindenki készen áll
net-changing = A pálya úton van…
net-open-seats = { $count ->
        [one] A szabad helyre bot ül
       *[other] { $count } szabad helyre bot ül
    }
net-leave = Szoba elhagyása
net-close-room = Szoba bezárása
net-close-about = A szoba ezen a gépen fut, ezért mindenkinek bezárul.
net-speed = Sebesség
net-percent = { $percent }%
net-pausers = Ki szüneteltethet
net-pausers-players = Minden játékos
net-pausers-host = Csak a házigazda
net-on-drop = Ha valaki leszakad
net-on-drop-pause = Megvárjuk
net-on-drop-bot = Bot ugrik be
net-spectators = Nézők beengedése

net-people = Játékosok és beállítások
net-pause = Szünet
net-unpause = Tovább
net-abandon = Meccs befejezése
net-abandon-about = Győztes nélkül ér véget, és mindenki visszakerül a váróba.
net-leave-about = Amíg vissza nem jössz, bot játszik helyetted.
net-stop-watching = A meccs nélküled folytatódik.
net-close-match-about = A szoba ezen a gépen fut, ezért mindenkinek bezárul. Minden játékosnál marad egy mentés, amelyből folytatható.
net-to-lobby = Vissza a váróba
net-mark = { $name } jelölése
net-watches = Néző:
net-replaced = Távol; bot játszik
net-away = Távol
net-awaited = Várjuk vissza: { $names }
net-awaited-guest = A házigazda beállíthat egy botot helyettesnek.
net-go-on-with-bot = Ugorjon be egy bot
net-loading = Még tölt: { $names }
net-paused-by = { $name } szünetet kért
net-paused-hint = Folytatás: { $key }
net-paused-guest = Csak a házigazda folytathatja.
net-stalled = A házigazda nem válaszol…
net-lost = A kapcsolat megszakadt
net-ended = Kapcsolat bontva
net-mending = Újracsatlakozás…
net-saved-here = A meccs mentése megvan ezen a gépen, ahogy minden játékosén is. Ha a házigazda végleg eltűnt, bármelyikőtök átveheti a szerepét.
net-host-again = Én leszek a házigazda
net-match-gone = A meccs véget ért, mielőtt megjelenhetett volna.

chat = Csevegés
chat-hint = Írj valamit
chat-to-all = Mindenki
chat-to-team = Csapat
chat-switch = Átváltja, ki olvashatja
chat-from = { $name }:
chat-from-team = { $name } (csapat):
notice-joined = { $name } csatlakozott.
notice-left = { $name } kilépett.
notice-dropped = { $name } kapcsolata megszakadt.
notice-returned = { $name } visszatért.
notice-kicked = Kirúgva: { $name }.
notice-host = Mostantól { $name } a házigazda.
notice-paused = { $name } szüneteltette a meccset.
notice-resumed = { $name } továbbindította a meccset.
notice-abandoned = { $name } befejezte a meccset.
notice-started = Elkezdődött a meccs. Pálya: { $map }.
notice-ended = Vége a meccsnek. { $result }.
notice-healed = { $name } gépén a meccs eltért a többiekétől, de helyreállt: { $report }.
