title: The pairings are accelerated, but the regulations announce no acceleration
severity: warning
article: {2026-02: C.04.2 1.1, pre-2026: C.04.2 A.1}
for: virtual_points
# Prose may announce it in words that are not read, and so may the name of the pairing system.
when: >-
  event.has_regulations and (
    (event.acceleration or "") | lower == "none"
    or not (event.acceleration or event.has_text
      or "baku" in (event.pairing or "") | lower or "accel" in (event.pairing or "") | lower))
message: >-
  the results file
  {{ "gives virtual points up to round " ~ virtual_points.last_round if virtual_points.last_round
  else "names the Baku acceleration" }}, but the regulations announce no acceleration
related:
  event.places.acceleration: the regulations
help: Name the method under `acceleration`, if it was announced.
advice: Name the method of acceleration in the regulations, if it was announced.
why: Acceleration changes who meets whom, so its method is announced before the event.
examples:
  bad:
    - regulations: "{system: swiss, acceleration: none}"
      results: &baku |
        192 FIDE_DUTCH_2026_BAKU
        1: 2w1
        2: 1b0
      severity: warning
      line: 1
      count: 1
  good:
    - regulations: "{system: swiss, acceleration: baku}"
      results: *baku
    - results: *baku
