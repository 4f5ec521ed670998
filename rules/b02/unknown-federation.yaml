title: A federation's code is not one of FIDE's
severity: warning
article: TRF, records 001 and 032; B.02 10.1
since: 2015-08-10
for: player
when: event.has_trf and player.federation and player.federation not in event.federation_codes
event_when: event.written.federation and event.written.federation | upper not in event.federation_codes
at: player.places.federation if player else event.record_places.federation
message: >-
  {% if player %}{{ player.label }} has the unknown federation "{{ player.written.federation }}"
  {% else %}the event has the unknown federation "{{ event.written.federation }}"{% endif %}
summary: "{{ matches | length }} entries name a federation that is not known"
help: >-
  Enter FIDE's code of three letters, such as GER or NED, in the pairing program. A club or region
  belongs in another field. The code of a federation that has only just joined FIDE can stay.
why: The report names the federation of the event, and of each player, by FIDE's code.
examples:
  bad:
    - results: |
        042 2026/06/01
        1: 2w1 federation=DEU
        2: 1b0
      severity: warning
      line: 2
      count: 1
    - results: |
        042 2026/06/01
        032 Germany
        1: 2w1
        2: 1b0
      severity: warning
      line: 2
      count: 1
    - results: |
        042 2026/06/01
        032 DEU
        1: 2w1 federation=DEU
        2: 1b0
      severity: warning
      line: 2
      count: 1
  good:
    - results: |
        042 2026/06/01
        032 ger
        1: 2w1 federation=FID
        2: 1b0 federation=YUG
