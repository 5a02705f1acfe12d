barchan = Barchan
title-small = CHILDREN OF THE
title-large = WÜSTENPLANET
version = Barchan { $version }
skirmish = Skirmish
more-games = More games
quit = Quit
ok = OK
back = Back
start = Start
reset = Reset
loading = Loading…
cannot-open = Cannot open the map
cannot-play = Cannot play this map
key-hint = Key: { $key }

## Set-up

search-maps = Search maps
no-map-found = No map matches.
map-shape = { $seats ->
        [one] 1 seat
       *[other] { $seats } seats
    } · { $size }
map-damaged = Cannot be loaded
map-yours = Your map
seat-heading = No.
name-heading = Name
name-hint = Optional
team-heading = Team
colour-heading = Colour
of-seat = { $thing } of seat { $number }
no-team = No team
team = Team { $number }
colour = Colour { $number }
person = Person
colour-option = { $thing } colour
red = Red
green = Green
blue = Blue
nobody = Nobody
bot-idle = Idle bot
bot-easy = Easy bot
bot-normal = Normal bot
bot-hard = Hard bot
preferences-heading = Your preferences
preferences-set-aside =
    Your last set-up and colours could not be read, so the usual ones are back.

    { $problem }

    The file is kept as { $file }.
preferences-not-saved =
    Your set-up and colours cannot be saved, and last only until you quit.

    { $problem }

## In a match

menu = Menu
paused = Paused
paused-hint = Paused · P to go on
resume = Resume
slower = Slower
faster = Faster
speed-percent = Speed { $percent }%
controls = Controls
restart = Restart
surrender = Surrender
leave-match = Leave match
back-to-editor = Back to editor
are-you-sure = Are you sure?
match-will-be-lost = This match will be lost.
room-closed = The match has stopped because of a fault in Barchan. The cause is on standard error.
diverged = The match has stopped because of a fault in Barchan: the two simulations differ at tick { $tick }.
controls-common =
    P | Pause
    + and − | Game speed
    Escape | Cancel, or open the menu

## The result

verdict-victory = Victory
verdict-defeat = Defeat
verdict-draw = Draw
verdict-over = Match over
result-subtitle = { $map } · { $time }
you = You
player-number = Player { $number }
seat-and-player = { $player } { $number }
winner = WINNER
shares-draw = DRAW
view-field = View the field
keep-watching = Keep watching
play-again = Play again
figure-player = Player
figure-score = Score
graph-of = Graph: { $figure }
graph-reading = { $player }: { $value }

## High scores

high-scores = High scores
your-name = Your name
anonymous = Anonymous
score-placed = { $place ->
        [1] A new record!
       *[other] You take place { $place }.
    }
score-saved = Your name is saved as you type.
score-too-low = This score does not reach the table.
score-slowed = A match that ran below 100% speed earns no high score.
scores-unreadable = The high scores cannot be read. Their file is left as it is, and no score is saved until it is mended or removed.
score-not-saved = This score could not be saved. The file of high scores is left as it is.

## Projects

projects = Projects
    .about = A project brings its own maps, units, pictures and sounds. The one that you choose is used until you choose another.
project-none = Barchan as it comes
project-maps =
    { $count ->
        [one] 1 map
       *[other] { $count } maps
    }
project-path = Bundle or folder
    .about = Give the path of a .barchan file or of a project's folder, or drop one on the window.
project-install = Add
project-installing = Installing…
version-with-project = { $version } · Project: { $project }
