tab-comments = Comments
comments-empty-title = No comments yet
comments-empty-text = Export one file for your client. They comment on any element, with no account, and send you a small file or a text. Drop or paste that here.
comments-export = Export for a client
comments-import = Import comments
comments-import-text = The text that the client sent
comments-import-file = Choose a file instead
comments-import-action = Import
upload-frozen = This design is frozen, so it takes only a client's comments. Thaw it to add files.
comments-importing = Importing comments…
comments-imported =
    { $count ->
        [one] 1 comment was imported.
       *[other] { $count } comments were imported.
    }
comments-known =
    { $count ->
        [one] { " " }1 was here already.
       *[other] { " " }{ $count } were here already.
    }
comments-allKnown = These comments are all here already.
comments-open = Open { $count }
comments-resolved = Resolved { $count }
comments-noneOpen = Every comment is resolved. The next export shows that to the client.
comments-noneResolved = No comment is resolved yet.
comments-version = Version
comments-now = Now
comments-seen = As the client saw it
comments-lost = Its element was not found in today's design.
comments-unchecked = Its element could not be looked for.
comments-sent = With the agent
comments-client = Client
comments-choose = Choose comment { $number } for the agent
comments-reply = Reply
comments-reply-hint = The client sees it in the next export
comments-resolve = Resolve
comments-reopen = Reopen
comments-remove = Remove
comments-removed = Comment { $number } was removed.
comments-send =
    { $count ->
        [one] Send to the agent
       *[other] Send { $count } to the agent
    }
