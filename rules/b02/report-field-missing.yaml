title: A field that a rating report needs is empty
severity: {error: (event.earliest_start or "") >= "2025-09-01", warning: true}
article: TRF, records 001 to 132
for: player
when: event.has_trf and not player.rank and player.paired
event_when: >-
  event.has_trf and ["declared_name", "venue", "federation", "first_day", "last_day",
  "chief_arbiter", "round_dates"] | select("in", event.empty_records) | list
at: player.places.rank if player else event.record_places[event.empty_records | first]
message: >-
  {% if player %}{{ player.label }} has no final rank
  {% else %}the report does not give {{ [
  "the event's name (012)" if "declared_name" in event.empty_records,
  "the city (022)" if "venue" in event.empty_records,
  "the federation (032)" if "federation" in event.empty_records,
  "the first day (042)" if "first_day" in event.empty_records,
  "the last day (052)" if "last_day" in event.empty_records,
  "the chief arbiter (102)" if "chief_arbiter" in event.empty_records,
  "the dates of the rounds (132)" if "round_dates" in event.empty_records,
  ] | select | series("or") }}{% endif %}
summary:
  message: >-
    the report lacks {{ "details of the event, and" if not player }}
    the final rank of {{ matches | select | list | length | count("player") }}
  most: 4
help: >-
  Fill in the tournament's details and the dates of its rounds in the pairing program, let it work
  out the final standings, and export the report again.
why: >-
  The TRF marks these fields as mandatory for rating. It is an error for events from September
  2025, and a warning for earlier ones and where the first day is not known. A first or last day
  that is no possible date counts as empty.
examples:
  bad:
    - results: |
        042 2026/06/01
        012 Example Open
        032 FID
        052 2026/06/01
        102 Ada Example (900009)
        132 26/06/01
        1: 2w1 rank=1
        2: 1b0 rank=2
      severity: error
      line: 0
      count: 1
    - results: |
        042 2026/06/01
        012 Example Open
        022 Exampleton
        032 FID
        052 2026/06/01
        102 Ada Example (900009)
        132 26/06/01
        1: 2w1 rank=1
        2: 1b0
      severity: error
      line: 9
      count: 1
    - results: |
        042 2025/08/31
        1: 2w1
        2: 1b0
      severity: warning
      line: 0
      count: 1
  good:
    - results: |
        042 2026/06/01
        012 Example Open
        022 Exampleton
        032 FID
        052 2026/06/01
        102 Ada Example (900009)
        132 26/06/01
        1: 2w1 rank=1
        2: 1b0 rank=2
