game-strategy = Children of the Wüstenplanet
setup-strategy = Skirmish
setting-fog = Fog of war
    .about = Ground starts hidden, and enemies show only while in sight.
setting-credits = Credits
setting-unit_cap = Unit cap
setting-holds = Holds its place
    .about = It fires at what is in range, and never goes after it.
setting-indestructible = Indestructible
    .about = Nothing harms or captures it, and it does not keep its owner in the match.
setting-house = House
setting-ending = Ending
    .about = What decides the match. Conquest always does.
setting-winning_score = Winning score
    .about = A point for every ten credits harvested or destroyed.
setting-spice_quota = Spice quota
    .about = The credits' worth of spice that a side must harvest.
setting-minutes = Minutes
    .about = The length of the match, in game time.
ending-conquest = Conquest
    .about = Destroy every enemy building.
ending-score = Score
    .about = The first side to reach the score wins.
ending-quota = Quota
    .about = The first side to harvest the quota wins.
ending-time = Time limit
    .about = The side with the highest score wins when time is up.
house-random = Random
    .about = One of the houses, drawn when the match starts.
house-halcyon = Halcyon
    .about = Outranges its enemies, with marksmen and resonators. Its palace calls nomads out of the sand.
house-korrath = Korrath
    .about = Slow, tough and hits hardest, with flamers, bombards and juggernauts. Its palace fires a missile.
house-vesper = Vesper
    .about = Fast and sly, with raiders, saboteurs, lancers and subverters. Its palace makes enemy vehicles change sides.
figure-harvested = Spice
figure-built = Built
figure-lost = Lost
figure-destroyed = Destroyed
controls-strategy =
    Left click, or drag | Select. Shift adds; a double click takes the kind
    Right click | What the label at the pointer says; else move
    Right drag | Stand along a line
    Shift + order | Queue any order, stance or ability; place several buildings
    A, Q, W, then click | Attack-move; patrol; defend a place or a unit
    S, H, V, D, G | Stop, hold, scatter, deploy, harvest
    E, R | Use an ability
    Z, X, C | Aggressive, defensive, hold fire
    F | The next formation
    Tab | The next page of the command panel
    The letter on a button | Build, train, or leave a garrison
    U, Delete | Upgrade; sell, or self-destruct
    O, then click | Use the palace's power
    Ctrl + A | Select the whole army
    0–9 | Select a group; twice, go to it
    Ctrl, Shift, or both + 0–9 | Make a group; add to it; dissolve it
    F1–F4 | Go to a bookmark. Ctrl or Shift sets it
    Arrows, edges, middle drag | Scroll. A middle drag scrolls the minimap too
    Wheel | Zoom the field or the minimap
    Home, Space, full stop | The base; the last alert; the next idle worker

## Panels

battlefield = Battlefield
minimap = Minimap
no-radar = No radar
watching = You are watching.
neutral = Neutral
credits-count = { $count } credits
storage-of = Spice in storage: { $stored } of { $room }. Silos add room.
power-of = Power { $used } / { $made }
power-hint = Power used and made. A shortage slows training, and stops radar and rocket turrets.
units-of = Units { $count } / { $cap }
advice-deploy = Drive your base crawler onto rock, and deploy it with D.
advice-factory = Put up barracks or a factory to raise an army. More refineries bring more credits.
advice-attack = Click a factory to train units. Drag round your soldiers, press A and click to attack. Destroy every enemy building to win.
advice-refinery = Pick a building below and place it on rock; a worker will put it up. Start with a wind plant, then a refinery.
units-selected = { $count } units
health-of = Health { $health } / { $full }
weapon-figures = Attack { $damage } · range { $range }
armour-and-sight = { $armour } · sight { $sight }
armour-infantry = No armour
armour-light = Light armour
armour-heavy = Heavy armour
armour-building = Building
armour-air = Aircraft
targets-air = aircraft
targets-infantry = infantry
targets-light = light vehicles
targets-heavy = heavy vehicles
targets-building = buildings
cargo-of = Spice { $cargo } / { $capacity }
power-figure = Power { $power }
cost-and-time = { $cost } credits · { $seconds } s
strong-against = Strong against { $things }
weak-against = Weak against { $things }
needs = Needs: { $things }
train-hint = Right click cancels one. With Shift, { $count } at a time.
also-hits = Also hits { $things }
cannot-hit = Cannot hit { $things }
needs-upgrade = an upgrade of this building
needs-power = enough power to charge
unlocks = Unlocks: { $things }
sells-for = Gives back { $credits } credits
has-ability = Ability: { $ability }
recharges-in = Recharges in { $seconds } s
ready-in = Ready in { $time }
level = Level { $level }
rank-rising = Level { $level } · kills worth { $kills }, next level at { $next }
rank-highest = Level { $level } · kills worth { $kills }
garrison-of = Garrison { $count } / { $room }
minimap-zoom = { $times }×
progress-score = Score { $count } / { $goal }
progress-quota = Spice { $count } / { $goal }
progress-time = { $time } left · score { $count }
progress-rival = rival { $count }
page-base = Base
page-defence = Defence
page-orders = Orders
page-building = Commands
page-hint = { $key } turns to the next page.
task-lifted = Being carried
task-idle = On guard
task-unemployed = Waiting for orders
task-deploying = Deploying
task-holding = Holding its place
task-moving = Moving
task-attacking = Attacking
task-fighting = Fighting
task-harvesting = Harvesting
task-unloading = Delivering spice
task-no-spice = Waiting: no spice in reach
task-no-refinery = Looking for a refinery
task-patrolling = Patrolling
task-defending = Defending
task-entering = On its way into a building
task-ferrying = Lifting a harvester
task-working = Building or repairing
state-unfinished = Under construction: { $percent }%
state-waiting = Waiting for credits, or for room under the cap
state-training = Training: { $kind } · { $count } in the queue
state-upgrading = Upgrading: { $percent }%
state-charge = Charged: { $percent }%
state-converted = Has changed sides for another { $seconds } s
state-garrison-hint = Select infantry, and right-click this building
state-rally-hint = Right click sets the rally point
site-unexplored = Explore here first
site-not-rock = Buildings need rock
site-occupied = Something is in the way
action-sell = Sell
    .about = Take this building down.
action-attack = Attack
    .about = Then click: go there and fight on the way. Where walls close every route, shoot through them.
action-stop = Stop
    .about = Drop all orders and guard this place.
action-hold = Hold
    .about = Stay put, and fire at what comes in range.
action-deploy = Deploy
    .about = Unfold into a headquarters. It needs free rock.
action-harvest = Harvest
    .about = Go back to work on the nearest spice.
action-scatter = Scatter
    .about = Spread out, away from shells and worms.
action-patrol = Patrol
    .about = Then click: go there and back, and fight on the way. Shift adds more stops.
action-defend = Defend
    .about = Then click a place to guard, or a friendly unit to escort.
action-upgrade = Upgrade
    .about = Training waits meanwhile.
action-evict = All out
    .about = The whole garrison leaves.
action-evict-one = Send out: { $kind }
stance-aggressive = Aggressive
    .about = Chase enemies for as long as they are in sight.
stance-defensive = Defensive
    .about = Go after enemies a little way, and come back.
stance-hold_fire = Hold fire
    .about = Shoot only when told to.
formation-loose = Loose
    .about = Keep your places, each at your own speed.
formation-line = Line
    .about = A wide front, with the longest ranges behind it.
formation-column = Column
    .about = Narrow and deep, for passes.
formation-wedge = Wedge
    .about = A point in front, and the longest ranges at the back.
formation-box = Box
    .about = A square, with the longest ranges at the back.
formation-hint = For the orders that follow. { $key } picks the next. Or drag out a line with the right button.

## The label at the pointer

click-attack = Attack
click-attack_move = Attack-move
click-harvest = Harvest
click-unload = Unload
click-construct = Construct
click-repair = Repair
click-deploy = Deploy
click-patrol = Patrol to here
click-defend_unit = Defend this unit
click-defend_place = Defend this place
click-garrison = Garrison
click-capture = Capture
click-sabotage = Sabotage
click-rally = Rally point
click-move-in = Move: { $formation }
click-too-sound = To capture it, shoot it down to { $percent }% health

## Answers to the player's actions

order-move = Move
order-build = Build: { $kind }
order-train = Train: { $kind }
order-untrain = Cancel: { $kind }
order-sell = Sell: { $kind }
order-upgrade = Upgrade: { $kind }
order-evict = One out
order-times = { $order } × { $count }
orders-waiting = Orders waiting: { $count }
orders-too-many = No more orders until the match goes on
queue-full = The queue is full
queue-has-none = None of these is in the queue
squad-set = Group { $number }
squad-dissolved = Group { $number } dissolved
bookmark-set = Bookmark { $key } set

## A watcher's figures

standing-harvested = Harvested { $count }
standing-army = Army { $count }, worth { $worth }
standing-fighting = Kills { $destroyed } · lost { $lost }
standing-score = Score { $count }
standing-out = Out

## The announcer

notice-building_ready = Construction complete
notice-unit_ready = Unit ready
notice-low_power = Low power: build a wind plant
notice-no_credits = Not enough credits
notice-storage_full = Storage is full: build a silo
notice-no_spice = A harvester can reach no spice
notice-unit_cap = The unit cap is reached
notice-cannot_build = Cannot build there
notice-base_attacked = Our base is under attack
notice-harvester_attacked = A harvester is under attack
notice-worm = A sandworm is near: get onto rock
notice-upgraded = Upgrade complete
notice-power_ready = The palace is charged
notice-missile = A missile is on its way
notice-captured = Building captured
notice-building_lost = The enemy has captured a building
seat-out = { $player } is out

## Kinds

group-buildings = Buildings
group-infantry = Infantry
group-vehicles = Vehicles
group-aircraft = Aircraft
group-wildlife = Wildlife
terrain-sand = Sand
    .about = Open to all, worms too.
terrain-dunes = Dunes
    .about = Slow to cross. Worms travel under them.
terrain-spice = Spice
    .about = Harvesters turn it into credits.
terrain-thick_spice = Thick spice
    .about = More than twice as rich.
terrain-rock = Rock
    .about = The only ground for building, and safe from worms.
terrain-mountain = Mountain
    .about = Only infantry and aircraft can cross it.
terrain-bloom = Bloom
    .about = Bursts into a spice field, and grows back.
terrain-chasm = Chasm
    .about = Only aircraft can cross it.
kind-worker = Worker
    .about = Constructs and repairs buildings. Several work faster than one.
kind-rifleman = Rifleman
    .about = Cheap, and can climb mountains.
kind-rocketeer = Rocketeer
    .about = Infantry with a rocket that homes in.
kind-scout = Scout
    .about = The fastest thing on the sand, with the longest sight.
kind-buggy = Gun buggy
    .about = A quick raider that fires on the move.
kind-tank = Tank
    .about = The backbone of an army.
kind-heavy_tank = Heavy tank
    .about = Slow and very tough, with shells that splash.
kind-launcher = Rocket launcher
    .about = Fragile artillery that outranges every turret.
kind-harvester = Harvester
    .about = Digs spice and brings it to a refinery, by itself.
kind-base_crawler = Base crawler
    .about = Deploys into a headquarters.
kind-sandworm = Sandworm
    .about = Swallows whatever it hears on the sand.
kind-headquarters = Headquarters
    .about = Trains workers.
kind-power_plant = Wind plant
    .about = Makes the power that other buildings use.
kind-refinery = Refinery
    .about = Turns spice into credits, and comes with a harvester. Put it near spice.
kind-silo = Silo
    .about = Stores spice that you have not yet spent.
kind-barracks = Barracks
    .about = Trains riflemen and rocketeers, and engineers once upgraded.
kind-light_factory = Light factory
    .about = Builds fast, light vehicles.
kind-heavy_factory = Heavy factory
    .about = Builds tanks, artillery, harvesters and base crawlers.
kind-radar = Radar
    .about = Sees far, shows enemy units on the minimap, and unlocks rockets.
kind-repair_yard = Repair yard
    .about = Mends vehicles that stand beside it.
kind-laboratory = Laboratory
    .about = Unlocks your house's best vehicle, the reactor and the palace.
kind-wall = Wall
    .about = Blocks the way. Drag to lay a line.
kind-gun_turret = Gun turret
    .about = Guards the base, even with no power.
kind-rocket_turret = Rocket turret
    .about = Reaches far, but only while there is power.
kind-engineer = Engineer
    .about = Captures a badly damaged enemy building, and is used up.
kind-medic = Medic
    .about = Heals the infantry round it.
kind-flak_truck = Flak truck
    .about = Shoots down aircraft, and little else.
kind-carrier = Carrier
    .about = Lifts your harvesters over their long trips, by itself.
kind-gunship = Gunship
    .about = Flies over anything, and many weapons cannot reach it.
kind-marksman = Marksman
    .about = Picks off infantry from far away.
kind-nomad = Nomad
    .about = A hardy desert fighter whom worms cannot hear.
kind-resonator = Resonator
    .about = Its wave of sound harms every enemy along its way.
kind-flamer = Flamer
    .about = Burns infantry and buildings at close range.
kind-bombard = Bombard
    .about = Slow artillery with the longest range of all.
kind-juggernaut = Juggernaut
    .about = A crawling fortress that can blow itself up.
kind-raider = Raider
    .about = Outruns everything on the ground, and hunts stragglers.
kind-saboteur = Saboteur
    .about = Blows up an enemy building from inside, and is used up.
kind-lancer = Lancer
    .about = A quick tank hunter with long-range missiles.
kind-subverter = Subverter
    .about = Its gas makes an armed vehicle fight for you for a while.
kind-armoury = Armoury
    .about = Trains medics and your house's own infantry.
kind-airfield = Airfield
    .about = Builds carriers, and gunships once upgraded.
kind-starport = Starport
    .about = Delivers vehicles much faster than a factory, at a higher price.
kind-palace = Palace
    .about = Charges your house's power, which reaches any explored place.
kind-reactor = Reactor
    .about = Makes the power of several wind plants.
kind-bunker = Bunker
    .about = Shelters infantry, who fire out of it.
kind-watchtower = Watchtower
    .about = Sees very far, and needs no power.
kind-flak_turret = Flak turret
    .about = Guards the base against aircraft.

## Abilities and palace powers

ability-overheat = Overheat
    .about = Fire much faster for a few seconds.
ability-crescendo = Crescendo
    .about = Send out waves much faster for a few seconds.
ability-meltdown = Meltdown
    .about = Blow up, and take the enemies nearby along.
ability-sprint = Sprint
    .about = Move much faster for a few seconds.
power-call_of_the_sands = Call of the Sands
    .about = A band of nomads rises at any explored place.
power-sunfall = Sunfall
    .about = A missile lays waste to any explored place.
power-false_dawn = False Dawn
    .about = A cloud of gas makes the armed vehicles under it fight for you for a while.
