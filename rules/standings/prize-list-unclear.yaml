title: Too little of the prize list fits for it to be judged
severity: warning
for: payout
when: payout.kind == "misread"
message: most of the prize list does not fit this event, so it was not checked
details: |
  {% if payout.columns %}
  the amounts were read from {{ payout.columns | series }}
  {% endif %}
  {% for one in payout.players[:3] %}
  {{ one.name }} gets {{ one.paid or "nothing" }}, where {{ one.due or "nothing" }} was expected
  {% endfor %}
help: Check that the list is of this event and section, in the same currency, and before any deduction.
why: A list in which most names or amounts seem wrong is likelier to have been misread than mispaid.
examples:
  bad:
    - <<: &event
        regulations: "{system: swiss, prizes: {places: [400, 300, 200, 100], split: none}}"
        standings: |
          Rank,Name,Points
          1,Ada Example,2.5
          2,Bruno Example,2
          3,Carla Example,1
          4,Dmitri Example,0.5
      prize_list: |
        Name,Prize
        Ada Example,360
        Bruno Example,270
        Carla Example,180
        Dmitri Example,90
      severity: warning
      line: 2
      count: 1
  good:
    - <<: *event
      prize_list: |
        Name,Prize
        Ada Example,400
        Bruno Example,300
        Carla Example,200
        Dmitri Example,90
