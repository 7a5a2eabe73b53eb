design = Design
designs = Designs
design-new = New design
design-duplicate = Duplicate design
design-menu = Design actions
design-zip = Download zip
design-export = Export page as one file
design-reveal = Show in folder
design-delete = Delete design
design-delete-text = It moves to the trash with its history. You can restore it from Designs.
design-deleted = { $name } is in the trash.
design-name-hint = Latin letters, digits and hyphens. It names the folder.
empty-title = No designs in this workspace yet
empty-text = Describe a screen in the message box, such as “Design a dashboard for a bike shop”. It appears here as the agent builds it.
frozen = Frozen
frozen-banner = This design is frozen for handoff, so it is read-only. Duplicate it to keep exploring.
captureFailed = The latest edits are not in the history yet.
full-enter = Full window
full-leave = Leave full window
undo-step = Undo last change
settings-find = Open Settings at the foot of the sidebar (it may be in the More menu), then Design Studio.
tab-preview = Preview
tab-pages = Pages
tab-assets = Assets
tab-history = History
tab-upload = Upload
turn = The agent's turn
turn-working = The agent is working
turn-asking = The agent has a question
turn-done = Done
turn-stopped = Stopped
turn-failed = The agent failed
turn-files =
    { $count ->
        [one] 1 file changed
       *[other] { $count } files changed
    }
turn-answer = Answer
turn-show = Show { $name }
turn-undo = Undo turn
turn-undone = The turn's changes are taken back.
device = Device
device-desktop = Desktop
device-tablet = Tablet
device-mobile = Mobile
device-all = All three
zoom = Zoom
zoom-fit = Fit
preview-open = Open in browser
select = Select
select-hint = Click one, or use the arrow keys and Enter. Hold Alt to see distances. Esc stops.
link-dead = This design has no page at { $url }.
link-outside = This leads out of the mockup: { $url }
link-open = Open link
pin-editor = Change this element
pin-note = What should change?
pin-hint = Pick more elements to send them together.
pin-noConversation = To send it, open this design in a conversation.
pin-save = Save only
pin-send =
    { $count ->
        [one] Send
       *[other] Send { $count }
    }
pin-saved = Saved to EDIT_REQUEST.md. Nothing was sent.
pin-remove = Remove pin
pin-lost = Lost: this element is no longer on the page
pin-repeated = { $place } · one of { $count } from this line
pin-generated = Made by a script, inside { $place }
pins =
    { $count ->
        [one] 1 pin
       *[other] { $count } pins
    }
pins-lost = , { $count } lost
pins-full = A request holds { $count } pins. Send these first.
text-edit = Edit text
text-hint = Enter saves · Esc cancels
text-saved = Text changed in { $place }.
text-alsoElsewhere = Saved on this page.
text-elsewhere =
    { $count ->
        [one] Change it on 1 other page
       *[other] Change it on { $count } other pages
    }
text-everywhere = Text changed on { $count } pages.
text-generatedAt = A script works out this text at { $place }, so the agent has to change it.
text-savedForAll = Text changed in { $place }, for all { $count } elements that this line makes.
text-generated = A script writes this text, so the agent has to change it.
problems =
    { $count ->
        [one] 1 problem
       *[other] { $count } problems
    }
problems-fix = Ask the agent to fix
fault-remote = { $url } is remote, and the preview has no network.
fault-missing = { $url } does not exist.
fault-outside = { $url } is outside the design.
fault-unsupported = { $url } cannot be embedded.
fault-encoding = This file is not in the encoding that its page declares, so some of its text is lost.
page = Page
pages =
    { $count ->
        [one] 1 page
       *[other] { $count } pages
    }
page-new = New page
page-id = File name
page-from = Start from
page-blank = An empty page
page-copyOf = A copy of { $name }
page-rename = Rename
page-duplicate = Duplicate
page-menu = Shared menu
page-menu-hint = Several pages have these links, so they are drawn once.
page-leadsTo = It leads to { $names }.
page-unlinked = Nothing leads here
page-unlinked-hint = No other page links to this one. Add it to a menu, or link to it from another page.
page-deadEnds =
    { $count ->
        [one] 1 leads nowhere
       *[other] { $count } lead nowhere
    }
page-deadEnd-unnamed = A control with no name
page-deadEnd-noAddress = This link has no address.
page-deadEnd-noAction = This button does nothing.
page-deadEnd-noPage = There is no page { $missing }.
page-deadEnd-noSection = There is no section { $missing }.
page-deleted = { $name } is deleted.
page-stillLinked = These links will lead nowhere:
assets-search = Search assets
assets-kind = Kind
assets-full = Full-screen library
assets-empty = No assets yet
assets-empty-text = Drop or paste images and fonts here. The agent can then use them in the design.
kind-all = All
kind-image = Images
kind-font = Fonts
kind-other = Other
asset-path = Path
asset-type = Type
asset-size = Size
asset-added = Added
asset-alt = Alt text
asset-alt-hint = What does it show?
asset-used =
    { $count ->
        [one] Used in 1 place
       *[other] Used in { $count } places
    }
asset-unused = No page, sheet or script names it.
asset-stillUsed = These will no longer load:
asset-copy = Copy URL
asset-copied = Copied, as a page would write it.
asset-deleted = { $name } is deleted.
upload = Upload
upload-title = Drop files here, or paste them
upload-text = Images, fonts and reference files, up to { $limit } MB each.
upload-choose = Choose files
upload-dropHere = Drop to add to { $name }
upload-list = Uploads
upload-added = Added as { $path }
upload-known = Already here as { $path }
upload-font = { " " }· font-family: "{ $family }"
upload-cancelled = Cancelled
upload-tooLarge = It is { $size }, and the limit is { $limit } MB.
local = Make local
local-text = These are downloaded into assets/vendor/, with the fonts and images that they load, and the design is pointed at the copies. Check that their licences allow it.
local-none = This design loads nothing from the network.
local-download = Download
local-progress = Downloading
local-done =
    { $count ->
        [one] 1 file is now local.
       *[other] { $count } files are now local.
    }
history-search = Search versions
history-namedOnly = Named versions only
history-name = Name this version
history-nameOf = Name version { $seq }
history-noneNamed = No named versions
history-noneNamed-text = Choose a version, and press the bookmark to name it.
history-empty = No versions yet
history-empty-text = One is kept after every edit.
history-versions = Versions
history-version = Version { $seq }
history-current = Current
history-mode = Show
history-view = View
history-compare = Compare
history-source = Source
history-compareWith = Compare with #{ $seq }
history-wipe = Wipe between the two versions
history-noPage = #{ $seq } does not have this page
history-first = This is the first version
history-first-text = Use the compare button beside another version.
history-same = The files are the same
history-restore = Restore #{ $seq }
history-restored = Restored #{ $seq }. Later versions are kept.
history-restoreFile = Restore from #{ $seq }
history-restoredFile = Restored { $path } from #{ $seq }.
diff-added = Added
diff-removed = Removed
diff-changed = Changed
by-person = You
by-agent = Agent
by-system = Another program
library-all = All designs
library-search = Search designs
library-status = Status
library-legacy = Legacy
library-zipped = Zip: { $when }
library-notZipped = No zip yet
library-deleted = Deleted: { $when }
library-restore = Restore
library-restored = { $name } is back, with its history.
library-empty = No designs yet
library-empty-text = Start one here, or ask the agent in any conversation to design a screen.
library-noTrash = The trash is empty
library-noTrash-text = A deleted design waits here, with its history.
filter-all = All
filter-active = Active
filter-frozen = Frozen
filter-trash = Trash
preferences = Preferences
pref-damaged = { $why } The defaults are shown, and saving keeps a copy of the damaged file.
pref-device = Default device
pref-zoom = Default zoom
pref-marks = Mark what the agent changed
pref-marks-text = Outlines those elements until you dismiss its reply.
pref-files = Files
pref-private = Download from private addresses
pref-private-text = Lets “Make local” reach this machine and your local network.
pref-autoDelete = Clean up legacy designs
pref-autoDelete-text = A design in temp_design_folder can go to the trash once its conversation is deleted. Workspace designs always stay.
pref-sweep = Designs of deleted conversations
pref-sweep-now = Move to trash
pref-swept =
    { $count ->
        [one] 1 design moved to the trash.
       *[other] { $count } designs moved to the trash.
    }
clean = Free up space
clean-text = Old trash, and files that no version needs, in every workspace. You see the list first.
clean-look = Review…
clean-old = Trash over 30 days old
clean-all = All trash
clean-trash =
    { $count ->
        [one] 1 deleted design
       *[other] { $count } deleted designs
    }
clean-leftovers =
    { $count ->
        [one] 1 leftover that nothing uses
       *[other] { $count } leftovers that nothing uses
    }
clean-histories =
    { $count ->
        [one] 1 history to pack
       *[other] { $count } histories to pack
    }
clean-pack = Pack
clean-item-history = Its history gets smaller, and keeps every version
clean-skipped = Left alone: { $why }
clean-warning = This covers every workspace, and cannot be undone. Your designs keep every version.
clean-go = Remove { $size }
clean-none = Remove
clean-done = Freed { $size }.
card-created = New design
card-gone = This design has been deleted. You can restore it from Designs.
card-open = Open
pref-agent = Agent
pref-listAll = List every tool from the start
pref-listAll-text = Otherwise a conversation gets a short list until it first uses the studio or the palate, which saves tokens.
cause-created = Created
cause-baseline = First seen
cause-edited = Edits
cause-saved = Saved version
cause-before-restore = Edits before a restore
cause-before-undo = Edits before an undo
cause-before-style = Edits before a style
cause-madeLocal = Made local
cause-text = Text: “{ $name }”
cause-undone = Undo: { $name }
cause-pageAdded = Added the page { $name }
cause-pageDeleted = Deleted the page { $name }
cause-pageRenamed = Renamed a page to { $name }
cause-assetAdded = Added { $name }
cause-assetDeleted = Deleted { $name }
cause-assetDescribed = Described { $name }
cause-style = Style: { $name }
cause-tokens = Changed { $name }
cause-tokensImported = Imported tokens
cause-recovered = Recovered
cause-manifestRebuilt = Rebuilt { $name }
cause-fileRestored = Restored { $name } from #{ $seq }
history-good = Marked as good
history-bad = Marked as bad
history-leftAlone =
    { $count ->
        [one] 1 file that is not part of a design was left alone: { $names }.
       *[other] { $count } files that are not part of a design were left alone, such as { $names }.
    }
overlap = Some of these lines have changed since
overlap-text = Everything else can be undone as it is. Whatever you choose, History keeps the present version.
overlap-keep = Keep the later edits
overlap-discard = Undo them too
design-workspace = Workspace
design-zipping = Packing { $name }…
design-missing =
    { $count ->
        [one] The file is saved, but { $names } does not load in it. The preview of its page says why.
       *[other] The file is saved, but { $count } things do not load in it, such as { $names }. The preview of each page says why.
    }
design-leftOut =
    { $count ->
        [one] The zip lacks { $names }. It is not known to be part of the mockup, is a link that leads out of the design, or has a name that is not Unicode.
       *[other] The zip lacks { $count } files, such as { $names }. Each is not known to be part of the mockup, is a link that leads out of the design, or has a name that is not Unicode.
    }
library-versions =
    { $count ->
        [one] 1 version
       *[other] { $count } versions
    }
library-lastChange = Last change: { $name }
library-restoreAs = Restore under a new name
library-nameTaken = Another design is now named { $name }.
clean-item-trash = Deleted { $when }, with its history
clean-item-export = Handoff or export of a deleted design
clean-item-orphans = Stored files that no version needs
clean-item-draft = Left by an interrupted job
clean-items = What will be removed or packed
failure-hung = The page did not finish loading in 8 seconds. A script may be caught in a loop.
failure-leaving = The page keeps leaving for { $url }, so it was stopped.
failure-remote = A script asks for { $url }, which is remote and cannot load.
failure-missing = A script asks for { $url }, which does not exist.
starter = Start from
starter-blank = Blank page
starter-app = App
starter-dashboard = Dashboard
starter-landing = Landing page
starter-phone = Phone app
design-site = Export one file for a client
design-pdf = Export as PDF
upload-dropped =
    { $count ->
        [one] { $name } was dropped or pasted on the mockup.
       *[other] { $count } files were dropped or pasted on the mockup, among them { $name }.
    }
upload-addDropped = Add to Assets
starter-url = From my app
starter-screen = From a phone
starter-sourcePath = UI tree
starter-sourcePath-hint = The XML from uiautomator dump or Appium.
starter-image = Screenshot
starter-image-hint = Of the same screen, not cropped.
starter-address = The page's address
starter-address-hint = It must run on this machine. What it shows is copied, without its scripts.
cause-styleCleared = Cleared the style of { $page }
cause-darkWorkedOut = Worked out dark values
design-look = Look
design-look-own = The starter’s own
design-look-brand = Brand: { $name }
pref-hosts = Hosts that your app may load from
pref-hosts-text = Such as its API or its CDN, with commas between them. All else outside this machine is blocked.
cause-lookAdopted = Made its look into tokens
conversation-refused = The conversation did not take the message.
field-refused = “{ $label }” { $why }
field-tags = Tags
