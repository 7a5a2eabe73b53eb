tab-styles = Styles
styles-gallery = Gallery
styles-tokens = Tokens
styles-brands = Brands
style-search = Search styles
style-filter = Kind of style
style-filter-all = All
style-filter-light = Light
style-filter-dark = Dark
style-filter-landing = Landing pages
style-filter-analytics = Dashboards
style-filter-mobile = Mobile
style-filter-platform = Platforms
style-filter-custom = Saved by you
style-none = No style matches
style-none-text = Try other words, or choose All.
style-tour = Try them now
style-touring = Style tour
style-try = Try { $name }
style-previous = Previous style
style-next = Next style
style-random = Try another random
style-close = Close
style-apply = Apply
style-applied = Applied { $name }.
style-current = In use
style-save = Save this design's look as a style
style-keep = Save
style-description = Description
style-delete = Delete
style-deleted = Deleted { $name }.
pref-scope = Apply a style to
pref-scope-design = All pages
pref-scope-page = This page
tokens-search = Search tokens
tokens-none = No tokens yet
tokens-none-text = Apply a style, or import a design system from the menu above.
tokens-adjust = Adjust { $name }
tokens-contrast = Contrast on { $on }
tokens-low = low
tokens-files = Import and export
tokens-import = Import a token file…
tokens-export = Export as { $format }
tokens-imported =
    { $count ->
        [one] Imported 1 token.
       *[other] Imported { $count } tokens.
    }
tokens-skipped =
    { $count ->
        [one] 1 token was left out
       *[other] { $count } tokens were left out
    }
brand-new = New brand
brand-edit = Edit { $name }
brand-none = No brands yet
brand-none-text = Save a brand's colours, fonts and logos once, and put them on any design. To use an existing design system, import its token file from the menu above.
brand-missing = These logos were not found: { $names }.
brand-auto = Automatic
brand-bg = Page
brand-text = Text
brand-accent = Accent
brand-panel = Panels
brand-muted = Muted text
brand-border = Borders
brand-body = Body font
brand-display = Heading font
brand-radius = Corner radius
brand-spacing = Spacing in px
brand-mark = Logo
brand-wordmark = Wordmark
brand-favicon = Favicon
brand-remove = Remove { $name }
role-stylesheet = Style sheet
role-script = Script
role-image = Image
role-font = Font
role-media = Audio or video
role-sprite = Icons
role-frame = Frame
role-link = Link
role-hint = Preload
style-illegible =
    { $count ->
        [one] { $label } is now hard to read, at { $ratio }:1.
       *[other] Text is now hard to read in { $count } places. The worst is { $label }, at { $ratio }:1.
    }
style-applied-partly = Applied the colours and type of { $name }. Its layout and effects need more than tokens.
style-askRest = Ask the agent for the rest
style-own = This page has a style of its own, which wins over the design’s.
style-clear = Clear page style
style-cleared = This page follows the design’s look again.
tokens-lacksDark = This look has no dark values.
tokens-darken = Work them out
tokens-darkened = Worked out dark values.
tokens-inDark = { $name } in the dark
tokens-preview = Your page in this design system
tokens-scheme = Colour scheme
tokens-read =
    { $count ->
        [one] It has 1 token.
       *[other] It has { $count } tokens.
    }
tokens-noRoles = No role was found among its tokens ({ $count }), so the page would not change. Choose them in the list.
tokens-imported-noRoles = The tokens were added, but none plays a role, so the design looks as it did.
tokens-unchanged = Nothing changed. The design already has these tokens.
tokens-dark-brought = It brings dark values.
tokens-dark-worked--out = It has no dark values, so they are worked out.
tokens-dark-none = It has no dark values.
tokens-notInIt = Not in this system
tokens-importApp = Import from a running app
tokens-readApp = Read its look
tokens-importApp-hint = The app must run on this machine. Its colours, type and corners are read from what it draws.
brand-noPlace = Its logo is in Assets, but no page has a place for it yet.
role-bg = Page
role-panel = Surface
role-panel2 = Second surface
role-text = Text
role-muted = Quiet text
role-accent = Accent
role-on--accent = Text on accent
role-accent--text = Link
role-border = Border
role-ok = Success
role-warn = Warning
role-err = Error
role-info = Information
role-radius = Corners
role-font--body = Body font
role-font--display = Heading font
role-font--mono = Code font
role-space = Spacing
tokens-adjusted = This is { $from }, adjusted so that it can be read.
style-applying = Applying { $name }, and checking that its text can be read…
style-written = Wrote { $name }.
tokens-needsAdopting = Some colours do not follow the tokens.
tokens-adopt = Make them tokens
tokens-adopted = Its look is now made of tokens.
