title: The text can be read in more than one way
severity: note
for: doubt
one_per: doubt.subject
message: >-
  {{ doubt.subject }} {{ "may have been misread" if doubt.taken else "could not be settled from the text" }}
help: >-
  Compare what was understood with the text. To settle it, run `c07lint init --from` on the document
  and correct the draft.
advice: Compare what was understood with the text, and put it more plainly there if they differ.
why: >-
  A guess must neither fault an organiser nor clear one. A finding that rests on it is one step
  milder and has no fix, and the event counts as checked only in part.
examples:
  bad:
    - regulations: |
        system: swiss
        text: The tournament has 7 rounds. The tournament has 9 rounds.
      severity: note
      line: 1
      count: 1
  good:
    - |
      system: swiss
      text: The tournament has 7 rounds.
