barchan = Barchan
title-small = A SIVATAG GYERMEKEI
title-large = WÜSTENPLANET
version = Barchan { $version }
skirmish = Csata
new-game = Új játék
single-player = Egyjátékos
with-others = Másokkal
multiplayer-where = LAN vagy internet
quit = Kilépés
ok = OK
back = Vissza
start = Indítás
reset = Alaphelyzet
loading = Betöltés…
cannot-open = A pálya nem nyitható meg
cannot-play = Ez a pálya nem játszható
key-hint = Billentyű: { $key }
percent = { $percent }%

search-maps = Pálya keresése
no-map-found = Nincs ilyen pálya.
map-shape = { $seats } hely · { $size }
map-damaged = Nem tölthető be
map-yours = Saját pálya
seat-heading = Sz.
name-heading = Név
name-hint = Elhagyható
team-heading = Csapat
colour-heading = Szín
of-seat = { $thing } ({ $number }. hely)
no-team = Nincs
team = { $number }. csapat
colour = { $number }. szín
person = Ember
colour-option = { $thing } színe
red = Vörös
green = Zöld
blue = Kék
nobody = Senki
bot-idle = Tétlen bot
bot-easy = Könnyű bot
bot-normal = Közepes bot
bot-hard = Nehéz bot
preset = Sablon
preset-custom = Egyéni
preset-classic = Klasszikus
preset-open_field = Nyílt terep
preset-quick_battle = Gyors ütközet
preset-spice_race = Fűszerverseny
preferences-heading = Saját beállításaid
preferences-set-aside =
    A legutóbbi meccsbeállításaid és színeid nem olvashatók be, ezért az alapértékek álltak vissza.

    { $problem }

    A fájl ezen a néven maradt meg: { $file }.
preferences-not-saved =
    A meccsbeállításaid és színeid nem menthetők, így csak kilépésig maradnak meg.

    { $problem }

menu = Menü
paused = Szünet
paused-hint = Szünet · folytatás: { $key }
resume = Folytatás
slower = Lassabban
faster = Gyorsabban
speed-percent = Sebesség: { $percent }%
controls = Irányítás
restart = Újrakezdés
surrender = Feladás
leave-match = Meccs elhagyása
back-to-editor = Vissza a szerkesztőbe
are-you-sure = Biztos vagy benne?
match-will-be-lost = Ezzel elveszíted a meccset.
room-closed = A meccs a Barchan hibája miatt leállt. Az ok a naplóban olvasható.
diverged = A meccs a Barchan hibája miatt leállt: a két szimuláció eltér egymástól (ütem: { $tick }).

verdict-victory = Győzelem
verdict-defeat = Vereség
verdict-draw = Döntetlen
verdict-over = Vége a meccsnek
result-subtitle = { $map } · { $time }
you = Te
player-number = { $number }. játékos
seat-and-player = { $player } { $number }
winner = GYŐZTES
shares-draw = DÖNTETLEN
view-field = Pálya megnézése
keep-watching = Tovább nézem
play-again = Új meccs
figure-player = Játékos
figure-score = Pont
graph-of = Grafikon: { $figure }
graph-reading = { $player }: { $value }

high-scores = Ranglista
scores-none = A ranglista még üres. Játssz egyedül valamelyik ügyességi játékkal, és tiéd az első rekord.
your-name = Neved
anonymous = Névtelen
score-placed = { $place ->
        [1] Új rekord!
       *[other] { $place }. helyezést értél el.
    }
score-saved = A nevedet gépelés közben mentjük.
score-too-low = Ez a pontszám nem elég a ranglistához.
score-slowed = A 100%-nál lassabban játszott meccs nem kerülhet a ranglistára.
scores-unreadable = A ranglista nem olvasható be. A fájlja érintetlen marad, és amíg ki nem javítod vagy nem törlöd, egy pontszám sem kerül bele.
score-not-saved = A pontszámot nem sikerült menteni. A ranglista fájlja érintetlen maradt.

manual = Kézikönyv
manual-playing = Hogyan játssz?
fact-cost = Ár
fact-needs = Feltétel
fact-health = Életerő
fact-sight = Látótáv
fact-armour = Páncél
fact-speed = Sebesség
fact-cells-a-second = { $cells } mező másodpercenként
fact-made-at = Gyártja
fact-made-at-upgraded = Gyártja (fejlesztve)
fact-houses = Csak nekik
fact-weapon = Fegyver
fact-reload = Újratöltés
fact-seconds = { $seconds } mp
fact-against = Sebzés célonként
fact-power = Energia
fact-storage = Tárhely
fact-garrison = Helyőrség
fact-trains = Itt készül

credits = Készítők
credits-made = Alkotók
    .about = A Barchan kódját, szövegeit, pályáit, képeit és zenéjét nyelvi modellek írták vagy generálták.
credits-voices = Hangok
    .about = A beszédhangok szintetikusak: a Piper en_US-ljspeech-medium és en_US-john-medium hangja (MIT), amelyeket az LJ Speech Dataset és a LibriVox közkincs felvételein tanítottak be.
credits-instruments = Hangszerek
    .about = A FluidR3 GM soundfont (MIT), © 2000–2002, 2008 Frank Wen, © 2008 Toby Smithe.
credits-translations = Fordítások
    .about = A német, a magyar, az olasz és az ukrán szöveget nyelvi modellek készítették.
credits-libraries = Felhasznált eszközök
    .about = Rust, az egui és betűkészletei, wgpu, kira, Symphonia, Quinn, Fluent és sok más szabad programkönyvtár.

crash-heading = A Barchan nem állt le rendesen
crash-about = A program legutóbb váratlanul leállt. Egy jelentés segít megtalálnunk az okát: a naplót, a verziót és az utolsó visszajátszást tartalmazza, jelszót vagy kulcsot nem. Magától semmit sem küld el.
crash-report = Jelentés készítése
crash-report-written = Kérjük, csatold ezt a fájlt a hibabejelentéshez:
crash-copy-path = Útvonal másolása
crash-dismiss = A menübe
crash-resume = Folytatás az automentésből

projects = Projektek
    .about = A projektek saját pályákat, egységeket, képeket és hangokat hoznak. A kiválasztott addig marad érvényben, amíg másikat nem választasz.
project-none = Az eredeti Barchan
project-maps = { $count } pálya
project-path = Csomag vagy mappa
    .about = Add meg egy .barchan fájl vagy egy projektmappa útvonalát, vagy húzd az ablakra.
project-install = Hozzáad
project-installing = Telepítés…
version-with-project = { $version } · Projekt: { $project }
