# yaml-language-server: $schema=../../../schemas/rule.schema.json
title: A player of Exampleland has no year of birth
severity: warning
article: Exampleland Rules 2.3
since: 2026-01-01
for: player
# FID stands in for Exampleland's code.
when: event.has_trf and player.federation == "FID" and player.born is none
message: "{{ player.label }} has no year of birth"
summary: "{{ matches | length }} of our players have no year of birth"
help: Enter the date of birth in the pairing program's list of players, and export the TRF again.
why: The junior and senior lists are drawn from the reports.
examples:
  bad:
    - results: |
        1: 2w1 federation=FID
        2: 1b0 federation=FID born=2001
  good:
    - results: |
        1: 2w1 federation=NOR
        2: 1b0 federation=FID born=2001
