title: The regulations' time control is too short for some ratings, or for all
severity: warning
article: '{{ "B.02 rapid and blitz 1.1" if event.clock.speed is none else "B.02 1.1" }}'
since: 2022-01-01
for: event
# Rapid and blitz have no limit of rating, so they matter only where standard play is promised.
when: >-
  event.rated and event.clock.origin == "regulations" and event.clock.minutes
  and event.clock.minutes < 120 and (event.clock.speed in ["standard", none]
  or event.clock.named_speed == "standard" or event.norms)
at: event.clock.place
message: >-
  {% set minutes = event.clock.minutes %}
  the time control gives {{ minutes | count("minute") }} for 60 moves, too short
  {% if minutes <= 3 %}for any rating: even blitz needs more than 3
  {% elif minutes < 60 %}for any standard rating, which needs 60: it is {{ event.clock.speed }}
  {% elif minutes < 90 %}to rate the games of a player rated 1800 or more: they need 90, and 120 from 2400
  {% else %}to rate the games of a player rated 2400 or more: they need 120{% endif %}
softened:
  - when: event.clock.speed == "standard" and not event.norms
    to: note
    because: games between players below that rating can be rated
  - when: event.clock.speed is none and event.places.rated is none
    to: note
    because: the regulations do not say that the event is rated
help: >-
  {% if event.clock.speed == "standard" %}If such players may enter, allow more time: 90+30 is enough
  for everyone.{% if event.clock.minutes >= 75 and "2026" in event.day %} FIDE can also approve a major
  event at 45+30 or slower.{% endif %}{% else %}Allow more time, or say in the regulations that the
  event is not rated.{% endif %}
why: >-
  A game that is too fast for either player's rating is not rated, and nothing can mend that once it
  has been played. The minutes are one player's for 60 moves, with the increment or delay.
  `--rating-report` finds the games themselves.
examples:
  bad:
    - regulations: |
        system: swiss
        time_control: 60+30
      severity: note
      line: 2
      count: 1
    - {regulations: "{system: swiss, time_control: 30+30}", severity: note, line: 1, count: 1}
    - {regulations: "{system: swiss, time_control: 60+30, norms: true}", severity: warning, line: 1, count: 1}
    - {regulations: "{system: swiss, time_control: Standard 25+10}", severity: warning, line: 1, count: 1}
    - {regulations: "{system: swiss, time_control: 3+0, rated: true}", severity: warning, line: 1, count: 1}
    - {regulations: "{system: swiss, time_control: 3+0}", severity: note, line: 1, count: 1}
  good:
    - "{system: swiss, time_control: 90+30}"
    - "{system: swiss, time_control: 15+10}"
    - "{system: swiss, time_control: 3+2}"
    - "{system: swiss, time_control: 60+30, rated: false}"
    - "{system: swiss, time_control: to be announced}"
