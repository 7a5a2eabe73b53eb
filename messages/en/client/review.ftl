tab-agent = Agent
tab-review = Review
pin-designAgent = Send to the design agent
pin-blind = The model cannot see the page. It gets the source line and styles, so say it in words.
review-snapshot = Screenshot and audit
review-noDark = This design has no dark scheme, so you see its light page. You can add one under Styles, in Tokens.
review-save = Save the screenshot
review-capture = The page as the browser drew it
review-findings = Findings
review-clean = No findings
review-clean-text = All that could be measured passes. The audit runs again after every change.
review-show = Show it in the preview
review-back = Back to Review
review-places = { $count } places
review-choose = Fix finding { $number }
review-fix = Ask the agent to fix { $count }
review-unmeasured = Could not be measured
review-waived = Waived in the source
severity-error = Error
severity-warning = Warning
severity-note = Note
metrics = Metrics
metrics-sizes = Type sizes
metrics-families = Families
metrics-colors = Colours
metrics-radii = Radii
metrics-spacing = Spacing
metrics-contrast = Lowest contrast
verdict = Vision review
verdict-ask = Ask for a verdict
verdict-none = Nobody has looked
verdict-waiting = A model is looking
verdict-GOOD = Good
verdict-POOR = Poor
verdict-stale = Edited since
verdict-blind = This model takes no images. Choose one that does, or add an OpenRouter key in Settings. The audit needs neither.
verdict-by-harness = The screenshot goes to the conversation's own model.
verdict-by-openrouter = The screenshot goes to OpenRouter.
route-harness = The conversation's model
agent = Design agent
agent-empty = A second agent, with a chat of its own. It can change only this design, and each turn is a version that you can undo.
agent-message = Message the design agent
agent-send = Send
agent-stop = Stop
agent-working = Thinking
agent-steps =
    { $count ->
        [one] 1 step
       *[other] { $count } steps
    }
agent-fromMain = From the main agent
agent-images =
    { $count ->
        [one] 1 image
       *[other] { $count } images
    }
agent-attach = Attach images
agent-detach = Remove this image
agent-blind = This model takes no images.
agent-notImage = { $name } is not an image that can be read.
pref-seeing = Screenshots and review
pref-browser = Browser
pref-browser-text = The path of Chrome, Edge or Chromium.
pref-browser-auto = Find it automatically
pref-size = Use my own screenshot size
pref-size-text = For designs that have no device of their own. When it is off, a screenshot is 1440 × 900, as in the audit. Changing the width or the height turns it on.
pref-width = Screenshot width
pref-width-text = When neither the agent nor the design names a device. From 640 to 2,560 px.
pref-height = Screenshot height
pref-height-text = From 720 to 3,000 px.
pref-route = Who reviews
pref-route-sees = The default model, { $model }, takes images.
pref-route-blind = The default model, { $model }, takes no images.
pref-route-auto = Own model, then OpenRouter
pref-route-harness = Own model only
pref-route-openrouter = OpenRouter only
pref-strictness = Strictness
pref-strictness-strict = Strict
pref-strictness-balanced = Balanced
pref-strictness-lenient = Lenient
pref-preset = Design agent's preset
pref-preset-default = The harness's default
pref-key = API key
pref-key-text = Kept in the harness's credential store, and never shown again.
pref-key-set = A key is stored.
pref-key-fixed = It comes from the environment.
pref-key-remove = Remove the key
pref-models = Vision models
pref-models-text = Tried in order. Separate them with commas.
pref-effort = Reasoning effort
pref-effort-auto = Automatic
pref-effort-off = Off
pref-effort-low = Low
pref-effort-medium = Medium
pref-effort-high = High
pref-effort-max = Highest
pref-maxTokens = Longest answer, in tokens
pref-baseUrl = Address
pref-baseUrl-text = The key is sent here. Only you can change it.
pref-unconfirmed = The earlier plugin's settings send the key to { $url }. OpenRouter is off until you decide.
pref-unconfirmed-use = Send it there
pref-unconfirmed-drop = Ignore it
review-apply = Apply fix
review-applied = The fix is in { $path }.
review-none = None
review-all = All
review-choosePrinciple = Fix what breaks “{ $principle }”
state = State
state-plain = Default
scheme = Colour scheme
scheme-light = Light
scheme-dark = Dark
design-phoneOnly = Design for phones only
design-anyDevice = Design for every device
cause-fix = Fixed: { $name }
cause-stateSaved = Saved the state { $name }
cause-stateDeleted = Deleted the state { $name }
cause-device = Changed the target device
width = Width
width-any = Any width
width-typed = Width in pixels, from { $min } to { $max }
width-go = Show it at { $width } px
width-breakpoint = The layout changes at { $width } px
width-at = at { $from } px
width-range = from { $from } to { $to } px
width-and = ,{ " " }
sweep-running = Checking
sweep-running-text = The layout is being checked at every width. You can go on working.
sweep-failed = Not checked
sweep-partly = Partly checked
sweep-clean = No faults
sweep-faults =
    { $count ->
        [one] 1 fault
       *[other] { $count } faults
    }
sweep-checked = The layout was checked { $range }. The dotted part of the ruler was not checked.
sweep-unmeasured = Not everything could be measured. { $reasons }
stress = Stress test
stress-none = The design's own content
stress-long--text = Longer text
stress-long--word = A long word
stress-big--numbers = Large numbers
stress-many--rows = Many rows
stress-no--images = Missing images
stress-large--text = Text at 150%
stress-rtl = Right to left
stress-on = Stress test: { $name }.
stress-text = It is only shown here, and never saved. End it to edit.
stress-idle = This page has nothing that it changes.
stress-end = End the stress test
scorecard-builtIn = Built-in principles
review-inside = inside { $place }
fix-all = Fix all
fix-running = Trying fixes
fix-running-text = Each one is tried at every width, and is kept only if nothing gets worse. You will see them before anything is changed.
fix-before = Before
fix-after = After
fix-found =
    { $count ->
        [one] 1 finding can be fixed
       *[other] { $count } findings can be fixed
    }
fix-found-text = Drag the line to compare. Untick what you want to leave out.
fix-none = Nothing can be fixed without harm
fix-none-text = The agent can also change words and markup. Go back, and ask it.
fix-left =
    { $count ->
        [one] 1 is left
       *[other] { $count } are left
    }
fix-apply =
    { $count ->
        [one] Apply 1 fix
       *[other] Apply { $count } fixes
    }
fix-applied =
    { $count ->
        [one] 1 fix was applied.
       *[other] { $count } fixes were applied.
    }
fix-dropped =
    { $count ->
        [one] 1 more was left out, since it needs one that you unticked.
       *[other] { $count } more were left out, since they need one that you unticked.
    }
cause-fixAll = Fixed the page
