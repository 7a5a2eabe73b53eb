palate = Palate
palate-pending = { $count } waiting
palate-more = Show more
palate-candidates = Candidates
palate-principles = Principles
palate-examples = Examples
palate-reviews = Reviews
palate-packs = Packs
palate-examples-detail = { $good } good, { $bad } bad
palate-reviews-detail = { $count } helpful
palate-first = Teach it your taste
palate-first-text = The palate holds what you like and why, and the agent critiques by it. What the agent proposes waits here for your decision. To start, paste this into a chat:
palate-first-prompt = Save this to my palate as a bad example: a dashboard whose twelve KPI cards all weigh the same, so nothing stands out. Then review a dashboard with one revenue figure and a small trend chart against my palate, and say which principles you used.
palate-first-copy = Copy the prompt
palate-copied = Copied.
palate-clear = Nothing is waiting
palate-clear-text = Show the agent a design and ask it to analyse it for your palate. Its proposals appear here.
palate-decided = Decided: { $accepted } accepted, { $rejected } rejected
palate-accept =
    { $count ->
        [one] Accept
       *[other] Accept all { $count }
    }
palate-reject =
    { $count ->
        [one] Reject
       *[other] Reject all { $count }
    }
palate-accept-done =
    { $count ->
        [one] Accepted. Your palate is updated.
       *[other] { $count } accepted. Your palate is updated.
    }
palate-reject-done =
    { $count ->
        [one] Rejected. It stays on record.
       *[other] { $count } rejected. They stay on record.
    }
palate-reword = Reword
palate-confidence = Confidence: { $level }
palate-reason = Why
palate-verdict = Verdict
palate-category = Category
palate-tags = Tags, separated by commas
palate-applies = Applies
palate-everywhere = In every workspace
palate-onlyIn = Only in { $name }
palate-edit = Edit
palate-retire = Retire
palate-retired = Retired. Reviews no longer use it.
palate-revive = Bring back
palate-revived = It is back in use.
palate-showRetired = Show the retired ones
palate-noneRetired = Nothing has been retired
palate-principles-search = Search principles
palate-examples-search = Search examples
palate-tally = { $accepted } accepted, { $rejected } rejected
palate-evidence = Evidence { $count }
palate-noReviews = No reviews yet
palate-noReviews-text = Ask the agent to review a design against your palate.
palate-review = Review { $id }
palate-principleCount =
    { $count ->
        [one] 1 principle
       *[other] { $count } principles
    }
palate-noPrecedent = No example was relevant.
palate-rate = Give feedback
palate-rate-accepted = It was right here
palate-rate-rejected = It was wrong here
palate-rate-final = A review takes feedback once.
palate-outcome = Did it help?
palate-note = Note
palate-packs-text = Abstractions of two well-known styles, with invented examples. A pack counts only in reviews that name its tag.
palate-apply = Apply
palate-apply-text = Adds { $principles } principles and { $examples } examples
palate-share = Export or import
palate-export = Export as a file
palate-import = Import a file as candidates
palate-imported = Waiting for your decision: { $staged }. Already known: { $skipped }.
pack-apple--product--storytelling = Apple-style product storytelling
pack-apple--product--storytelling-text = One product at a time, shown rather than described, in a calm sequence.
pack-x--direct--utility = X-style direct utility
pack-x--direct--utility-text = A stark identity, one clear way in, and everything else kept quiet.
word-example = Example
word-principle = Principle
word-good = Good
word-bad = Bad
word-note = Note
word-accepted = Accepted
word-rejected = Rejected
word-applied = Applied
word-helpful = Helpful
word-mixed = Mixed
word-unhelpful = Unhelpful
word-aligned = Aligned
word-conflicts = Conflicts
word-insufficient_evidence = Too little to tell
word-reference_only = For reference only
word-active_palate = In your palate
word-panel = In this panel
word-agent = Through the agent
word-high = high
word-medium = medium
word-low = low
word-hierarchy = Hierarchy
word-typography = Typography
word-color = Colour
word-spacing = Spacing
word-interaction = Interaction
word-imagery = Imagery
word-content = Content
word-motion = Motion
word-accessibility = Accessibility
word-other = Other
word-contrast = Contrast
word-alignment = Alignment
word-consistency = Consistency
word-affordance = Affordance
word-proximity = Proximity
word-feedback = Feedback
word-clarity = Clarity
word-originality = Originality
word-conversion = Conversion
word-narrative = Narrative
word-product--storytelling = Storytelling
palate-principles-detail = { $count } with a check
palate-importing = Importing { $name }…
palate-add = Add
palate-retires = A proposal to retire this.
palate-replaces = It replaces yours: “{ $text }”
palate-leftOut =
    { $count ->
        [one] 1 item is limited to a workspace, and was left out.
       *[other] { $count } items are limited to a workspace, and were left out.
    }
palate-exportAll = Export them too
word-pass = passes
word-fail = fails
word-unmeasured = not measured
word-skipped = not run
palate-observations = Structured observations:
source-starter = Comes with the palate
source-pack = From a pack: an abstraction of a well-known style, with invented examples. No page was observed.
source-session = Accepted from the candidates #{ $id }
source-tally = Reviews in the palate that it came from: { $accepted } accepted it, and { $rejected } rejected it.
tag-starter = starter
tag-analytics = analytics
tag-hierarchy = hierarchy
tag-contrast = contrast
tag-marketing = marketing
tag-originality = originality
tag-product--storytelling = product-storytelling
tag-direct--utility = direct-utility
palate-fromImport = Imported file
change-principle = Change to a principle
change-example = Change to an example
change-field-label = Words
change-field-category = Category
change-field-verdict = Verdict
change-field-reason = Why
change-field-check = Check
change-field-tag = Tags
change-field-retired = Status
change-field-workspaces = Applies
change-separator = { ", " }
change-from = From
change-to = To
change-yours = Yours
change-theirs = Theirs
change-inFile = In the file
change-added = Added
change-removed = Removed
change-none = None
change-inUse = In use
change-retired = Retired
change-conflict = Each side has its own version ({ $fields }). Accepting replaces yours, and rejecting keeps it.
change-kept = You have changed this too ({ $fields }). Your change stays.
change-staysRetired = You have retired this, and it stays retired.
change-joins = It also takes the place of your “{ $text }”, so that you have it once.
change-nothing = Your palate has this already. Accepting changes nothing.
mirror-edited = Edited in { $name }
mirror-unread = Not read in { $name }
mirror-unread-text = Each line stays in the file until you correct or remove it.
mirror-form = This line belongs to no principle. Write a principle as “- [category] words”.
mirror-exampleForm = This line belongs to no example. Write an example as “## [good] name”, with “- why: …” under it.
mirror-check = This check cannot be read. Change only the number in a check, or choose one under Principles.
mirror-verdict = An example begins with [good], [bad] or [note].
mirror-length = This is too long, or has too many tags.
mirror-source = The source of an item cannot be changed.
mirror-repeated = The file has this twice. Change the first one instead.
mirror-file_encoding = The file was not saved as UTF-8, so it was written again. Your version is kept here:
mirror-file_cut_short = The end of the file was missing, so nothing was taken as removed. Your version is kept here:
mirror-file_too_different = The file had over 200 changes, so it was written again. Your version is kept here:
mirror-remove = Remove from the file
mirror-dismiss = Dismiss
