options = Options
options-heading = Your options
options-reset = Reset this page
options-changed = Last changed { $date }
options-set-aside =
    Your options could not be read, so the usual ones are back.

    { $problem }

    The file is kept as { $file }.
options-not-saved =
    Your options cannot be saved, and last only until you quit.

    { $problem }
options-page-audio = Audio
options-page-video = Video
options-page-controls = Controls
options-page-game = Game
options-page-network = Network
options-page-language = Language
options-page-updates = Updates

## Audio

option-audio_device = Output
audio_device-usual = The system's usual one
device-missing = Not connected: { $name }
audio-none = No sound output was found, so the game plays in silence.
option-master_volume = Overall volume
option-music_volume = Music
option-effects_volume = Effects
option-voice_volume = Voices
option-interface_volume = Interface
option-sound_effects = Play sound effects
jukebox = Jukebox
jukebox-next = Next
jukebox-stop = Stop
jukebox-playing = Playing: { $title }
jukebox-silent = No music is playing.
music-banners_at_noon = Banners at Noon
music-dreadnought = Dreadnought
music-escape_velocity = Escape Velocity
music-glass_storm = Glass Storm
music-ion_wake = Ion Wake
music-iron_caravan = Iron Caravan
music-lattice = Lattice
music-long_horizon = Long Horizon
music-night_wells = Night Wells
music-pomegranate_promenade = Pomegranate Promenade
music-rivets_and_treads = Rivets and Treads
music-slip_face = Slip Face

## Video

option-full_screen = Full screen
option-resolution = Window resolution
resolution-as-left = As it was left
option-interface_scale = Interface scale
interface_scale-automatic = Automatic
option-vertical_sync = Vertical sync
option-graphics_card = Graphics card
    .about = A change to either of these two restarts the window, and is made from the game's main menu.
graphics_card-usual = The usual one (OpenGL)
graphics_card-failed =
    The window could not be drawn with { $name }, so OpenGL is back.

    { $cause }
option-frame_cap = Frame cap
frame_cap-none = None
frame_cap-frames = { $count } a second
option-detail = Detail
    .about = Medium leaves out dust and tracks. Low also leaves out smoke, fine ground, panel textures and the battle behind the menu.
detail-low = Low
detail-medium = Medium
detail-high = High
detect = Detect
    .about = Shows a large battle for a few seconds, and picks the detail that runs smoothly.
detect-running = Measuring this machine… Escape stops.
detect-found = Frames a second at this detail: { $count }
display-keep-heading = Keep this display?
display-reverts = The earlier settings come back in { $seconds } s.
display-keep = Keep
display-revert = Go back

## Controls

option-layout = Layout
layout-standard = Standard
layout-wasd = WASD
layout-left_handed = Left-handed
keys-common = All games
keys-about = Click a key, and press the key or gamepad button to take its place. Escape cancels.
keys-conflicts =
    { $count ->
        [one] One key has two meanings.
       *[other] { $count } keys have two meanings.
    }
key-of = { $control }: { $key }
key-another = Add…
key-add = Add a key for { $control }
key-remove = Remove the last key of { $control }
key-press = Press a key…
key-conflict = { $key } also means: { $control }

## Game

option-speed = Game speed
    .about = For matches at this window. Below 100%, a match earns no high score.
option-scroll_speed = Scrolling speed
option-edge_scrolling = Scroll at the window's edge
option-health_bars = Health bars
health_bars-selected = On what is selected
health_bars-damaged = On what is selected or damaged
health_bars-always = Always
option-colour_blind = Colour-blind palette
    .about = The players' colours lie further apart, and blue takes the place of green on the field.

## Network

option-name = Your name
option-port = Port to host on
option-server_list = Server list
    .about = The URL of a text file with a server's address on each line.

## Language

option-language = Language
    .about = The translations were made by language models. The voices speak English.
language-system = The system's
language-en = English
language-de = Deutsch
language-hu = Magyar
language-it = Italiano
language-uk = Українська

## Updates

option-update_address = Address of the manifest
option-update_key = Publisher's key
    .about = Whoever holds this key can replace the program. Enter only one that you trust.
update-check = Check for updates
update-no-source = This copy has no source of updates. Ask whoever published it for the address of their manifest and their minisign public key, and enter both above.
update-current = This is the latest version.
update-found = New in version { $version }
update-install = Download and install
update-managed = A package manager installed this copy. Use that to update it.
update-downloading = Downloading… { $percent }%
update-cancel = Cancel
update-cancelled = The download was cancelled. Nothing has changed.
update-installed = The update is installed, and runs from the next start.
update-bad-key = The key is not a minisign public key.
update-unreachable = The update cannot be fetched: { $cause }
update-bad-signature = The manifest is not signed with this key, so it is not used.
update-bad-manifest = The manifest is faulty: { $cause }
update-no-build = The release has no { $program } for { $platform }.
update-cut-off = The download of { $program } broke off. Nothing has changed.
update-tampered = The download of { $program } differs from what the publisher signed. Nothing has changed.

## In the editor

command-preferences = Preferences…
command-visit-sprites = Edit sprites
command-visit-sounds = Edit sounds
command-visit-rules = Edit rules
command-visit-options = Edit options
desk-options = Options
    .about = What the project's players start with, and the presets that they can pick for a match.
shelf-options = Options
item-defaults = Default settings
    .about = A player of this project has these options until they choose their own. Sound output, display, name and addresses are for the player alone.
item-presets = Match presets
    .about = A preset is a named set of this game's match settings. Players pick one when they set up a match.
presets-impossible = This game has no match settings to make a preset of.
preset-name = Name of a new preset
preset-add = Add preset
preset-setting = { $setting } of { $preset }
step-defaults = change default settings
step-presets = change presets
