game-gomoku = GoMoku3D
    .about = Amőba egy kockában. Két vagy három játékosnak.
    .goal = Felváltva tesztek egy-egy követ a kockába. Az nyer, aki először rak ki teljes sort az X, az Y vagy a Z mentén; az átlók nem számítanak. Nézd a kockát szeletenként, hogy eligazodj a belsejében.
setup-gomoku = GoMoku3D
terrain-free = Szabad
    .about = Kő tehető rá.
terrain-blocked = Lezárt
    .about = Nem tehető rá kő, és megszakítja a rajta átmenő sorokat.
group-pieces = Kövek
kind-piece = Kő
    .about = Kezdettől a táblán van.
setting-line = Sor hossza
    .about = Hány kő kell egy sorban a győzelemhez: 5, 7 vagy 9. A kocka éle ennek egy-, két- vagy háromszorosa.
setting-win_in = Lépéskeret
    .about = Ha 0-nál több, a tábla feladvány: az első helynek ennyi lépésből kell nyernie.
figure-moves = Lépések
choice-line = Sor hossza (d1)
    .about = Hány kő kell egy sorban a győzelemhez.
choice-scale = Sorok élenként (d2)
    .about = A kocka éle d1 × d2. Ha ez 3, a laptól lapig érő híd is nyer.
colour-of-cube = Kocka
colour-of-background = Háttér
controls-gomoku =
    Kattintás | Kő lerakása a megjelölt mezőre
    Shift + görgő | Szeletváltás; a síknézet fölött elég a görgő
    Jobb kattintás kövön | Ugrás a szeletéhez
    Húzás | Kocka forgatása
    Görgő | Nagyítás
    Jobb vagy középső húzás | A nagyított kocka mozgatása

gomoku-cube = Kocka
gomoku-axis-x = X
gomoku-axis-y = Y
gomoku-axis-z = Z
gomoku-coordinate = { $axis } { $place }
gomoku-cell = { $x } · { $y } · { $z }
gomoku-zoom = Nagyítás
gomoku-zoom-in = Nagyítás
gomoku-zoom-out = Kicsinyítés
gomoku-reset-view = Alapnézet
gomoku-goal = Rakj ki { $line } követ egy sorba az X, az Y vagy a Z mentén. Az átlók nem számítanak.
gomoku-goal-bridge = Rakj ki { $line } követ egy sorba az X, az Y vagy a Z mentén, vagy köss össze lánccal két szemközti lapot.
gomoku-last-round = Utolsó kör: már csak saját győzelemmel mentheted döntetlenre.
gomoku-hint =
    Kattintás vagy { $place }: lerakás
    Húzás: forgatás · Görgő: nagyítás
    { $previous }, { $next } vagy Shift + görgő: szelet
    Jobb kattintás kövön: a szelete

gomoku-your-move = Te jössz
gomoku-to-move = { $name } jön
gomoku-is-thinking = { $name } gondolkodik…
gomoku-you-win = Nyertél
gomoku-wins = { $name } nyert
gomoku-out-of-moves = Elfogytak a lépések
gomoku-moves-left = Még { $count } lépés
gomoku-not-moved = Még nem lépett
gomoku-threatens = Egy kő híján sor!
gomoku-has-line = Sora van
gomoku-has-bridge = Hídja van
gomoku-surrendered = Feladta

gomoku-slice = Szelet: { $slice }
gomoku-slice-across = Szeletelés { $axis } mentén
gomoku-slice-number = Szelet száma
gomoku-previous-slice = Előző szelet
gomoku-next-slice = Következő szelet
gomoku-flat = Síknézet
gomoku-undo = Visszavon
gomoku-move-now = Lépj most
gomoku-moves = Lépések
gomoku-no-moves = Még nincs. Egy lépésre kattintva a szeletét látod.
gomoku-move = { $number }. lépés: { $cell }
