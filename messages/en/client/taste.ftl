metric-font_sizes = Type sizes
metric-font_families = Typefaces
metric-colors = Colours
metric-pills = Pill shapes
metric-min_contrast = Text contrast
metric-max_radius = Corner radius
metric-min_font_size = Smallest text
metric-max_font_size = Largest text
metric-median_spacing = Typical spacing
unit-min_contrast = { $value }:1
unit-max_radius = { $value } px
unit-min_font_size = { $value } px
unit-max_font_size = { $value } px
unit-median_spacing = { $value } px
check = Check
check-text = Measured on every design
check-none = Model's judgement
check-none-text = It has no check, so nothing measures it.
check-metric = What to measure
check-op = Comparison
check-value = Limit
backtest = Tried on your history
backtest-undone =
    { $count ->
        [one] Fails { $fails } of 1 version that you turned down
       *[other] Fails { $fails } of { $count } versions that you turned down
    }
backtest-corrected =
    { $count ->
        [one] Fails { $fails } of 1 version that you corrected
       *[other] Fails { $fails } of { $count } versions that you corrected
    }
backtest-frozen =
    { $count ->
        [one] Fails { $fails } of 1 version that you froze
       *[other] Fails { $fails } of { $count } versions that you froze
    }
backtest-current =
    { $count ->
        [one] Fails { $fails } of 1 current draft
       *[other] Fails { $fails } of { $count } current drafts
    }
backtest-measuring =
    { $count ->
        [one] Measuring 1 more version…
       *[other] Measuring { $count } more versions…
    }
backtest-waiting =
    { $count ->
        [one] 1 version is not measured
       *[other] { $count } versions are not measured
    }
backtest-measure = Measure
backtest-explain = How to read this
backtest-few = Too few versions to be sure.
backtest-none = There are no measured versions to try it on yet.
habit = Noticed in your edits
habit-reduced = You reduced the { $name } over { $count } edits, from { $from } to { $to }.
habit-raised = You raised the { $name } over { $count } edits, from { $from } to { $to }.
leanings = Close to a proposal
leanings-edits = { $edits } of { $needed } edits
leanings-text = If you keep editing this way, it becomes a candidate for you to decide on.
exhibit-before = Before · { $value }
exhibit-after = After · { $value }
exhibit-capture = Screenshot
exhibit-enlarge = Enlarge: { $name }
word-undo = went back
word-style = kept a style
word-tokens = edited tokens
word-pin = pinned a change
word-freeze = froze it
word-shape = Shape
scorecard = Your principles
scorecard-pass = passes at { $value }
scorecard-fail = fails at { $value }
scorecard-unmeasured = not measured
scorecard-unchecked =
    { $count ->
        [one] 1 more has no check, and is left to the model's judgement.
       *[other] { $count } more have no check, and are left to the model's judgement.
    }
example-good = Save as a good example
example-bad = Save as a bad example
example-why = Why?
example-why-text = Optional. The agent finds an example by these words.
example-staged = It is waiting for you in the Palate.
example-unseen = It is waiting in the Palate, with no screenshot: no browser could show it.
example-open = Open
pref-learn = Learn from my edits
pref-learn-text = When you make the same kind of change three times, a principle is proposed. You still decide.
backtest-key = A green bar agrees with you. A red bar goes against what you kept.
example-propose = Send to the Palate
word-edit = changed an element
word-variant = chose between variants
metric-body_font_size = Usual text size
metric-line_height = Line height
metric-font_weight = Usual font weight
metric-capitals = Texts in capitals
metric-padding = Average padding
metric-max_border_width = Thickest border
metric-shadows = Shadows
metric-max_shadow_blur = Blur of shadows
metric-gradients = Gradients
metric-max_chroma = Strongest saturation (0 to 0.4)
metric-hues = Hues
metric-main_hue = Main hue (0 to 360)
metric-density = Elements per million pixels
metric-layout_faults = Layout faults
metric-emoji_icons = Emoji icons
metric-violet_gradients = Purple gradients
metric-gradient_texts = Gradient texts
metric-glows = Glows
metric-side_stripes = Side stripes
metric-nested_cards = Cards in cards
metric-icon_cards = Rows of icon cards
metric-placeholders = Placeholder texts
metric-long_lines = Texts with long lines
metric-flat_type = Flat type hierarchies
metric-scale_faults = Faults in the type scale
unit-body_font_size = { $value } px
unit-padding = { $value } px
unit-max_border_width = { $value } px
unit-max_shadow_blur = { $value } px
scope-page = Whole page
scope-heading = Headings
scope-body = Body text
scope-button = Buttons
scope-input = Input fields
scope-card = Cards
scope-table = Tables
scope-nav = Navigation
check-otherAmount = The words give another amount than the check, which still measures { $value }.
check-scope = Where to measure
check-ratedDown = Not measured, because you rated it down
check-tagged = Measured only on designs that mention a tag
check-limited = Measured only in this workspace
check-open-measuring = Measuring { $name }…
check-open-nothing = { $name } has nothing to measure for this.
check-open-pass = { $name } passes, at { $value } in its worst view.
check-open-fail = { $name } fails, at { $value } in its worst view.
backtest-leftOut =
    { $count ->
        [one] 1 version is left out. A version proves nothing if the check was learned from it, or if you turned it down for another reason.
       *[other] { $count } versions are left out. A version proves nothing if the check was learned from it, or if you turned it down for another reason.
    }
scorecard-skipped = not run. { $why }
origin = It has been so since version { $seq }: “{ $request }”.
origin-looking = Looking for the version that made it so…
origin-ask = Find the version that made it so
origin-told = The model had been given this principle, and ignored it.
origin-never--told = The model had not been given this principle. It is told from now on.
conflict = No design can meet both this principle and another: “{ $text }”
conflict-replace = Replace that one
conflict-acceptReplace = Accept and replace that one
conflict-acceptKeep = Accept and keep both
conflict-limit = Limit this one
conflict-keep = Keep both
origin-from--start = The design was like this from its start.
origin-no--model = No model made that version.
record-told =
    { $count ->
        [one] Told in 1 conversation
       *[other] Told in { $count } conversations
    }
record-neverTold = Not told to a model yet
record-verdicts = Versions: { $kept } kept it, { $broken } broke it
scorecard-others =
    { $count ->
        [one] 1 other check passes.
       *[other] { $count } other checks pass.
    }
habit-inScope = { $name } in { $scope }
check-noneAllowed = { $name }: none allowed
check-tagsLimit = With tags, it is measured only on designs that mention one of them.
