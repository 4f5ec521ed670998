title: A tie-break of the organiser's own is not defined
severity: {error: tiebreak.origin == "regulations" and not event.has_text, warning: true}
article: C.07 4.1
for: tiebreak
when: >-
  tiebreak.family == "other" and not tiebreak.fault and not tiebreak.definition
  and not tiebreak.vague and tiebreak.origin in ["regulations", "prose"]
message: "`{{ tiebreak.text }}` is not one of C.07's tie-breaks, and no definition was found"
softened:
  - when: event.day < "2024-04-01"
    to: warning
    because: this article binds every rated event only from April 2024
help: >-
  Define it{{ " with `{name: ..., definition: ...}`" if tiebreak.origin == "regulations" }}, so that
  anyone can compute it; or use one of C.07's.
advice: Define it in the regulations, so that anyone can compute it; or use one of C.07's.
why: A tie-break that is not in article 5 may be used only if the event's regulations define it.
examples:
  bad:
    - regulations: |
        system: swiss
        tiebreaks: [{name: Youth}]
      severity: error
      line: 2
      count: 1
    - regulations: |
        system: swiss
        tiebreaks: [OTHER_age]
      severity: error
      line: 2
      count: 1
    - regulations: |
        system: swiss
        tiebreaks: [OTHER_age]
      date: 2019-06-01
      severity: warning
      line: 2
      count: 1
  good:
    - "{system: swiss, tiebreaks: [{name: Youth, definition: Younger first.}]}"
