title: A limit on sharing prizes can have no effect
severity:
  warning: event.prizes.split not in ["equal", "hort"] or not event.prizes.places | sum
  note: true
for: event
# Without a `split`, the cause is prize-sharing-not-stated.
when: >-
  (event.prizes.shared_to or event.prizes.minimum) and event.prizes.declared
  and (event.prizes.split or not event.prizes.fund)
  and (event.prizes.split not in ["equal", "hort"] or not event.prizes.places | sum
  or event.prizes.shared_to and event.prizes.minimum
  and event.prizes.places[:event.prizes.shared_to] | select | list | length == event.prizes.shared_to)
at: event.places["prizes.minimum"] or event.places["prizes.shared_to"]
message: >-
  {% set prizes = event.prizes %}
  {% set keys = ["`shared_to`" if prizes.shared_to, "`minimum`" if prizes.minimum] | select("defined") | select | series %}
  {% if not prizes.places | sum %}{{ keys }} can have no effect, as no place prize is money
  {% elif prizes.split == "none" %}{{ keys }} can have no effect, as `split: none` shares nothing
  {% elif prizes.split == "uscf" %}{{ keys }} can have no effect, as `split: uscf` pools the prizes of everyone on a score
  {% else %}`minimum` can have no effect, as all {{ prizes.shared_to }} places that share have a prize of their own{% endif %}
details: "`shared_to` and `minimum` limit who shares the place prizes, under `split: equal` or `hort`"
softened:
  - {when: event.has_results or event.has_standings, to: note, because: the event has been played}
help: Remove what has no effect, or correct the other keys.
advice: Remove the limit from the regulations, or correct how the prizes are shared.
why: >-
  Players will expect the limit to be applied. A minimum only leaves out those beyond the last prize
  whose share would be smaller; it raises nobody's prize.
examples:
  bad:
    - regulations: |
        system: swiss
        prizes: {places: [100, 50], split: none, shared_to: 5}
      severity: warning
      line: 2
      count: 1
    - regulations: |
        system: swiss
        prizes: {places: [100, 50], split: uscf, minimum: 20}
      severity: warning
      line: 2
      count: 1
    - regulations: |
        system: swiss
        prizes: {places: [100, 50], split: hort, shared_to: 2, minimum: 20}
      severity: note
      line: 2
      count: 1
  good:
    - "{system: swiss, prizes: {places: [100, 50], split: hort, shared_to: 3, minimum: 20}}"
    - "{system: swiss, prizes: {places: [100, 50], split: equal, shared_to: 2}}"
