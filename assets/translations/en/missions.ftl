## In a match

mission-shape = Mission · { $size }
briefing = Briefing
briefing-begin = Begin
objectives = Objectives
objective-done = { $text } (done)
objective-failed = { $text } (failed)
not-allowed = Not allowed on this map
sold-out = Sold out
in-stock = { $count } in stock

## While the editor plays a map

triggers = Triggers
trial-pause = Pause
trial-run = Run
trial-step = Step
trial-step-about = Pauses, and runs one tick.
trial-bots = Bots in every seat
trial-tick = Tick { $tick }
trial-fired = Fired
trial-fired-at = { $count ->
        [one] at { $time }
       *[other] { $count }×, last at { $time }
    }
trial-not-fired = Not fired
trial-waiting = waiting
trial-off = off
trial-counters = Counters

## The editor's mission page

editor-page-mission = Mission
tool-region = Mark regions
    .about = Drag to mark out a region for triggers; Shift starts one inside another. Drag one to move it, or its edge to resize it.
regions = Regions
supply = Supply
mission-name = Name

step-rename = Rename
step-add-trigger = Add trigger
step-remove-trigger = Remove trigger
step-trigger = Change trigger
step-add-region = Add region
step-remove-region = Remove region
step-region = Change region
step-briefing = Change briefing
step-supply = Change supply

object-name = Object's name
object-name-hint = for triggers
object-names-differ = several

# What new things are called, before their number.
fresh-region = region
fresh-trigger = trigger
fresh-counter = counter
fresh-objective = objective
fresh-object = group

region-draw = Draw regions
regions-hint = A region is a named place: where units arrive, go or are noticed. Press T and drag on the map.
region-name = Region's name
region-corner = Corner
region-size = Size
region-x = Region's column
region-y = Region's row
region-width = Region's width
region-height = Region's height
region-show = Show
region-remove = Remove region

triggers-hint = A trigger does something when a condition is true: it shows a message, brings units, ends the match. Triggers are tried from the top, four times a second.
trigger-add = Add
    .name = Add trigger
trigger-copy = Copy
    .name = Copy trigger
trigger-remove = Remove trigger
trigger-heading = Trigger
trigger-close = Close trigger
trigger-name = Trigger's name
trigger-when = When
trigger-then = Then
starts-off = Off until switched on
repeat-once = Once
repeat-each-time = Each time it turns true
repeat-while-true = As long as it is true
move-up = Move up
move-down = Move down
add-condition = Add a condition
remove-condition = Remove condition
undeny = Drop the “not”
add-action = Add an action…
remove-action = Remove action

condition-time = The match has run for…
condition-waited = This trigger has waited…
condition-enters = Something is in a region
condition-destroyed = Something is destroyed
condition-owns = Objects are owned
condition-credits = A seat has credits
condition-earned = A seat has harvested
condition-counter = A counter stands at…
condition-and = All of these (and)
condition-or = Any of these (or)
condition-not = The opposite of (not)

deed-message = Show a message
deed-objective = Add an objective
deed-objective-done = Objective done
deed-objective-failed = Objective failed
deed-reinforce = Reinforce
deed-order = Order units
deed-reveal = Reveal a region
deed-change-owner = Change owner
deed-counter = Change a counter
deed-credits = Change credits
deed-alliance = Change alliance
deed-bot = Direct a bot
deed-switch-on = Switch trigger on
deed-switch-off = Switch trigger off
deed-music = Play music
deed-camera = Move the camera
deed-win = Win
deed-lose = Lose

errand-move = Move to
errand-attack = Fight their way to
errand-patrol = Patrol to
errand-hunt = Hunt the nearest enemy
errand-hold = Hold their place
errand-stop = Stop
behaviour-normal = As usual
behaviour-sleep = Not at all
behaviour-build = Builds only
behaviour-defend = Builds and defends
behaviour-attack = Attacks with all

field-repeat = Fires
field-condition = Condition
field-seconds = Seconds
field-text = Text
field-comparison = Comparison
field-change = Change
field-amount = Amount
field-count = Count
field-value = Value
field-seat = Seat
field-for = For
field-give-to = Give to
field-joins = Joins
field-owned-by = Owner
field-within = Within
field-errand = Order
field-behaviour = Plays
field-rename = Rename
field-region = Region
field-object = Named
field-counter = Counter
field-trigger = Trigger
field-objective = Objective
field-kind = Kind
field-playlist = Playlist
rename-object = Group's name
rename-counter = Counter's name
rename-objective = Objective's name
none-yet-region = None yet: press T and drag on the map.
none-yet-object = None yet: select an object and name it in the inspector.
none-yet-counter = None yet: add the action “Change a counter”.
none-yet-objective = None yet: add the action “Add an objective”.
none-yet-playlist = The game has no music.
group-units = All units
choose = Choose…
new-name = New
at-least = at least
at-most = at most
exactly = exactly
change-set = Set to
change-add = Add
anyone = Anyone
everyone = Everyone
any-kind = Any kind
any-name = Any name, or none
anywhere = Anywhere
no-name = No name
stands-alone = Nobody

briefing-text = Text of the briefing
briefing-hint = What the player reads before the mission
ends-by-triggers = Only triggers end the match
    .about = Turns conquest and the other endings off. A seat that has lost its base plays on.
played-by-people = Played by people
is-mission = This map is a mission: players cannot change its seats, teams or settings.
is-skirmish = This map is a skirmish. A briefing, an objective, or a trigger that wins or loses makes it a mission.

supply-needs-seat = Add a seat first, in the inspector.
supply-seat = Seat to supply
supply-to-all = Copy to all
    .about = Gives every seat this seat's technology and stock.
limit-technology = Limit technology
    .about = The seat can build and train only what is ticked.
technology-group = { $group }: { $count } of { $all }
allow-all = All
allow-none = None
limit-stock = Stock the starport
    .about = The seat's starports sell only these, whatever its technology, until they run out.
stock-add = Add to the stock…
stock-of = Stock of { $kind }
stock-remove = Remove { $kind } from the stock
