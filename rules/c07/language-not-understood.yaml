title: The regulations are in a language that c07lint does not read
severity: warning
for: gap
when: gap.reason == "language"
at: event.places.document or event.places.text
message: the wording was not checked, as its language was not recognised
softened: {when: not event.is_document and not event.places.document, to: note}
help: >-
  c07lint reads English, Russian, Spanish, German, French, Italian and Portuguese. For another
  language, describe the event in YAML: `c07lint init` writes a file to start from.
advice: >-
  The regulations can be checked in English, Russian, Spanish, German, French, Italian or
  Portuguese.
why: A text that was not understood must not pass as clean.
examples:
  bad:
    - regulations: |
        system: swiss
        text: Turnauksessa pelataan yhdeksän kierrosta, ja tasapisteissä sijoitukset ratkaisee vertailu.
      severity: note
      line: 2
      count: 1
  good:
    - |
      system: swiss
      text: Ties are broken by Buchholz.
