new: "new since the baseline: {names:series and 10}; the rest was accepted"
missing: There is no such baseline
missing-help: Add --update-baseline to make it from today's findings.
cannot-read: "This baseline cannot be read: {reason}"
cannot-write: "This baseline cannot be written: {reason}"
changed: This baseline changed during the check, so it was not updated
not-one: This file is not a c07lint baseline
not-one-help: It was left as it is. Give --baseline another name.
damaged: "This baseline is damaged: {reason}"
damaged-help: It was left as it is. Mend that line, or restore an earlier copy.
newer: "This baseline has format version {found}, and this c07lint reads up to version {known}"
newer-help: Upgrade c07lint.
