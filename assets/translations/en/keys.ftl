## The names of keys. A key that is not here goes by its letter or sign.

key-none = no key
key-arrows = Arrows
key-ctrl = Ctrl
key-alt = Alt
key-up = Up
key-right = Right
key-down = Down
key-left = Left
key-escape = Escape
key-enter = Enter
key-space = Space
key-tab = Tab
key-backspace = Backspace
key-insert = Insert
key-delete = Delete
key-home = Home
key-end = End
key-pageup = Page Up
key-pagedown = Page Down
pad-button = Pad { $pad } { $button }
pad-up = up
pad-right = right
pad-down = down
pad-left = left
pad-south = A
pad-east = B
pad-west = X
pad-north = Y

## All games

control-escape = Cancel, or open the menu
control-pause = Pause
control-faster = Faster
control-slower = Slower
control-chat = Chat; with Shift, to your team
control-mark = Mark a place for your allies
control-skip_back = Replay: ten seconds back
control-skip_on = Replay: ten seconds on
control-up = Player { $number }: up
control-right = Player { $number }: right
control-down = Player { $number }: down
control-left = Player { $number }: left

## Children of the Wüstenplanet

control-scroll_up = Scroll up
control-scroll_right = Scroll right
control-scroll_down = Scroll down
control-scroll_left = Scroll left
control-go_home = Go to the base
control-go_to_alert = Go to the last alert
control-next_idle = Next idle worker
control-select_army = Select the whole army
control-next_page = Next page of the panel
control-power = Use the palace's power
control-attack = Attack-move
control-stop = Stop
control-hold = Hold position
control-scatter = Scatter
control-patrol = Patrol
control-defend = Defend a place or a unit
control-deploy = Deploy
control-harvest = Harvest
control-aggressive = Stance: aggressive
control-defensive = Stance: defensive
control-hold_fire = Stance: hold fire
control-next_formation = Next formation
control-ability = Ability { $number }
    .all = Use an ability
control-self_destruct = Self-destruct
control-upgrade = Upgrade a building
control-sell = Sell a building
control-button = Panel button { $number }
    .all = The panel's buttons, row by row: build, train, or leave a garrison
control-group = Group { $number }
    .all = Select a group; twice, go to it. Ctrl makes it, Shift adds to it, and both dissolve it
control-bookmark = Bookmark { $number }
    .all = Go to a bookmark. Ctrl or Shift sets it

## GoMoku3D

control-place = Put a piece in the marked cell
control-undo = Undo
control-move_now = Make a thinking bot move now
control-cursor_up = Move the mark up
control-cursor_right = Move the mark right
control-cursor_down = Move the mark down
control-cursor_left = Move the mark left
control-previous_slice = Previous slice
control-next_slice = Next slice
control-axis_x = Slice across X
control-axis_y = Slice across Y
control-axis_z = Slice across Z
control-turn_up = Turn the cube up
control-turn_right = Turn the cube right
control-turn_down = Turn the cube down
control-turn_left = Turn the cube left
control-last_move = Go to the last move
control-earlier_move = Go to an earlier move
control-later_move = Go to a later move
control-zoom_in = Zoom in
control-zoom_out = Zoom out
control-reset_view = Reset the view
