# For a reader with no terminal and no YAML file; see c07lint/report/plain.py.

# Regular expressions for our own words, each with what stands in its place.
phrases:
  ', and --date settles it': ''
  ', so give it with `--date`': ''
  '(, and|[;:]) (see --[a-z-]+|--[a-z-]+ (gives|says|checks) [^;]*|if names look wrong, use --encoding)$': ''
  '; `playoff.finish` records how it ended': ''
  '\bchosen with --[a-z]+': as chosen
  '(?<![\w-])--tiebreaks\b(?![.])': the list that was given
  '^c07lint failed on this file .*|^The rule `.*` \(.*\) failed on .*': The check itself failed on this file, which may be sound
  'That is a fault in c07lint.*': ''
  "\\bc07lint's\\b": the check's
  '^c07lint reads': We can read
  '(?<![\w`])c07lint(?= [a-z])': the check
  'regulations \(YAML or a document\)': regulations
  ' \(`[a-z_]+`\)': ''
  '`prizes` does not': the prize clause does not
  'state the `prizes`': state the prizes
  'without `split`': without a rule for sharing
  ', under `split: equal` or `hort`': ', when they are shared equally or by Hort'
  '`split: none`': the prize clause
  '`split: uscf`': the US Chess method
  'the `(format|colours|schedule)`': 'the \1'
  'the `pairing_numbers`': the pairing numbers
  'the `time_control`': the time control
  'a set of `key: value` lines': a set of settings
  'of the form `key: value`': a name and its value, with a colon between them
  '`([a-z]+(?:[_.][a-z]+)*): ([^`]+)`': '`\1` given as `\2`'

# Advice on a file that cannot be read speaks to whoever received it. A note speaks to its sender.
to-sender:
  '^Ask for it to be sent again': Send it again
  '^Ask for': Send
  ', or ask for the files': ', or send the files'
  ', or unpack it and check the folder': ''
  'If it is an archive, unpack it and check the folder': Send the files as they were exported
  'Save its attachments from your mail program, and check those': Send the files in an ordinary mail

# The page has a field for some options, and takes further files in place of others.
on-page:
  '\bchosen with --[a-z]+': as typed
  '^--tiebreaks$': the field "Tie-breaks"
  'give `--system swiss`': choose that in the field "System"
  ', as in `--tiebreaks [^`]*`, or give a regulations file that lists them under `tiebreaks`': ' in the field "Tie-breaks"'
  'with --unrated or as `unrated` in the regulations': in the field "Unrated count as"
  '\bwith `?--(tiebreaks|date|system)\b`?': 'in --\1'
  '`?--tiebreaks\b(?! \S+`)`?': the field "Tie-breaks"
  '`?--date\b(?! \S+`)`?': the field "First day"
  '`?--system\b(?! \S+`)`?': the field "System"
  '`?--submitted\b`?': the field "Sent on"
  '; `c07lint check` shows where': '; the findings show where'
  '--results gives them': add the TRF or the crosstable
  '--replay checks it': the page does not pair rounds
  'Give the published table with `--standings`.*': Add the published table, to have it compared.
  "Give (the event's TRF or whole crosstable) with `--results`": 'Add \1'
  'Give it with one event.s TRF or crosstable, as in .*': Add the TRF or the crosstable of the rounds so far.
  ', or unpack it and check the folder': ''

# The regulations' keys, where a sentence has one in backticks.
keys:
  rounds: the number of rounds
  start: the first day
  end: the last day
  system: the system
  pairing: the pairing system
  tiebreaks: the tie-break list
  cycles: the number of cycles
  split: the rule for sharing
  shared_to: the last place that shares
  minimum: the smallest share
  one_per_player: the rule of one prize a player
  last_round: the last round for a bye
  time_control: the time control
  byes.half_point: the half-point bye
  byes.pairing_allocated: the pairing-allocated bye
  acceleration: the acceleration
