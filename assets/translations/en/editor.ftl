barchan-editor = Barchan Editor
welcome-hint = Or drop a map or a project onto this window.
untitled = Untitled
name-unsaved = { $name } (unsaved)
recent-files = Recent files
close-tab = Close { $name }
drop-hint = Drop to open

## Commands

menu-file = File
menu-edit = Edit
menu-view = View
menu-tools = Tools
menu-design = Design
command-new = New map…
command-open = Open…
command-import = Import…
command-save = Save
command-save-as = Save as…
command-undo = Undo
command-redo = Redo
command-close = Close the map
command-cut = Cut
command-copy = Copy
command-paste = Paste
command-delete = Delete
command-select-all = Select all
command-select-alike = Select all alike
command-select-nothing = Select nothing
command-flip-x = Flip left and right
command-flip-y = Flip top and bottom
command-turn = Turn clockwise
command-turn-back = Turn anticlockwise
command-wider = Wider brush
command-narrower = Narrower brush
command-resize = Resize…
command-crop = Crop to selection…
command-repeat = Make the selection symmetrical
command-fit = Show the whole map
command-zoom-in = Zoom in
command-zoom-out = Zoom out
command-grid = Show the grid
command-minimap = Show the minimap
command-next-slice = Next slice
command-previous-slice = Previous slice
command-show-page = { $page } panel
command-next-tab = Next map
command-previous-tab = Previous map
command-find = Find a command…
command-play = Play
undo-step = Undo: { $step }
redo-step = Redo: { $step }
step-paint = paint { $terrain }
step-fill = fill with { $terrain }
step-place = place { $kind }
step-erase = erase
step-move = move
step-turn = turn
step-object = change objects
step-stamp = stamp
step-repeat = make symmetrical
step-cut = cut
step-resize = resize
step-reload = load from disk
step-recover = recover unsaved work
step-seat = change a seat
step-add-seat = add a seat
step-remove-seat = remove a seat
step-properties = change the map's properties

## Dialogs

cancel = Cancel
create = Create
open = Open
import = Import
replace = Replace
remove = Remove
discard = Don't save
new-map = New map
game = Game
start-from = Start from
blank-map = A blank map
width = Width
height = Height
path = Path
maps = Maps
folder-above = The folder above
system-dialog = System dialog…
open-heading = Open a map
import-heading = Import a map
save-heading = Save the map
open-hint = Pick a map, or type its path.
import-hint = Tiled (.tmx), Dune Legacy (.ini) and Moving AI (.map) maps. The file itself is never changed.
save-hint = The game lists the maps in your maps folder.
file-exists = A file of this name is there already.
no-system-dialog = This system has no file dialog. Use the list, or type the path.
comments-dropped = this file has comments, which saving does not keep; the description is a place for them
changed-heading = The file has changed
changed-question = Something else has changed { $file } since you opened it. Replacing it loses those changes.
cannot-save = Cannot save the map
unsaved-heading = Unsaved changes
unsaved-question = Save the changes to { $name }?
commands-heading = Commands
commands-hint = Type a command's name
commands-none = No command matches.
resize-heading = Resize the map
resize = Resize
slices = Slices
anchor = Anchor
anchor-at = { $place ->
    [0] Top left
    [1] Top
    [2] Top right
    [3] Left
   *[4] Middle
    [5] Right
    [6] Bottom left
    [7] Bottom
    [8] Bottom right
}
resize-keeps-all = Nothing is cut off.
resize-cuts-cells = Cells cut off: { $count }
resize-cuts-objects = Objects cut off: { $objects }
resize-cuts-regions = Regions cut off: { $regions }

## Keeping work safe

recover-heading = Recover unsaved work
recover-question = The editor stopped before this work was saved.
recover-entry = { $name }, as of { $date }
recover-hint = Cancel keeps it for the next start.
recover = Recover
recover-discard = Delete for good
recovery-failed = A crash would lose your unsaved work, since no recovery file can be written. { $cause }
changed-on-disk = Something else has changed this map's file.
lost-on-disk = This map's file no longer loads: { $cause }
reload = Load from disk
    .about = Undo brings your version back.
keep-mine = Keep mine
reloaded = Loaded the map again, since its file changed. Undo brings the earlier one back.

## The map workspace

map-canvas = Map
tool-select = Select objects
    .about = Click an object or drag round several; Shift adds. Drag to move them, Z to turn them.
tool-place = Place objects
    .about = Click to place, or drag out a wall. Z turns it; a right click picks up an object.
tool-brush = Brush and stamp
    .about = Drag to paint; Shift draws a line. [ and ] change the width. A right click picks up terrain, a right drag a stamp.
tool-fill = Fill
    .about = Click to fill a stretch of one terrain. A right click picks up terrain.
tool-shape = Shapes
    .about = Drag out a shape of the chosen terrain or wall. Shift makes it a square, a circle or a straight line.
tool-scatter = Scatter
    .about = Drag to sprinkle the chosen terrain or object. [ and ] change the width.
tool-erase = Erase
    .about = Drag to remove objects, or to turn terrain back into plain ground. [ and ] change the width.
tool-marquee = Select a rectangle
    .about = Drag to select cells; Shift adds and Ctrl takes away. Painting keeps to the selection until Escape.
tool-wand = Wand
    .about = Click to select a stretch of one terrain; Shift adds and Ctrl takes away. Painting keeps to it until Escape.
stamp-hint = Click to lay the stamp; Shift lays a line of them. X and Y flip it, Z turns it, Escape puts it away.
stamp-changes-owner = Give to the chosen seat
stamp-drop = Put away
tip-round = Round brush
tip-square = Square brush
shape-rectangle = Rectangle
shape-ellipse = Ellipse
shape-line = Line
shape-hollow = Outline
density = Density
erase-objects = Objects
erase-terrain = Terrain
erase-both = Both
symmetry = Symmetry
    .about = Every edit is repeated in each part of the map, for the seat that starts there.
symmetry-off = No symmetry
symmetry-left-right = Mirror left and right
symmetry-top-bottom = Mirror top and bottom
symmetry-both-mirrors = Mirror both ways
symmetry-half-turn = Two-fold rotation
symmetry-quarter-turns = Four-fold rotation
symmetry-needs-square = This needs a square map.
no-room = An object was left out, since it has no room there.
outside-selection = Painting keeps to the selected cells. Escape selects nothing.
paste-no-map = The clipboard holds no piece of a map.
paste-other-game = That is a piece of a { $game } map.
cells-selected = Selected { $size }
objects-selected = { $count } objects
tally = { $count ->
    [one] { $kind }
   *[other] { $count } × { $kind }
}
mixed = Same { $field } for all
    .about = These objects differ here. Click to give them all the value shown.
editor-page-inspector = Inspector
editor-page-layers = Layers
editor-page-stamps = Stamps
editor-page-history = History
history-start = Start
layer-hide = Hide { $layer }
layer-show = Show { $layer }
layer-lock = Lock { $layer }
layer-unlock = Unlock { $layer }
layer-closed = The layer { $layer } is locked or hidden.
layers-hint = Tools leave a hidden or locked layer alone, and do not copy it. It is still saved and played.
stamp-name = Stamp's name
stamp-save = Save stamp
stamp-take = Put this stamp on the brush
stamp-facts = { $size } · { $count ->
    [one] 1 object
   *[other] { $count } objects
}
stamp-delete = Delete { $name }
stamp-delete-for-good = Delete for good
stamps-hint = Select cells or objects, such as a whole base, to keep them as a stamp for any map.
stamps-name-hint = Give it a name to keep it for any map.
add-seat = Add a seat
    .about = Click where the new seat starts.
remove-seat = Remove seat { $number }
    .about = Remove this seat and all that it owns.
brush-width = Brush width
slice = Slice
    .about = Page Up and Page Down step through the slices. Objects in the next ones show faintly.
terrain = Terrain
new-owner = New objects go to
seat-number = Seat { $number }
choose-seat = Choose seat { $number }
    .about = New objects go to the chosen seat, and F5 plays as it.
seats = Seats
owner = Owner
health = Health
facing = Facing
map-heading = Map · { $size }
about-title = Title
about-author = Author
about-licence = Licence
about-description = Description
zoom-percent = Zoom { $percent }%
problems = Problems: { $count }
no-problems = None found.
notes = Notes: { $count }
dismiss = Dismiss
