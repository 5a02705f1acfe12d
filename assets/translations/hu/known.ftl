map-gomoku-cube_05-title = 5-ös kocka
map-gomoku-cube_05-description = Üres tábla. 5 kő egy sorban nyer.
map-gomoku-cube_07-title = 7-es kocka
map-gomoku-cube_07-description = Üres tábla. 7 kő egy sorban nyer.
map-gomoku-cube_09-title = 9-es kocka
map-gomoku-cube_09-description = Üres tábla. 9 kő egy sorban nyer.
map-gomoku-cube_10-title = 10-es kocka
map-gomoku-cube_14-title = 14-es kocka
map-gomoku-cube_15-title = 15-ös kocka
map-gomoku-cube_15-description = Üres tábla. 5 kő egy sorban vagy egy laptól lapig érő híd nyer.
map-gomoku-cube_18-title = 18-as kocka
map-gomoku-cube_21-title = 21-es kocka
map-gomoku-cube_21-description = Üres tábla. 7 kő egy sorban vagy egy laptól lapig érő híd nyer.
map-gomoku-cube_27-title = 27-es kocka
map-gomoku-cube_27-description = Üres tábla. 9 kő egy sorban vagy egy laptól lapig érő híd nyer.
map-gomoku-puzzle_1_crossroads-title = Keresztút
map-gomoku-puzzle_1_crossroads-description = Nyerj 2 lépésben. Egy kő két sort is szolgálhat.
map-gomoku-puzzle_2_stepping_stone-title = Ugródeszka
map-gomoku-puzzle_2_stepping_stone-description = Nyerj 3 lépésben. Keresd meg a lépést, amely nem hagy időt a válaszra.
map-gomoku-puzzle_3_catacomb-title = Katakomba
map-gomoku-puzzle_3_catacomb-description = Nyerj 4 lépésben, lezárt mezők között.
map-gomoku-puzzle_4_scaffold-title = Állványzat
map-gomoku-puzzle_4_scaffold-description = Nyerj 5 lépésben. Az ellenfeled a sorra sorral felelhet.
map-gomoku-puzzle_5_long_fuse-title = Hosszú kanóc
map-gomoku-puzzle_5_long_fuse-description = Nyerj 6 lépésben. Őrizd meg a kezdeményezést az első lépéstől az utolsóig.

map-snake-classic-title = Klasszikus
map-snake-classic-description = A 35 × 25 mezős nyílt pálya. Eleinte jóformán csak magadnak vagy útban, de minden szint öt újabb sziklát hoz, és gyorsít a tempón.
map-snake-four_courts-title = Négy udvar
map-snake-four_courts-description = Minden kígyó egy védett sarokudvarból indul. A gyümölcs java a köztük húzódó nyílt keresztbe hullik, ahová a határ végül mindenkit beszorít.
map-snake-the_caravanserai-title = A karavánszeráj
map-snake-the_caravanserai-description = Nyolc kígyó indul nyolc állásból egyetlen oszlopos udvarra. Az első falatok döntik el, kinek kell kitérnie, ha szembetalálkoznak; az állások menedéket adnak, amíg a határ be nem zárul.
map-snake-the_cloister-title = A kerengő
map-snake-the_cloister-description = Folyosó fut egy fallal övezett udvar körül, középen kút áll. A gyümölcs gyakran a fal túloldalán van, úgyhogy időben válassz kaput.
map-snake-two_gardens-title = Két kert
map-snake-two_gardens-description = Párbaj. Mindkét kígyónak saját kertje van, de gyümölcs csak egy. A kerteket három kapu köti össze, és egy hosszú kígyó bezárhatja valamelyiket a riválisa mögött.

map-strategy-red_crater-title = Vörös kráter
map-strategy-red_crater-description = A legdúsabb fűszer egy krátert tölt meg, amelynek két kapuja egyik bázis felé sem néz. A tankoknak kerülniük kell, és tartaniuk a sziklát a kapunál, a gyalogság viszont egyenesen átmászhat a peremen.
map-strategy-the_dry_sea-title = A száraz tenger
map-strategy-the_dry_sea-description = Négy bázis áll egy homoktenger partján, a legdúsabb fűszer pedig az egyetlen nagy szigetet övezi. A szomszédok előbb a köztük lévő szorosokért küzdenek, aztán a nyílt tengerért, ahol a férgek vadásznak.
map-strategy-the_narrow_bridge-title = A keskeny híd
map-strategy-the_narrow_bridge-description = A sivatagot hasadék szeli ketté, és egyetlen sziklahíd vezet át rajta, egyenesen kaputól kapuig. A dús fűszer a hasadék két végén terem, a hosszú kerülőúton, ahol a férgek járnak.
map-strategy-the_silent_relay-title = A néma átjátszó
map-strategy-the_silent_relay-description = Egyjátékos küldetés. Foglald vissza az átjátszót egy járőrrel, építs mellé bázist, és hallgattasd el a zavaróadót, mielőtt megjön a vihar.
map-strategy-the_silent_relay-briefing =
    Három éjszakája elnémult az átjátszó az Üllő-sziklán. Valahol keleten a Korrath-ház zavaróadója minden jelet elnyom a medencében, jel nélkül pedig nem tudnak leszállni a szállítóink.

    Vezesd a járőrödet északkeletre, és tisztítsd meg a sziklát. Amint miénk az átjátszó, odairányíthatunk egy mozgóbázist. Aztán keresd meg és pusztítsd el a zavaróadót.

    Húsz perc múlva vihar zárja el a medencét.
map-strategy-the_silent_relay-text-1 = Tisztítsd meg az Üllő-sziklát északkeleten
map-strategy-the_silent_relay-text-2 = Az átjátszót megjelöltük a térképeden. Számíts néhány őrre.
map-strategy-the_silent_relay-text-3 = Miénk az átjátszó, a mozgóbázisod földet ért. Telepítsd a sziklán.
map-strategy-the_silent_relay-text-4 = Pusztítsd el a zavaróadót
map-strategy-the_silent_relay-text-5 = Portyázók közelednek a keleti hágón át.
map-strategy-the_silent_relay-text-6 = Ezek voltak az utolsó portyázók. Most a helyőrségük mozgolódik.
map-strategy-the_silent_relay-text-7 = Három perc a viharig.
map-strategy-the_wheel-title = A kerék
map-strategy-the_wheel-description = Nyolc bázis áll a peremen, köztük küllőként húzódnak a hegyek. A hazai fűszer hamar elfogy, a kerékagyat övező sűrű fűszer pedig azé, aki a mellette álló sziklákat tartja.

cause-no-seats = senki sem játszana: a meccshez legalább egy hely kell
cause-no-enemies = az egymás elleni játékhoz két nem szövetséges hely kell
cause-two-players = a meccshez legalább két játékos kell
cause-needs-password = a szobához jelszó kell
cause-wrong-password = a jelszó hibás
cause-full = a szoba megtelt
cause-no-spectators = a meccs már elkezdődött, és a házigazda nem enged be nézőket
cause-no-room = nincs ilyen szoba; lehet, hogy bezárt
cause-no-more-rooms = a szerveren nem nyitható több szoba
cause-kicked = a házigazda eltávolított a szobából
cause-name-taken = erről a gépről egy másik ablak már ezzel a névvel van a szobában; válassz másik nevet
cause-replaced = ugyanezzel a névvel csatlakoztál egy másik ablakból
cause-silence = túl sokáig nem jött válasz
cause-too-slow = a kapcsolat nem bírta a meccs tempóját
cause-closed = a házigazda bezárta a szobát
cause-shutting-down = a szerver leáll; a futó meccseket megőrzi az újraindulásig
cause-crashed = a szoba összeomlott
cause-lost = a kapcsolat megszakadt
cause-port = a port ({ $cause }) foglalt, talán egy másik Barchan használja ezen a gépen; zárd be azt, vagy válassz másik portot
cause-no-machine = nincs { $cause } nevű gép; ellenőrizd a nevet, és azt, hogy ez a gép csatlakozik-e a hálózathoz
cause-busy = { $cause } nem fogad több kapcsolatot
cause-no-discovery = ezen a hálózaton nem lehet játékot keresni vagy hirdetni: { $cause }
cause-bad-list = a szerverlista nem használható: { $cause }
cause-no-answer = { $cause } nem válaszol. Lehet, hogy hibás a cím vagy a port, a házigazda még nem nyitott szobát, vagy egy tűzfal vagy router tiltja az UDP-t azon a porton
cause-key-changed = { $cause } más kulcsot használ, mint az első látogatásodkor. Vagy újratelepítették a szervert, vagy valaki más válaszol helyette. Kérdezd meg a tulajdonosát, és csak akkor töröld a régi kulcsot, ha ő cserélte le
