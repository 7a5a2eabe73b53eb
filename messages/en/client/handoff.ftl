tab-handoff = Handoff
freeze = Finish & freeze design
freeze-go = Freeze
freeze-text = The mockup becomes read-only, and its brief, tokens and screenshots are packed for whoever builds it. Only you can thaw it.
freeze-target = Build it in
freeze-custom = Another folder…
freeze-path = Folder
freeze-note = Note for the implementer (optional)
freeze-missing = It is frozen, but the handoff lacks something.
frozen-target = Frozen and read-only. It is to be built in { $target }.
frozen-damaged = Its freeze record is damaged, so it counts as frozen. Thaw it to go on.
thaw = Thaw
thaw-title = Thaw { $slug }?
thaw-done = The design can be changed again.
thaw-text = You and the agent can change it again. The next freeze lists what changed since this one.
drift =
    { $count ->
        [one] 1 file has changed since the freeze.
       *[other] { $count } files have changed since the freeze.
    }
drift-show = Show changes
drift-restore = Put back the frozen state
handoff-frozen = Frozen · { $when }
handoff-folder = The handoff is in
verify = Verify
verify-source = The implementation's local URL, or its HTML file
verify-none = Does the build match?
verify-none-text = Once it is built, verify it here or ask the agent to. You get a score, each difference, and both pages under a slider.
verify-match = { $percent }% match
verify-same = There is no difference to fix.
verify-wipe = Wipe
verify-diff = Pixel difference
verify-frozen = Design
verify-built = Build
verify-missing = Missing
verify-extra = Extra
verify-style = Style
verify-text = Wording
verify-position = Position
verify-data = Other data
handoff-drift = Changed files
handoff-verified = Comparison
verify-of = { $source } against { $page }
verify-junk = Junk value
verify-order = Order
verify-region = Region
verify-all = Every page, state and scheme
verify-redressed = In the pictures, the build has been given the design's data.
freeze-retarget = Change folder
drift-added =
    { $count ->
        [one] This removes { $names }, which is new since the freeze. It stays in History.
       *[other] This removes { $count } files that are new since the freeze, such as { $names }. They stay in History.
    }
verify-incomplete = No difference was found, but not everything was compared.
verify-toFix = Differences to fix: { $count }. The most visible is first.
verify-accept = Accept
verify-accept-title = Accept this difference
verify-reason = Reason
verify-reason-hint = It is kept in the freeze record, and holds until the difference changes.
verify-accepted = Accepted ({ $count })
verify-byPerson = By a person: { $reason }
verify-byAgent = By the agent: { $reason }
verify-reopen = Reopen
verify-notCounted = Other data and notes ({ $count })
verify-options = Options
verify-ignore = Leave out, by selector
verify-exact = Also what nobody could see
handoff-absent = The handoff is not on this machine, since git does not carry it.
handoff-remake = Make the handoff again
signIn = Sign in to my app
signIn-waiting = Sign in in the window that has opened, and then close that window.
signIn-kept = Sign-in kept
signIn-again = Renew
signIn-forget = Forget
