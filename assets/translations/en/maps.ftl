## Random maps

random-map = Random map
random-map-detail = New each time, and fair to every seat
random-seats = Seats
random-size = Size
random-seed = Seed
    .about = The same seed and settings always give the same map.
random-another = Another
random-use = Use this map

generator-rock = Rock
    .about = How much of the map can be built on, besides the bases.
    .unit = %
generator-mountains = Mountains
    .about = They stop vehicles. There is always a way round to every seat.
    .unit = %
generator-dunes = Dunes
    .about = They slow everything but worms.
    .unit = %
generator-spice = Spice
    .about = Shared evenly between the seats. Each base always has a field.
    .unit = %
generator-worms = Worms
    .about = For each seat.

## The editor's analysis

editor-page-analysis = Analysis
analysis-none = This game has no overlays or measures of fairness. Its checks are listed below.
analysis-overlay = Overlay
analysis-fairness = Fairness
analysis-no-seats = Add seats to compare them.
analysis-spread = Spread
    .about = By how much the largest figure passes the smallest. Up to 10% is fair.
analysis-percent = { $percent }%
analysis-uneven = uneven
analysis-nothing = none
analysis-go-to = Go to the start of seat { $number }

overlay-off = Off
overlay-passable = Passable
overlay-buildable = Buildable
shade-vehicles = Vehicles and infantry
shade-infantry = Infantry only
shade-aircraft = Closed to ground units
shade-buildings = Room for buildings
shade-turrets = Room for walls and turrets only
shade-taken = Built on

measure-to_spice = Spice
    .about = The drive from the start to the nearest spice, in cells.
measure-to_enemy = Enemy
    .about = The drive from the start to the nearest enemy's, in cells.
measure-building_room = Room
    .about = The free cells to build on within a walk of 16 from the start.
measure-own_spice = Wealth
    .about = The credits' worth of spice that is nearer to this seat than to any other.
analysis-hint = Point at a heading to see what it measures.

## Tiled

command-export = Export for Tiled…
export-heading = Export for Tiled
export = Export
export-hint = The picture of its tiles is written beside it. Importing it gives this map back.
cannot-export = Cannot export
exported = Exported { $file }, with { $picture }

tiled-heading = Import from Tiled
tiled-question = These have no match in the game. Choose what each becomes.
tiled-all-matched = Everything in the map has a match in this game.
tiled-cells = { $count ->
    [one] 1 cell
   *[other] { $count } cells
}
tiled-objects = { $count ->
    [one] 1 object
   *[other] { $count } objects
}
tiled-target = What { $label } becomes
tiled-plain-ground = Plain ground
tiled-keep = Keep as unknown
tiled-leave-out = Leave out
