# Opening files, and putting an event together from them.

# Files added to the page
repeated-regulations: >-
  {names:series} each hold regulations. The page checks one event at a time, so keep only one of them.
repeated-results: >-
  {names:series} each hold results. The page checks one event at a time, so keep only one of them.
repeated-standings: >-
  {names:series} each hold standings. The page checks one event at a time, so keep only one of them.
not-in-a-section: >-
  {file} has several sections, and none of them names {names:series or}. Give each file the name
  that its section uses, or remove it.
