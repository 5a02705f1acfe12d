## Finding a game

multiplayer = Multiplayer
net-lan = Local network
net-internet = Internet
net-lan-empty =
    Looking for games. None has been found yet.

    Someone has to host one first. If they have, the two machines may be on different networks, a guest Wi-Fi may keep them apart, or a firewall may block discovery (UDP port 5353).

    The host's lobby shows their address, which you can type in below.
net-internet-empty =
    No servers yet.

    Add one by its address, or load a list that someone keeps on the web. Anyone can run a server with “barchan-cli serve”.
net-usual-name = Player
net-address = Address
net-address-hint = 192.168.1.5 or name:port
net-join-address = Join by address
net-join = Join
net-join-room = Join { $room }
net-watch = Watch
net-rejoin = Rejoin
net-rejoin-about = You have a seat as { $name } in “{ $room }” at { $address }.
net-forget = Forget
net-asking = Asking…
net-server = { $address } · { $rooms ->
        [0] no rooms
        [one] 1 room
       *[other] { $rooms } rooms
    }
net-players = { $players } of { $seats } players
net-playing = Playing
net-gathering = In the lobby
net-locked = Has a password
net-ping = { $millis } ms
net-favourite = Favourite
net-favourite-address = Address of a server
net-favourite-hint = A server, as in example.org:42000
net-add-favourite = Add
net-list-url = Address of a list
net-list-hint = A list of servers, as in https://example.org/servers.txt
net-load-list = Load list
net-review-key = Key changed…
net-key-changed = The server's key has changed
net-forget-key = Forget the old key
net-password = Password
net-password-needed = This room needs a password.
net-password-wrong = That password is wrong.
net-connecting = Connecting
net-calling = Calling { $address }…
net-give-up = Give up

## Hosting

net-host = Host a game
net-host-about = Players on your network will see the room in their list. It closes when you leave.
net-new-room = New room
net-new-room-about = The room opens on { $address }, with you as its host.
net-open-room = Open the room
net-room-name = Room name
net-usual-room = { $name }'s game
net-port = UDP port

## The lobby

net-at = At { $address }
net-reach-at = Others can join at { $addresses }
net-no-network = This machine has no network address. Listening on port { $port }
net-no-plan = The host is choosing a map.
net-choose-map = Choose a map
net-resume-save = Resume a save
net-saved-at = Goes on from { $time }
net-receiving = Receiving…
net-keep-map = Keep this map
net-host-badge = HOST
net-is-ready = READY
net-open-seat = Open
net-seat-of = Open (was { $name })
net-sit = Sit here
net-sit-in = Sit in seat { $number }
net-stand-up = Only watch
net-watching = Watching
net-kick = Kick
net-kick-name = Kick { $name }
net-kick-about = Removes them for as long as this room is open.
net-ready = Ready
net-not-ready = Not ready
net-unready = Waiting for { $names } to get ready
net-host-starts = Waiting for the host to start
net-all-ready = Everyone is ready
net-changing = The map is on its way…
net-open-seats = { $count ->
        [one] A bot will take the open seat
       *[other] Bots will take the { $count } open seats
    }
net-leave = Leave the room
net-close-room = Close the room
net-close-about = The room is on this machine, so it closes for everyone in it.
net-speed = Speed
net-percent = { $percent }%
net-pausers = Who may pause
net-pausers-players = Every player
net-pausers-host = Only the host
net-on-drop = If someone drops
net-on-drop-pause = Wait for them
net-on-drop-bot = A bot stands in
net-spectators = Allow spectators

## In a match

net-people = Players and options
net-pause = Pause
net-unpause = Go on
net-abandon = End the match
net-abandon-about = It ends for everyone, with no winner, and all go back to the lobby.
net-leave-about = A bot plays your seat until you come back.
net-stop-watching = The match goes on without you.
net-close-match-about = The room is on this machine, so it closes for everyone. Each player keeps a save to go on from.
net-to-lobby = Back to the lobby
net-mark = Mark by { $name }
net-watches = Watching:
net-replaced = Away; a bot plays
net-away = Away
net-awaited = Waiting for { $names } to come back
net-awaited-guest = The host can let a bot stand in.
net-go-on-with-bot = Let a bot stand in
net-loading = Waiting for { $names } to load
net-paused-by = Paused by { $name }
net-paused-hint = { $key } to go on
net-paused-guest = Only the host can go on.
net-stalled = No word from the host…
net-lost = Connection lost
net-ended = Disconnected
net-mending = Trying to get back in…
net-saved-here = The match is saved on this machine, as on every player's. If the host is gone for good, any one of you can host it again.
net-host-again = Host it from here
net-match-gone = The match has ended before it could be shown.


## Chat

chat = Chat
chat-hint = Say something
chat-to-all = To all
chat-to-team = To team
chat-switch = Changes who reads it
chat-from = { $name }:
chat-from-team = { $name } (team):
notice-joined = { $name } has joined.
notice-left = { $name } has left.
notice-dropped = { $name } has lost the connection.
notice-returned = { $name } is back.
notice-kicked = { $name } was kicked.
notice-host = { $name } is now the host.
notice-paused = { $name } has paused the match.
notice-resumed = { $name } has let the match go on.
notice-abandoned = { $name } has ended the match.
notice-started = The match on { $map } has begun.
notice-ended = The match is over. { $result }.
notice-healed = { $name }'s copy of the match had strayed, and was put right: { $report }.
