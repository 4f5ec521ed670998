# The notes that `check --notes` writes. event/files.py knows a note by the start of its opening.
opening: "Thank you for your submission of {event} ({files}). Our check found the following."
opening-unread: "Thank you for your submission of {file}. We could not read it, so nothing in it has been checked."
error: "To correct: {message}"
warning: "To look at: {message}"
article: "Article: {article}"
advice: "What to do: {advice}"
wording: "Wording for the regulations:"
export-again: Save or export the file again from the program that made it.
not-checked: "We could not check:"
send-back: Please send the corrected files. If a decision at the venue explains a point, tell us.
look-at: Please look at this, and send the files again if you change them.
send-again: Please send it again.
