game-snake = Snake
    .about = Eat, grow and keep clear of your own tail: ten levels alone, or up to eight snakes at once.
    .goal = Steer to the food and keep clear of walls and snakes, your own tail too. Each meal makes you longer. Two quick turns are both kept, and a player who is alone at the keyboard has both sets of keys.
setup-snake = Snake
figure-lives = Lives
figure-level = Level
figure-length = Length
figure-speed = Speed
figure-obstacles = Obstacles

## Maps

terrain-floor = Floor
    .about = Where snakes move and targets appear.
terrain-wall = Wall
    .about = Costs a life.
group-markers = Markers
kind-start = Start
    .about = Where a seat's head starts, and the way that it faces.

## The panel

snake-field = Field
snake-count-of = { $count } / { $goal }
snake-speed = { $cells } cells/s
snake-border = Border
snake-closes-in = closes in { $time }
snake-closing = closing
snake-hint = { $people ->
        [one] { $keys } turn · { $pause } pauses
       *[other] { $pause } pauses
    }

## Over the field

snake-tag = { $name } · { $keys }
snake-points = +{ $points }
snake-level = Level { $level }
snake-go = Go!
snake-crashed = Crash!
snake-lives-left = { $lives ->
        [one] Last life
       *[other] { $lives } lives left
    }
snake-cleared = Level { $level } cleared
snake-next-level = Get ready for level { $level }
snake-border-warning = The border is closing in!
snake-game-over = Game over
snake-victory = Victory!
snake-all-cleared = Every level is cleared
snake-winners = { $count ->
        [one] Winner: { $names }
       *[other] Winners: { $names }
    }
