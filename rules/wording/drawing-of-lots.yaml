title: Lots settle the ties that remain
severity: warning
article: C.07 4.2
since: 2026-03-01
for: statement
when: statement.topic == "lots-settle-ties"
one_per: event
message: ties that remain are left to a drawing of lots
details:
  - lots are lawful, and still C.07's last resort, but nobody can check a draw afterwards
  - since March 2026 a list can end with the pairing number (TPN, 7.8), which always decides
help: End the list with TPN, or let those still level share the place.
wording: >-
  {{ "Teams" if statement.teams else "Players" }} who are still level are ranked by tournament
  pairing number, the lowest first.
fix:
  - {replace: shared, in: key}
  - replace: TPN
    part: step
    find: '(?i)\b((a |the )?draw(ing( of)?| of) lots|(?<![a-z]\s)lots?|(?<=by\s)lots?|(?<=then\s)lots)\b'
    in: prose
    when: not event.places["tiebreaks"]  # or the text would differ from the key
  - replace: Those who are still level share the place.
    part: sentence
    in: prose
    when: '"(" not in statement.text'  # a bracket may say when lots apply
why: >-
  C.07 still has lots drawn when the list runs out, unless the regulations leave such ties
  unbroken. A place or a prize that is lost by lot invites a protest, and the 2026 edition offers
  a last step that is known before play. Using it is optional.
examples:
  bad:
    - regulations: |
        system: swiss
        tiebreaks: [BH/C1, SB]
        remaining_ties: lots
      severity: warning
      line: 3
      count: 1
    - regulations: |
        system: swiss
        text: Any remaining tie is decided by drawing of lots.
      severity: warning
      line: 2
      count: 1
  good:
    - "{system: swiss, tiebreaks: [BH/C1, SB, TPN]}"
    - "{system: swiss, text: Colours in the first round are decided by drawing of lots.}"
    - regulations: "{system: swiss, remaining_ties: lots}"
      date: 2026-02-28
