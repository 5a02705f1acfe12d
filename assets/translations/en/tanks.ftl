game-tanks = Tank War
    .about = Destroy every enemy tank and keep your base standing: ten levels alone or together, and arenas for versus.
    .goal = Destroy every enemy tank before one reaches your base, the gold star, which falls to one hit. Shells break brick, stop at metal, fly over rivers and cancel each other. Grass hides whatever is in it. Drive over a badge to pick it up. A player who is alone at the keyboard has both sets of keys.
setup-tanks = Tank War
finale-tanks = The last column is scrap, and your star still shines. The war is won.
figure-kills = Kills
figure-health = Health
control-tank_fire = Player { $number }: fire
option-explosions = Explosions in Tank War
    .about = Fireballs, and the jolt that they give the field.
option-plain_shapes = Plain shapes in Tank War
    .about = Flat colours in place of pictures.

## Match options

preset-standard = Standard
preset-training = Training
preset-bare_steel = Bare steel
preset-heavy_metal = Heavy metal
preset-siege = Siege
setting-mode = Mode
    .about = In co-op all seats fight the enemies. In versus they fight each other, and each needs a start.
mode-co_op = Co-op
mode-versus = Versus
setting-enemy_level = Enemies
enemy_level-easy = Easy
    .about = They wander, and fire now and then.
enemy_level-hard = Hard
    .about = They line up with you, and fire often.
enemy_level-cunning = Cunning
    .about = They find routes, shoot through brick and go for the base.
setting-enemies_in_all = Enemies in all
setting-enemies_at_once = Enemies at once
    .about = Every spawn gets an enemy at the start. More arrive only while fewer than this are alive.
setting-lives = Lives
setting-enemy_11 = Type 11: scout
setting-enemy_12 = Type 12: half-track
setting-enemy_13 = Type 13: wedge
setting-enemy_21 = Type 21: long gun
setting-enemy_22 = Type 22: twin gun
setting-enemy_23 = Type 23: dozer
setting-pickup_speed = Speed pick-up
setting-pickup_freeze = Freeze pick-up
setting-pickup_reload = Reload pick-up
setting-pickup_health = Health pick-up
setting-pickup_bomb = Bomb pick-up
setting-pickup_shield = Shield pick-up
setting-tank_rapid = Rapid-fire tank on offer
setting-tank_fast = Fast tank on offer
setting-tank_heavy = Heavy tank on offer
setting-high_scores = High scores
setting-tank = Tank
tank-rapid = Rapid-fire
    .about = Middling speed and armour, and the quickest gun.
tank-fast = Fast
    .about = Twice as fast as the heavy tank, with half of its armour.
tank-heavy = Heavy
    .about = Slow, and the hardest to destroy.

## Maps

terrain-ground = Ground
terrain-brick = Brick
    .about = Blocks tanks. A shell breaks a piece of two by two cells.
terrain-metal = Metal
    .about = Blocks tanks and shells.
terrain-river = River
    .about = Blocks tanks. Shells fly over it.
terrain-grass = Grass
    .about = Hides tanks and shells.
kind-spawn = Spawn
    .about = Where enemies arrive. Heavy ones need one more cell to the east and south.
kind-base = Base
    .about = Falls to one hit. In co-op it is everyone's, and in versus its seat's.
clipboard = Clipboard
command-copy-map-string = Copy as a map string
map-string-copied = The map string is on the clipboard.
map-string-copied-but = Copied, but { $loss }.
cannot-paste-map-string = Cannot paste this map string

## The panel

tanks-field = Field
tanks-enemies-left = Enemies left
tanks-base = Base
tanks-base-standing = Standing
tanks-base-exposed = In the open!
tanks-base-fallen = Fallen
tanks-returning = Returning…
tanks-out = Out
tanks-keys = { $drive } to drive, [ { $fire } ] to fire
tanks-seconds = { $seconds } s
tanks-pause-hint = { $key } pauses
prize-speed = Speed
prize-freeze = Freeze
prize-reload = Quick reload
prize-health = Repair
prize-bomb = Bomb
prize-shield = Shield

## Over the field

tanks-points = +{ $points }
tanks-get-ready = Get ready
tanks-go = Go!
tanks-base-lost = The base has fallen
tanks-crew-lost = Knocked out
tanks-cleared = Field cleared!
