options = Beállítások
options-heading = Beállításaid
options-reset = Oldal visszaállítása
options-changed = Utolsó módosítás: { $date }
options-set-aside =
    A beállításaid nem olvashatók be, ezért az alapértékek álltak vissza.

    { $problem }

    A fájl ezen a néven maradt meg: { $file }.
options-not-saved =
    A beállításaid nem menthetők, így csak kilépésig maradnak meg.

    { $problem }
options-page-audio = Hang
options-page-video = Kép
options-page-controls = Irányítás
options-page-game = Játék
options-page-network = Hálózat
options-page-language = Nyelv
options-page-updates = Frissítés

option-audio_device = Kimenet
audio_device-usual = A rendszer alapértéke
device-missing = Nincs csatlakoztatva: { $name }
audio-none = Nem található hangkimenet, ezért a játék néma marad.
option-master_volume = Fő hangerő
option-music_volume = Zene
option-effects_volume = Effektek
option-voice_volume = Beszéd
option-interface_volume = Felület
option-sound_effects = Hangeffektek lejátszása
jukebox = Zenegép
jukebox-next = Tovább
jukebox-stop = Leállít
jukebox-playing = Most szól: { $title }
jukebox-silent = Nem szól zene.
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

option-full_screen = Teljes képernyő
option-resolution = Ablak felbontása
resolution-as-left = Ahogy hagytad
option-interface_scale = Felület mérete
interface_scale-automatic = Automatikus
option-vertical_sync = Függőleges szinkron
option-graphics_card = Videokártya
    .about = E kettő módosítása újraindítja az ablakot, és a játék főmenüjéből végezhető el.
graphics_card-usual = Alapértelmezett (OpenGL)
graphics_card-failed =
    Az ablakot nem sikerült kirajzolni ezzel: { $name }. Ezért visszaállt az OpenGL.

    { $cause }
option-frame_cap = Képkockakorlát
frame_cap-none = Nincs
frame_cap-frames = { $count } kép/mp
option-detail = Részletesség
    .about = A Közepes elhagyja a port és a nyomokat. Az Alacsony a füstöt, a talaj részleteit, a panelek textúráit és a menü mögötti csatát is.
detail-low = Alacsony
detail-medium = Közepes
detail-high = Magas
detect = Felmérés
    .about = Néhány másodpercig nagy csatát mutat, és kiválasztja azt a részletességet, amely még akadásmentes.
detect-running = A gép felmérése… Az Escape leállítja.
detect-found = Képkocka másodpercenként ezzel a részletességgel: { $count }
display-keep-heading = Megtartod ezt a megjelenítést?
display-reverts = A korábbi beállítások { $seconds } mp múlva visszaállnak.
display-keep = Megtartom
display-revert = Vissza

option-layout = Kiosztás
layout-standard = Normál
layout-wasd = WASD
layout-left_handed = Balkezes
keys-common = Minden játék
keys-about = Kattints egy billentyűre, majd nyomd meg a helyére szánt billentyűt vagy kontrollergombot. Az Escape megszakítja.
keys-conflicts =
    { $count ->
        [one] Egy billentyűnek két szerepe van.
       *[other] { $count } billentyűnek két szerepe van.
    }
key-of = { $control }: { $key }
key-another = Új…
key-add = Billentyű hozzáadása: { $control }
key-remove = Utolsó billentyű törlése: { $control }
key-press = Nyomj egy gombot…
key-conflict = { $key } ezt is jelenti: { $control }

option-speed = Játéksebesség
    .about = Az ebben az ablakban futó meccsekre érvényes. 100% alatt a meccs nem kerülhet a ranglistára.
option-scroll_speed = Görgetési sebesség
option-edge_scrolling = Görgetés az ablak szélén
option-health_bars = Életcsíkok
health_bars-selected = A kijelölteken
health_bars-damaged = A kijelölteken és a sérülteken
health_bars-always = Mindig
option-colour_blind = Színtévesztő mód
    .about = A játékosok színei jobban elütnek egymástól, a pályán pedig kék váltja a zöldet.

option-name = Neved
option-port = Saját szoba portja
option-server_list = Szerverlista
    .about = Egy szövegfájl URL-je, amelyben soronként egy szervercím áll.

option-language = Nyelv
    .about = A fordításokat nyelvi modellek készítették. A beszéd angol nyelvű.
language-system = A rendszeré
language-en = English
language-de = Deutsch
language-hu = Magyar
language-it = Italiano
language-uk = Українська

option-update_address = A jegyzékfájl címe
option-update_key = A kiadó kulcsa
    .about = Akié ez a kulcs, az lecserélheti a programot. Csak olyat adj meg, amelyben megbízol.
update-check = Frissítések keresése
update-no-source = Ennek a példánynak nincs frissítési forrása. Kérd el a kiadójától a jegyzékfájl címét és a nyilvános minisign-kulcsát, és add meg mindkettőt fent.
update-current = Ez a legújabb verzió.
update-found = Újdonságok (verzió: { $version })
update-install = Letöltés és telepítés
update-managed = Ezt a példányt csomagkezelő telepítette. Azzal frissítsd.
update-downloading = Letöltés… { $percent }%
update-cancel = Mégse
update-cancelled = A letöltés megszakítva. Semmi sem változott.
update-installed = A frissítés települt, és a következő indítástól él.
update-bad-key = Ez nem nyilvános minisign-kulcs.
update-unreachable = A frissítés nem tölthető le: { $cause }
update-bad-signature = A jegyzékfájlt nem ezzel a kulccsal írták alá, ezért nem használható.
update-bad-manifest = A jegyzékfájl hibás: { $cause }
update-no-build = A kiadásban nincs { $program } erre a platformra: { $platform }.
update-cut-off = { $program }: a letöltés félbeszakadt. Semmi sem változott.
update-tampered = A letöltött { $program } eltér attól, amit a kiadó aláírt. Semmi sem változott.

command-preferences = A szerkesztő beállításai…
command-visit-sprites = Sprite-ok szerkesztése
command-visit-sounds = Hangok szerkesztése
command-visit-rules = Szabályok szerkesztése
command-visit-options = Beállítások szerkesztése
desk-options = Beállítások
    .about = Amivel a projekt játékosai kezdenek, és a sablonok, amelyeket egy meccshez választhatnak.
shelf-options = Beállítások
item-defaults = Alapbeállítások
    .about = A projekt játékosai ezeket kapják, amíg sajátot nem választanak. A hangkimenet, a megjelenítés, a név és a címek csak a játékosra tartoznak.
item-presets = Meccssablonok
    .about = A sablon a játék meccsbeállításainak elnevezett készlete. A játékosok a meccs előkészítésekor választanak közülük.
presets-impossible = Ennek a játéknak nincsenek meccsbeállításai, amelyekből sablon készülhetne.
preset-name = Az új sablon neve
preset-add = Új sablon
preset-setting = { $preset }: { $setting }
step-defaults = alapbeállítások módosítása
step-presets = sablonok módosítása
