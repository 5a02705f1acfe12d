# Texts that come in English from a map or from the model. One that reads exactly as a message here is shown as
# that message's translation. A message may hold one variable, `$cause`.

## The maps of gomoku

map-gomoku-cube_05-title = Cube of 5
map-gomoku-cube_05-description = An empty board. Win with 5 in a row.
map-gomoku-cube_07-title = Cube of 7
map-gomoku-cube_07-description = An empty board. Win with 7 in a row.
map-gomoku-cube_09-title = Cube of 9
map-gomoku-cube_09-description = An empty board. Win with 9 in a row.
map-gomoku-cube_10-title = Cube of 10
map-gomoku-cube_14-title = Cube of 14
map-gomoku-cube_15-title = Cube of 15
map-gomoku-cube_15-description = An empty board. Win with 5 in a row, or a bridge from face to face.
map-gomoku-cube_18-title = Cube of 18
map-gomoku-cube_21-title = Cube of 21
map-gomoku-cube_21-description = An empty board. Win with 7 in a row, or a bridge from face to face.
map-gomoku-cube_27-title = Cube of 27
map-gomoku-cube_27-description = An empty board. Win with 9 in a row, or a bridge from face to face.
map-gomoku-puzzle_1_crossroads-title = Crossroads
map-gomoku-puzzle_1_crossroads-description = Win in 2. One piece can serve two rows.
map-gomoku-puzzle_2_stepping_stone-title = Stepping Stone
map-gomoku-puzzle_2_stepping_stone-description = Win in 3. Find the move that leaves no time to reply.
map-gomoku-puzzle_3_catacomb-title = Catacomb
map-gomoku-puzzle_3_catacomb-description = Win in 4, among blocked cells.
map-gomoku-puzzle_4_scaffold-title = Scaffold
map-gomoku-puzzle_4_scaffold-description = Win in 5. Your rival may answer a line with a line.
map-gomoku-puzzle_5_long_fuse-title = Long Fuse
map-gomoku-puzzle_5_long_fuse-description = Win in 6. Keep the lead from the first move to the last.

## The maps of snake

map-snake-classic-title = Classic
map-snake-classic-description = The open field of 35 by 25 cells. Little is in the way at first but yourself; each level drops five more boulders and quickens the pace.
map-snake-four_courts-title = Four Courts
map-snake-four_courts-description = Each snake starts in a sheltered corner court. Most of the fruit falls in the open cross between them, where the border drives everyone in the end.
map-snake-the_caravanserai-title = The Caravanserai
map-snake-the_caravanserai-description = Eight snakes leave eight stalls for one pillared yard. The first meals decide who must give way head to head; the stalls are a refuge until the border closes.
map-snake-the_cloister-title = The Cloister
map-snake-the_cloister-description = A walk runs round a walled court with a well in the middle. The fruit is often on the other side of the wall, so choose your gate early.
map-snake-two_gardens-title = Two Gardens
map-snake-two_gardens-description = A duel. Each snake has a garden of its own, but there is only one fruit. Three gates join the gardens, and a long snake can shut one behind its rival.

## The maps of strategy

map-strategy-red_crater-title = Red Crater
map-strategy-red_crater-description = The richest spice fills a crater whose two gates face away from both bases. Tanks must go round and hold the rock at a gate, while infantry can climb straight over the rim.
map-strategy-the_dry_sea-title = The Dry Sea
map-strategy-the_dry_sea-description = Four bases stand on the shore of a sea of sand, with the richest spice around its one great island. Neighbours fight over the straits between them first, and then over the open sea, where the worms hunt.
map-strategy-the_narrow_bridge-title = The Narrow Bridge
map-strategy-the_narrow_bridge-description = A rift splits the desert, and one bridge of rock crosses it, straight from door to door. The rich spice lies at the two ends of the rift, on the long way round, where the worms are.
map-strategy-the_silent_relay-title = The Silent Relay
map-strategy-the_silent_relay-description = A mission for one player. Retake a relay with a patrol, raise a base beside it, and silence the jammer before the storm comes.
map-strategy-the_silent_relay-briefing =
    Three nights ago the relay on Anvil Rock went silent. A Korrath jammer somewhere to the east drowns every signal in the basin, and our carriers cannot land without one.

    Take your patrol north-east and clear the rock. Once the relay is ours, we can guide a base crawler in. Then find the jammer and destroy it.

    A storm will close the basin in twenty minutes.
map-strategy-the_silent_relay-text-1 = Clear Anvil Rock, to the north-east
map-strategy-the_silent_relay-text-2 = The relay is marked on your map. Expect a few guards.
map-strategy-the_silent_relay-text-3 = The relay is ours, and your crawler is down. Deploy it on the rock.
map-strategy-the_silent_relay-text-4 = Destroy the jammer
map-strategy-the_silent_relay-text-5 = Raiders are coming through the east pass.
map-strategy-the_silent_relay-text-6 = That was the last of the raiders. Now their garrison is stirring.
map-strategy-the_silent_relay-text-7 = Three minutes until the storm.
map-strategy-the_wheel-title = The Wheel
map-strategy-the_wheel-description = Eight bases stand on the rim, with a spoke of mountain between each two. Home spice soon runs out, and the ring of thick spice round the hub belongs to whoever holds the outcrops beside it.

## Why a match cannot start, or a connection has ended

cause-no-seats = nobody would play: a match needs at least one seat
cause-no-enemies = versus needs two seats that are not allied
cause-two-players = a match needs at least two players
cause-needs-password = the room needs a password
cause-wrong-password = the password is wrong
cause-full = the room is full
cause-no-spectators = the match has begun, and the host allows no spectators
cause-no-room = there is no such room; it may have closed
cause-no-more-rooms = the server takes no more rooms
cause-kicked = the host has removed you from the room
cause-name-taken = another window on this machine is in the room under this name; choose another name
cause-replaced = you have joined from another window under the same name
cause-silence = nothing was heard for too long
cause-too-slow = the connection could not keep up with the match
cause-closed = the host has closed the room
cause-shutting-down = the server is shutting down; it keeps running matches for when it is back
cause-crashed = the room has crashed
cause-lost = the connection was lost
cause-port = port { $cause } is in use, perhaps by another Barchan on this machine; close that, or choose another port
cause-no-machine = no machine is called { $cause }; check the spelling, and that this one is online
cause-busy = { $cause } takes no more connections
cause-no-discovery = cannot look for or announce games on this network: { $cause }
cause-bad-list = the list of servers cannot be used: { $cause }
cause-no-answer = { $cause } does not answer. The address or port may be wrong, the host may not have opened a room yet, or a firewall or router may be blocking UDP on that port
cause-key-changed = { $cause } has another key than on your first visit. Either the server was set up afresh, or someone else is answering in its place. Ask its owner, and forget the old key only if they changed it
