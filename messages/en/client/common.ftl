cancel = Cancel
close = Close
create = Create
delete = Delete
delete-ask = Delete { $name }?
dismiss = Dismiss
failed = This could not be loaded
files =
    { $count ->
        [one] 1 file
       *[other] { $count } files
    }
loading = Loading
menu-of = Actions for { $name }
name = Name
noMatch = Nothing matches
noMatch-text = Try other words, or another filter.
open = Open { $name }
redo = Redo
retry = Try again
save = Save
saved = Saved
settings = Settings
today = Today { $time }
undo = Undo
panel-move = Move the panel, by dragging or with the arrow keys
originals-title = Atelier is off
originals-text = A plugin that Atelier replaces is still installed, and the two would overwrite each other's work. Remove it and restart the harness. Your designs and your palate are kept.
offline = The harness did not answer. If the plugin was just updated, restart the harness.
studio = Design Studio
studio-panel = Watch and edit this workspace’s designs
