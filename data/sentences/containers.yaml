# ZIP archives and mail, and whatever a check passes over.

# What cannot be read, and what to ask for
too-many-parts: This file has more than {most:,} parts, counting those of the archives and mail in it
too-much-unpacked: This file unpacks to more than the limit of 200 MB
grows-too-much: This file unpacks to more than {most} times its size
too-costly: This file was not checked, as the others in its archive or mail have taken far longer than their size explains
limit-help: Ask for the files of each event on their own, or unpack it and check the folder.
too-deep: This file is nested more than {most} archives or mails deep
parts-too-deep: The parts of this mail are nested too deep to be read
too-many-parameters: A header of this mail has more than {most} parameters
too-deep-help: Ask for the files themselves.
too-large: This file is larger than the limit of 50 MB
damaged: This file is damaged or cut short
damaged-help: Ask for it to be sent again.
password: This file is protected by a password
password-help: Ask for a ZIP archive without one, or unpack it and check the folder.
method: This file is packed by a method that cannot be read
method-help: Ask for an ordinary ZIP archive (Deflate), or unpack it and check the folder.
not-a-mail: This file is not a mail
not-a-mail-help: Save the message again as an .eml file.
encrypted-mail: This mail is encrypted or sealed
encrypted-mail-help: Save its attachments from your mail program, and check those.
other-archive: Of archives, only ZIP can be read, and this is {kind}
other-archive-help: Ask for a ZIP archive, or unpack it and check the folder.
other-mail: Of mail, only .eml files can be read, and this is {kind}
other-mail-help: Save the message as .eml or save its attachments, or ask for the files in a ZIP archive.
several-files: This is an archive or a mail, and one file is needed here
several-files-help: 'Name the file in it: {names:series or 5}.'
outside: '`{path}` lies outside the archive or mail that holds these regulations'
outside-help: Ask for both files in one archive.
not-fixed: This file is inside an archive or a mail, so it was not fixed
not-fixed-help: Unpack it and fix the copy, or send the output of --diff to its author.

# Why something was passed over
unrelated: no regulations, results or standings were recognised in it
empty: the archive holds no files
no-attachment: the mail has no attachment
inline-picture: a picture in the text of the mail, such as a logo
signature: the sender's signature or address card
link: a link, which is not followed
json: JSON is not read
picture: a picture; if it shows results, ask for the file that it was made from
old-document: this format of document is not read; ask for DOCX or PDF
program: a pairing program's own file; ask for its export as TRF
count: '{total:count file was/files were} passed over (see --list-skipped).'
heading: Passed over
