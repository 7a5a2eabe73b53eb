region-conflict = Two pages changed the same part of “{ $region }”, and each has kept its own. Check { $pages }.
region-conflictMarkers = “{ $region }” is not shared with { $pages } until the merge conflict there is resolved.
region-unbalancedTags = “{ $region }” is not shared with { $pages } until a missing or spare tag there is fixed.
region-wentBack = “{ $region }” went back to an earlier state in { $pages }. The other pages were left as they are.
region-caughtUp = The later changes to “{ $region }” were added to the old copy in { $pages }.
select-title = Select an element
pin-note-ask = Or tell the agent what should change
edit-actions = Element
edit-parent = Select the parent
edit-child = Select a child
edit-earlier = Move earlier
edit-later = Move later
edit-duplicate = Duplicate
edit-delete = Delete the element
edit-image = Replace the image
edit-noImages = This design has no images yet. Add one in Upload.
edit-html = Edit the HTML
edit-html-field = HTML
edit-html-save = Save the HTML
edit-html-replace = Replace it anyway
edit-html-outdated = The selected element is no longer what you started from.
edit-text = Text
edit-text-part = Text, part { $number }
edit-text-script = A script writes this text. Ask the agent to change it.
edit-covered = An image or a gradient lies over the fill.
edit-notUtf8 = This page or one of its style sheets is not UTF-8, so it cannot be edited here.
edit-pick = { $name }: pick a colour
edit-choices = { $name }: tokens and common values
edit-saved =
    { $count ->
        [one] Saved in { $files }.
       *[other] Changed { $count } elements, in { $files }.
    }
edit-done-move = Moved.
edit-done-duplicate = Duplicated. The copy is selected.
edit-done-delete = Deleted.
edit-done-image = The image was replaced.
edit-done-html = The HTML was saved.
handle-padding = Drag to change the padding. Shift changes all sides.
handle-gap = Drag to change the gap.
handle-move = Drag to reorder.
reach = What a change reaches
reach-rule =
    { $count ->
        [one] Its rule (1 here)
       *[other] All { $count } like it
    }
reach-element = This one alone
reach-element-text = only this element changes
reach-generated =
    { $count ->
        [one] A script makes this element. You can change the style of its rule, but not its HTML or its order.
       *[other] A script makes this element. You can change the style of all { $count } like it, but not of one alone, nor their HTML or order.
    }
group-colour = Colour
group-type = Type
group-space = Spacing
group-size = Size and alignment
group-border = Border
cause-moved = Moved { $name }
cause-duplicated = Duplicated { $name }
cause-deleted = Deleted { $name }
cause-image = Replaced the image of { $name }
cause-html = Edited the HTML of { $name }
cause-variant = Variant not kept: { $name }
cause-variantKept = Kept the variant { $name }
variants = Variants
variants-try = Try alternatives
variants-try-element = Try alternatives for this element
variants-try-text = The agent makes variants of { $name }. The design stays as it is until you keep one.
variants-ask = Ask the agent
variants-direction = Direction (optional)
variants-direction-example = Calmer, with more space
variants-count = How many
variants-open =
    { $count ->
        [one] 1 variant
       *[other] { $count } variants
    }
variants-text = Keep one. The others stay in History.
variants-discard = Discard all
variants-discarded = The variants were discarded. They stay in History.
variants-discard-one = Discard { $name }
variants-discarded-one = Discarded { $name }. It stays in History.
variants-undone =
    { $count ->
        [one] Undid the last change to the variant { $names }.
       *[other] Undid the last change to the variants { $names }.
    }
variants-redone =
    { $count ->
        [one] Redid a change to the variant { $names }.
       *[other] Redid a change to the variants { $names }.
    }
variants-conflicts =
    { $count ->
        [one] 1 conflict
       *[other] { $count } conflicts
    }
variants-conflicts-text = The design has since changed the same thing at { $places }. This shows the variant's side, and you choose when you keep it.
variants-hide = Show the design alone
variants-compare = Compare
variants-enlarge = Enlarge { $name }
variants-current = As it is now
variants-keep = Keep this one
variants-kept = Kept { $name }.
variants-findings =
    { $count ->
        [one] 1 audit finding
       *[other] { $count } audit findings
    }
variants-auditing = Being audited
variants-unaudited = Not audited
variants-freeze =
    { $count ->
        [one] 1 variant is still open. It is not part of the frozen design.
       *[other] { $count } variants are still open. They are not part of the frozen design.
    }
variants-conflict = The design has changed in the same place
variants-conflict-text = Everything else merges as it is. Choose whose lines stay there. The others stay in History.
variants-conflict-keep = Keep the design's lines
variants-conflict-discard = Take the variant's
style-compare =
    { $count ->
        [one] Tick one more
       *[other] Compare { $count }
    }
style-tick = Compare { $name }
property-color = Text colour
property-short-color = Text
property-background--color = Fill colour
property-short-background--color = Fill
property-font--family = Font
property-short-font--family = Font
property-font--size = Font size
property-short-font--size = Size
property-font--weight = Font weight
property-short-font--weight = Weight
property-line--height = Line height
property-short-line--height = Line
property-text--align = Text alignment
property-short-text--align = Align
property-padding = Padding
property-short-padding = Padding
property-gap = Gap
property-short-gap = Gap
property-padding--top = Top padding
property-short-padding--top = Top
property-padding--bottom = Bottom padding
property-short-padding--bottom = Bottom
property-padding--left = Left padding
property-short-padding--left = Left
property-padding--right = Right padding
property-short-padding--right = Right
property-margin--top = Margin above
property-short-margin--top = Above
property-margin--bottom = Margin below
property-short-margin--bottom = Below
property-width = Width
property-short-width = Width
property-height = Height
property-short-height = Height
property-justify--content = Justify content
property-short-justify--content = Justify
property-align--items = Align items
property-short-align--items = Align
property-border--width = Border width
property-short-border--width = Width
property-border--radius = Corner radius
property-short-border--radius = Radius
property-border--color = Border colour
property-short-border--color = Colour
property-row--gap = Gap
property-column--gap = Gap
reach-devices = The change also applies on wider screens, unless its rule is only for this width.
darkOnly = Change in dark alone
darkOnly-colours = Colours
darkOnly-all = Everything
darkOnly-none = Nothing
reach-schemes = The change also applies in light, unless its rule is only for dark.
