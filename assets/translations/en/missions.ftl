## In a match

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
