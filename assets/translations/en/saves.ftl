## Saving

save-button = Save
save-match-heading = Save the match
save-name = Name of the save
save-usual-name = { $map } { $time }
save-about = The save holds the map and the rules too.
save-taken = There is already a save of this name.
save-replace = Replace
save-done = Saved as “{ $name }”.
save-no-autosave = The match could not be autosaved. { $problem }
save-on-leaving = The match is autosaved, so you can come back to it.
save-continue = Continue
save-continue-about = { $map } · { $time }
score-repeated = This match has already had its place among the high scores.

## The lists of saves and replays

browser-heading-save = Load a match
browser-heading-replay = Replays
browser-empty-save = No saves yet. Save from the menu in any match.
browser-empty-replay = No replays yet. Every match that you play is recorded.
browser-about-save = The oldest autosaves make room for new ones. Named saves stay.
browser-about-replay = The oldest replays make room for new ones, unless you keep them.
browser-open-save = Load
browser-open-replay = Watch
browser-question-save = Delete this save?
browser-question-replay = Delete this replay?
browser-autosave = Autosave: { $map }
browser-match = Match
browser-date = Date
browser-length = Length
browser-result = Result
browser-keep = Keep
browser-delete = Delete
browser-delete-for-good = Delete for good
browser-action = { $action } { $name }
browser-trouble = Cannot use the file
cannot-open-file = Cannot open the file
outcome-won = Winner: { $players }
outcome-none = Unfinished

## Watching a replay

replay-timeline = Timeline
replay-play = Play
replay-pause = Pause
replay-again = Again
replay-back = −{ $seconds } s
replay-on = +{ $seconds } s
replay-view = View
replay-all-seats = Everyone
replay-leave = Leave replay
replay-cut-short = Recording cut short
replay-damaged = Damaged here; try later on
replay-differs = Inexact: another release recorded this, so it picks up from each snapshot
replay-not-recorded = The match is not being recorded. { $problem }
