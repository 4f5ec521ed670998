title: The number of rounds does not fit the round robin
# C.05 only recommends the Berger tables, so it is an error only if not everybody can meet.
severity:
  error: event.participants and event.rounds < event.participants - 1 + event.participants % 2
  warning: true
article: C.05 5.1
for: event
# A cycle has an odd number of rounds, whatever the field. Unstated cycles may be any number, and
# one round may hold the games of several cycles.
when: >-
  event.round_robin and event.places.rounds and (
  event.rounds % (event.participants - 1 + event.participants % 2)
  or (event.cycles or 0) * (event.participants - 1 + event.participants % 2) % event.rounds
  if event.participants
  else event.rounds is even and ((event.cycles or 1) is odd or (event.rounds % 4 == 0 and event.cycles % 4)))
at: event.places.rounds
message: >-
  {% if event.participants %}{{ (event.cycles or 1) | count("cycle") }} of {{ event.participants }}
  participants {{ "takes" if (event.cycles or 1) == 1 else "take" }}
  {{ (event.cycles or 1) * (event.participants - 1 + event.participants % 2) }} rounds, not {{ event.rounds }}
  {% else %}no field gives {{ event.rounds }} rounds in {{ (event.cycles or 1) | count("cycle") }}{% endif %}
details: a cycle has one round fewer than an even field, and as many as an odd one
softened:
  - when: event.participants and event.has_text and not event.has_results
    to: warning
    because: the text may divide the field into groups
  - when: not event.participants and not event.cycles
    to: note
    because: it may be meant as a double round robin
help: Correct `rounds`, or state `cycles`. Give each group of a festival its own entry in `sections`.
advice: >-
  Correct the number of rounds, or say how many times everybody meets. For a festival, give the
  rounds of each group.
why: In each cycle everybody meets everybody once, and in an odd field has one free round.
examples:
  bad:
    - regulations: |
        system: round-robin
        participants: 9
        rounds: 8
      severity: error
      line: 3
      count: 1
    - regulations: |
        system: round-robin
        cycles: 2
        rounds: 12
      severity: warning
      line: 3
      count: 1
    - regulations: |
        system: round-robin
        participants: 6
        rounds: 10
        cycles: 3
      severity: warning
      line: 3
      count: 1
  good:
    - "{system: round-robin, participants: 9, rounds: 9}"
    - "{system: round-robin, cycles: 2, rounds: 10}"
    - "{system: round-robin, participants: 6, rounds: 10}"
    - "{system: round-robin, participants: 6, cycles: 2, rounds: 5}"  # two games a round
    - "{system: round-robin, cycles: 2, rounds: 7}"
