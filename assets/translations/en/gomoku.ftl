game-gomoku = GoMoku3D
    .about = Five in a row, in a cube. For two or three players.
    .goal = Take turns to put a piece in the cube. The first to make a full row along X, Y or Z wins; diagonals do not count. Look at one slice at a time to find your way inside.
setup-gomoku = GoMoku3D
terrain-free = Free
    .about = Takes a piece.
terrain-blocked = Blocked
    .about = Takes no piece, and breaks any row through it.
group-pieces = Pieces
kind-piece = Piece
    .about = Stands on the board from the start.
setting-line = Pieces in a row
    .about = How many pieces in a row win: 5, 7 or 9. The cube's side is one, two or three times this.
setting-win_in = Win in
    .about = Above 0 the board is a puzzle, which the first seat must win in this many moves.
figure-moves = Moves
choice-line = Pieces in a row (d1)
    .about = How many pieces in a row win.
choice-scale = Rows to a side (d2)
    .about = The cube's side is d1 × d2. At 3, a bridge from face to face wins too.
colour-of-cube = Cube
colour-of-background = Background
controls-gomoku =
    Click | Put a piece in the marked cell
    Shift + wheel | Change slice; over the flat slice, the wheel alone
    Right click on a piece | Go to its slice
    Drag | Turn the cube
    Wheel | Zoom
    Right or middle drag | Move the cube, when zoomed in

## The cube

gomoku-cube = Cube
gomoku-axis-x = X
gomoku-axis-y = Y
gomoku-axis-z = Z
gomoku-coordinate = { $axis } { $place }
gomoku-cell = { $x } · { $y } · { $z }
gomoku-zoom = Zoom
gomoku-zoom-in = Zoom in
gomoku-zoom-out = Zoom out
gomoku-reset-view = Reset view
gomoku-goal = Get { $line } in a row along X, Y or Z. Diagonals do not count.
gomoku-goal-bridge = Get { $line } in a row along X, Y or Z, or join two opposite faces with a chain.
gomoku-last-round = Last round: only a win of your own can still force a draw.
gomoku-hint =
    Click or { $place }: place
    Drag: turn · Wheel: zoom
    { $previous }, { $next } or Shift + wheel: slice
    Right click a piece: its slice

## The players

gomoku-your-move = Your move
gomoku-to-move = { $name } to move
gomoku-is-thinking = { $name } is thinking…
gomoku-you-win = You win
gomoku-wins = { $name } wins
gomoku-out-of-moves = Out of moves
gomoku-moves-left = { $count ->
        [one] 1 move left
       *[other] { $count } moves left
    }
gomoku-not-moved = No move yet
gomoku-threatens = One short of a line!
gomoku-has-line = Has a line
gomoku-has-bridge = Has a bridge
gomoku-surrendered = Surrendered

## The side panel

gomoku-slice = Slice { $slice }
gomoku-slice-across = Slice across { $axis }
gomoku-slice-number = Slice number
gomoku-previous-slice = Previous slice
gomoku-next-slice = Next slice
gomoku-flat = Flat slice
gomoku-undo = Undo
gomoku-move-now = Move now
gomoku-moves = Moves
gomoku-no-moves = None yet. A click on a move shows its slice.
gomoku-move = Move { $number }: { $cell }
