title: Nothing in the event's main file could be checked
severity: warning
for: gap
when: gap.reason != "language"  # which language-not-understood reports
message: >-
  {% if gap.reason == "games-unread" %}the table was not checked, as its games could not be read
  {% elif gap.reason == "no-scores" %}the table was not checked: it shows no games, and no column of scores was found
  {% elif gap.reason == "no-ranks" %}the table was not checked: it shows neither games nor ranks
  {% elif gap.reason == "order-misread" %}the table was not understood: it shows no games, and its ranks do not go by its scores
  {% elif gap.reason == "scores-misread" %}the standings were not understood: most scores are not what the games add up to
  {% elif gap.reason == "no-games" %}nothing was checked, as no round has been paired
  {% elif gap.reason == "nothing-published" %}nothing was checked: the file has games, but no scores or ranks to compare them with
  {% elif gap.reason == "list-elsewhere" %}nothing was checked, as the text leaves the system and the tie-breaks to another document
  {% else %}nothing was checked, as no system, date or tie-break was found in the text{% endif %}
softened:
  when: gap.reason == "games-unread" and gap.in_section
  to: note
  because: it stands in one section of regulations whose wording was checked
details: "{{ gap.cause or '' }}"
help: >-
  {% if gap.help %}{{ gap.help }}
  {% elif gap.reason == "scores-misread" %}Check that the scores are of the same event and round as
  the games. Other scoring is declared with `scoring` and `byes` in the regulations, or record 162
  of the TRF. `c07lint standings` shows what the games give.
  {% elif gap.reason == "no-games" %}Check the file again once a round is paired, or give the regulations with it.
  {% elif gap.reason == "nothing-published" %}Give the published table with `--standings`, or run `c07lint standings` to compute one.
  {% elif gap.reason == "list-elsewhere" %}Check the document that it refers to.
  {% elif gap.reason == "text" %}If these are regulations, describe the event in YAML: `c07lint init`
  writes a file to start from. If they are results, give them with `--results`.
  {% else %}Give the event's TRF or whole crosstable with `--results`.{% endif %}
advice: >-
  {% if gap.reason == "scores-misread" %}Check that the scores are of the same event and round as
  the games, and say so if a win was not worth one point.
  {% elif gap.reason == "no-games" %}Export the TRF again once the rounds are entered.
  {% elif gap.reason == "nothing-published" %}Add the final standings, as the pairing program
  prints them.
  {% elif gap.reason == "list-elsewhere" %}Add the document that lists the tie-breaks.
  {% elif gap.reason == "language" %}Add the regulations in English, Russian, Spanish, German,
  French, Italian or Portuguese.
  {% elif gap.reason == "text" %}Add the whole regulations, or the event's TRF as the pairing
  program exports it.
  {% else %}Add the event's TRF, as the pairing program exports it, or its whole crosstable.{%
  endif %}
why: >-
  Silence must not pass for approval. Where most of a file seems wrong, it is likelier to have been
  misread than to be so, and it gets this warning in place of errors. The event's verdict stays
  `unchecked` even if the rule is switched off.
examples:
  bad:
    - standings: |
        Rank,Name,Points
        1,Ada Example,1
        2,Bruno Example,3
        3,Carla Example,0
        4,Dmitri Example,2
        5,Elena Example,2.5
      severity: warning
      line: 0
      count: 1
  good:
    - standings: |
        Rank,Name,Points
        1,Ada Example,2
        2,Bruno Example,1
