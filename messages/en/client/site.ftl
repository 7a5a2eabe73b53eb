pages = Pages
page-changed = Changed since the last version
page-added = New since the last version
device = Device
device-window = Whole window
device-tablet = Tablet
device-mobile = Phone
comment = Comment
comments = Comments
close = Close
otherLanguage = 中文
choose = Click or tap what you want to comment on.
empty = Press Comment, and then choose any part of the page. Your comments stay in this browser until you send them.
text = Your comment
name = Your name
save = Save
cancel = Cancel
edit = Edit
delete = Delete
deleted = The comment was deleted.
undo = Undo
unsent = Not sent yet
resolved = Resolved
reply = Reply
gone = This part of the page is no longer there.
send = Send comments
copy = Copy as text
saved = { $name } was saved to your downloads. Send that file to whoever sent you this design.
copied = Your comments were copied. Paste all of the text into a message.
copyByHand = Copy all of this text, and paste it into a message.
notKept = This browser does not keep comments. Send them before you close the page.
full = One file holds at most { $count } comments.
changes = Green marks show what has changed since the last version.
changes-resolved =
    { $count ->
        [one] 1 comment was resolved.
       *[other] { $count } comments were resolved.
    }
changes-hide = Hide
file-head = Comments on { $title }
file-from = Comments on { $title } from { $author }
file-code = Please keep the code below. The design tool reads the comments from it.
kind-image = Picture
kind-field = Field
kind-button = Button
kind-area = Area
