# What regulations say, as patterns over the lexicons' concepts. Nothing here is a word of any
# language. Notation: docs/languages.md.

# Each holds at an anchor if any of its lines does. A pattern asks for one with `is NAME`.
conditions:
  # Where the words stand
  under-tiebreaks: [tiebreak in sentence, tiebreak in lead, tiebreak in heading]
  under-ties: [tie | tiebreak in sentence, tie | tiebreak in lead, tie | tiebreak in heading]
  beside-list-cue:
    - list-cue | settles | then | swiss | round-robin in part
    - list-cue in lead or list-cue in heading
    - tie | tiebreak | ruled-out in previous
  ranking-step:
    - ranking before in sentence and then in sentence
    - ranking in lead or ranking in heading

  # Ways to rule something out
  denied:
    - denial before 6 until name | play-off | tiebreak and no play-off before 6
    - denial before 4 and no settles before 4
    - denial after 5 and no counted | with | drop | relative after 6 and no swiss | round-robin here
      and no settles after 2 and no tie before 3
  rejected:
    - rejects before 3 or no-longer before 8 or without before 1
    - instead before 6 until name or withdrawn after 7
  in-the-past:
    - past before 4 or past after 3
    - past in sentence and past-tense in clause and no now in clause
  without-effect:  # "Buchholz is shown for information only"
    - inert after in sentence until name | bracketed and no bracketed after 1 in sentence
      and name here and no unplayed-topic in sentence and no lowest in sentence
  withdrawn-later:
    - withdrawn after in part and no tie | tiebreak | still-tied | settles before in part
      and no swiss | round-robin here and no if after in part and no that-is after in part
  kept:  # "the lowest is not dropped"
    - denial before 6 and no counted | drop before 6 and no drop before 8

  # Names and figures that are no entries of a list
  being-explained:
    - calculating before 5 or defines after 3 and no tie before in sentence
    - about before 1 and no list-cue before in sentence
    - would after 2 or including before 1 and if before in sentence
  about-unplayed-rounds:
    - unplayed-topic in sentence and no tie | tiebreak before in sentence
      and no then | step | settles before 4 and no tiebreak | ordinal after 4
      and no settles before 6 in sentence
    - unplayed-topic before in part until tie | tiebreak | then and no ordinal after 4
    - RTNG here and unplayed-topic in sentence
  of-another-subject:
    - pairing before in sentence until tie | tiebreak and no proper here
    - other-topic before 4 and no tie | tiebreak in sentence and no then after in sentence
  everyday-sense:
    - RTNG here and opponent near 2 or RTNG here and drop before 3
    - PTS here and amount before 1
    - everyday here and bracketed here and no list-cue in sentence and no list-cue in lead
      and no list-cue in heading and no proper | described in sentence
  other-figure:
    - name before 4 in sentence and bracketed here or name after 2 in sentence
    - round | rounds | minutes | participants near 1 or article before 1 or numeral here
  played-off:  # the round robin is one among those tied
    - contest before 5 and tie before in sentence
    - contest before 5 and tie | play-off in lead
    - contest before 5 and play-off before in item
    - play-off in heading and no tiebreak in heading

  # The virtual opponent's formula
  of-stand-in:
    - stand-in in sentence or stand-in in lead
    - stand-in in previous and no unplayed in sentence
    - stand-in in previous and at-the-time | opposite-result | same-score in sentence
  formula-in-sentence:
    - at-the-time | opposite-result in sentence and opponent in sentence
    - same-score in sentence and opponent | at-the-time in sentence and unplayed in sentence
  formula-spread-out:
    - opponent | BH | SB in sentence and unplayed in sentence and at-the-time in vicinity
    - at-the-time in sentence and unplayed in previous and BH | SB | tiebreak in vicinity
    - at-the-time in previous and stand-in | unplayed in vicinity and opponent in vicinity
      and no unplayed in sentence

  # Whose score it is
  players-own:
    - own near 5 or same-score here and player after 6
    - same before 5 and player near 4 or player before 1 and stand-in before
    - stand-in before in sentence and player in sentence
      and same | same-score | final | own in sentence and no zero in sentence
  players-final:
    - player before 3 and final before 3
    - player after 6 and final after 8 or player after 3 and final before 2
    - same-score here and final before 5
    - player before 1 and final before 6 and relative before
  someone-elses-score:
    - other-topic after 1 and no stand-in | BH | SB | tiebreak in sentence
    - opponent before 2 and no stand-in before 3 and no same-score here and no own near 3
  given-up:  # or it is the score of the moment, which is the older formula
    - bygone here or denial before 6 and no cap in sentence
    - at-the-time | old-formula in sentence or old-formula in next
    - ruled-out before in part and no stand-in in part and no instead before in part

  # That score stands for an unplayed round, though no dummy is named
  given-for-the-round: [is given-to-opponent, is entered-in-tiebreak, is own-points-counted]
  given-to-opponent:
    - opponent before in sentence and own | same-score | final in sentence
    - own near 3 and opponent in sentence and no tie in sentence
      and likened | instead | replaced | counted in sentence
    - opponent before in sentence and relative before and final | same before and player near 3
      and no tie before in sentence
  entered-in-tiebreak:
    - own near 3 and BH | SB | tiebreak in sentence
    - unplayed before in sentence and BH | SB | tiebreak in sentence and player before 5
      and final before 4 and no opponent in sentence
    - unplayed before in sentence and same-score here and player after 3
      and no tie before in sentence
  own-points-counted:
    - own near 5 and final near 3 and BH | SB | tiebreak in vicinity and no tie in sentence
    - own near 4 and PTS here and is counted-in-buchholz
      and no tie | whole-point | drawn | zero | pairing | prize in sentence
  counted-in-buchholz:
    - BH | SB in sentence
    - BH | SB in vicinity and contribution | counted | bye in sentence
  given-just-after:
    - unplayed in previous and own near 3 and BH | SB in sentence and no tie in sentence
      and no defines in sentence
    - unplayed in previous and own | same-score near 4 and opponent in sentence
      and final in sentence and no tie before in sentence
  likened-to-opponent:
    - own near 3 and final near 3 and opponent in sentence
      and likened | instead | replaced in sentence and BH | SB | tiebreak in vicinity

  # Forfeits
  about-forfeits:
    - forfeit in sentence or unplayed in sentence and settled-round-robin in text
    - forfeit in previous and no bye | play-off in sentence
  for-the-ranking:
    - tie | tiebreak | listed | round-robin in vicinity or tie | tiebreak in heading
    - name in sentence or ranking in sentence and listed before in text
  likened-to-forfeit:
    - likened | same before 5 and forfeit before in sentence
    - likened | same near 5 and forfeit in part and counted in part
    - likened after 3 and forfeit before in part
    - same | both in part and forfeit in part and conjunction near 3 in part
  only-where-still-games:  # for these tie-breaks they are, so a provision on them alone is right
    - DE | SB | KS in part and no all | WIN | WON | BPG | BWG | ARO | TPR | PS in part
    - DE | SB | KS in vicinity and no all in sentence
      and DE | SB | KS | two | calculating in sentence
      and no WIN | WON | BPG | BWG | GE | REP | ARO | TPR | PTP | APRO | APPO | PS in text
  given-exceptions:
    - except in sentence and rating-based | own-record | article-15 | ARO | TPR | RTNG in sentence
    - except in sentence and rating-based | own-record after in vicinity
    - except | denial in next and rating-based | own-record | article-15 in next

  # What lots are drawn for
  about-ties:
    - tie | tiebreak in sentence or tie | tiebreak in lead or still-tied in previous
    - tie | tiebreak | listed in previous and then | ranking | if in sentence
    - tie | tiebreak in heading and then | ranking | if in sentence
    - if in sentence and same | ranking in sentence and no entries in sentence
  after-the-list:
    - listed before in sentence
    - listed in previous and settles in clause and no other-topic | list-order in part
    - listed in previous and listed in item
      and no other-topic | other-lots-purpose | list-order | prize | player in sentence
      and no round | rounds | event | figure | clock | pairing in sentence
  for-another-purpose:
    - lots-for-other in clause
    - lots-for-other after in part until tie and no list-step here
    - lots-for-other before in part until tie | listed | then and no list-step here
    - lots-for-other before 3 in part and no listed before 3 in part
  for-pairing-or-play-off:
    - pairing before in sentence and no listed | ranking | still-tied in sentence
    - TPN | other-lots-purpose before 7 in sentence and play-off before 8 in sentence
      and no tie | tiebreak | then | proper in sentence
    - play-off after 8 in part and no still-tied | list-step in sentence
  order-being-drawn:
    - other-lots-purpose near 2 and name | tiebreak in sentence and no still-tied in sentence
    - other-lots-purpose here and name | tiebreak in vicinity and no still-tied in sentence
    - other-lots-purpose near 2 and name in previous and no tie | if in sentence

  # Citations
  of-the-regulations:
    - regulations after 7 in part until other-document
    - regulations before in sentence until other-document and no other-document after 4
    - regulations in previous and that-document near 3
    - regulations before in sentence and that-document after 1
    - c07 in previous and article before 1 and no other-document in vicinity
      and name | tiebreak | drop | unplayed | modifier in sentence
  far-from-fide:
    - no c07 | fide | handbook in vicinity and no regulations near 5
  another-date:  # a last day, or that of another document or of the event
    - until before 2 and no edition before 4 or until before 2 and date before 3
    - other-document after 3
    - other-document before in sentence until regulations and no regulations after 6
    - event near 1 in sentence or event after 2 and no regulations after 2

  # A list left to custom or to a program
  the-usual-tiebreaks:
    - tiebreak after 1 or tiebreak near 3 and no forfeit here
    - tie | tiebreak in sentence and program | program-name in sentence
    - tie before and settles before and no forfeit here
  program-for-ties:
    - tiebreak | tie in part and no pairing before in part
    - tiebreak in heading and defaults in sentence

# Applied in order; each adds its concept to the words that it is anchored `at`.
concepts:
  - {concept: unplayed, at: bye | forfeit}
  - concept: unplayed-topic  # not a passing remark on one tie-break
    at: unplayed | dummy | virtual-opponent
    unless: [bracketed here, drop | including | counted | with before 2]

  # Negation and history
  - concept: denial
    at: not | no-longer
    unless: [if before, relative before 3 and no name before 2]
  - concept: withdrawn
    at: unused
    unless: [if before, lowest before 8 until name | lots, lowest after 3 until name | lots]
  - {concept: refusal, at: withdrawn, unless: [replaced here]}
  - {concept: drop, at: counted, when: [not before 2]}
  - {concept: drop, at: unused, when: [lowest before 8 or lowest after 3]}
  - concept: ruled-out
    at: name | lots | bare-lots | virtual-opponent | dummy | swiss | round-robin | virtual-formula
    when: [is denied or is rejected or is in-the-past or is without-effect or is withdrawn-later]
    unless:
      - swiss | round-robin here and withdrawn after and no withdrawn after 2
      - swiss | round-robin here and withdrawn before
  - concept: ruled-out
    at: name | lots | virtual-opponent | dummy
    when: [refusal before 5 or ruled-out before 2 in part and either before 1]
    unless: [ruled-out before and no either before 1]
  - concept: bygone
    at: date | dotted-number | number | c02 | c02-ties | as-played | remaining-rounds | score
      | lowest
    when:
      - >-
        instead before until date | dotted-number | score or past before 6 or refusal before 8
        or change before and date here
        or no-longer before or denial before 3 and date | dotted-number here
        or withdrawn after in part until date | dotted-number | name | because | if
        or past in part and past-tense in part and no now before in part

  # A program's number in place of a name
  - concept: option-number
    at: figure
    when:
      - is under-tiebreaks
      - option before 1 or option before in sentence and program | program-name in sentence
        and no name in sentence
        or tiebreak before in sentence and program-name in sentence and no name in sentence
        and no program-name before 1
    unless:
      - is other-figure
  - {concept: name, at: option-number}
  - {concept: explains, at: defines | that-is}
  - {concept: self-explanatory, at: OTHER_AGE, when: [described here]}

  # Ties
  - {concept: tie, at: still-tied}
  - concept: list-cue
    at: tie | tiebreak | ranking | tiebreak-regulations
  - {concept: carries-on, at: still-tied | then | ordinal}
  - {concept: cuttable, at: BH | SB | ARO | PS | FB | ESB | EMMSB | EMGSB | EGMSB | EGGSB}
  - {concept: counts-wins, at: WIN}
  - {concept: personal, at: PTS | RTNG | TPN | OTHER_AGE}  # known without any opponent's result
  - concept: aside  # a name that the sentence talks about and does not put on a list
    at: name
    when:
      - is being-explained or is about-unplayed-rounds or is of-another-subject
        or is everyday-sense
  - concept: makes-list
    at: name
    when:
      - is under-ties or proper here and is beside-list-cue or described here and is ranking-step
  - concept: no-tiebreak  # an item with one of these is not a home-made tie-break
    at: lots | bare-lots | play-off | shared | tie | tiebreak | other-topic | unplayed | dummy
      | virtual-opponent | swiss | round-robin | if | pairing | c07 | tiebreak-regulations

  # Cuts
  - concept: drops-lowest
    at: lowest
    when: [drop near 9 in part]
    unless: [denial before 6 and no counted before 6]
  - concept: cuts-two
    at: two
    when: [lowest | highest near 1]
  - concept: weakest-opponent
    at: lowest
    when:
      - opponent near 7 in part or relative before 2 and drop in part
        or player near 3 and SB in sentence and drop in part
      - drop | modifier in sentence or drop | modifier in previous and SB in previous
    unless:
      - bygone here or rating-based after 1
      - is kept

  # Systems
  - concept: system
    at: swiss | round-robin
    unless:
      - ruled-out here or other-event before 3
      - play-off after 2 and no conjunction | filler after 1
      - play-off before in part until swiss | round-robin and no denial before in part
        and no then before 3
      - round-robin here and is played-off
  - concept: settled-system  # not a mere fallback for a small entry
    at: system
    unless:
      - if | may in part and entries in part and no swiss here
      - if before 8 and round-robin here or may before 6
  - concept: individual-system
    at: system
    when: [individual near 5]
    unless: [team-event in part, not before]
  - {concept: team-sign, at: team-event | MPTS | GPTS | ESB | EDE | BC | TBR | BBE}
  - {concept: settled-swiss, at: settled-system, when: [swiss here]}
  - {concept: settled-round-robin, at: settled-system, when: [round-robin here]}
  - concept: for-both-systems
    at: both
    when: [tie | tiebreak | name in sentence]

  # The opponent of an unplayed round
  - {concept: stand-in, at: dummy | virtual-opponent, unless: [ruled-out here]}
  - concept: draws-the-rest
    at: remaining-rounds
    when: [drawn near 7 in sentence]
    unless: [bygone here or denial before 4, ruled-out before in part and no stand-in in part]
  - concept: old-formula
    at: draws-the-rest
    when: [is of-stand-in or is formula-in-sentence or is formula-spread-out]
  - concept: old-formula  # the stand-in starts from the score of the moment
    at: at-the-time
    when:
      - stand-in in sentence or stand-in in previous
      - score | tie in sentence
      - drawn in sentence or drawn in next
    unless:
      - cap in sentence or past | no-longer | withdrawn | instead in sentence
      - denial before or draws-the-rest in vicinity
  - concept: old-formula
    at: virtual-formula | opposite-result
    when: [virtual-formula here or stand-in in sentence]
    unless:
      - ruled-out in sentence and no stand-in in sentence
      - ruled-out in previous and no stand-in in vicinity
  - concept: own-score
    at: score
    when:
      - is players-own or is players-final
      - stand-in in sentence or stand-in in previous or stand-in in lead
        or unplayed in sentence and is given-for-the-round
        or is given-just-after or is likened-to-opponent
    unless: [is given-up, is someone-elses-score]
  - concept: own-score  # no word for the score: "an opponent who finishes level with you"
    at: tie
    when:
      - final near 2 or final here
      - player after 3 and stand-in | unplayed before in sentence and relative before 3
    unless: [at-the-time in sentence or denial before or past in sentence]
  - concept: own-score
    at: against-self
    when: [unplayed in sentence]
    unless: [denial before, past in sentence]

  - concept: own-score  # "as his own opponent"
    at: opponent
    when: [own before 1, likened before 3, unplayed in sentence]
    unless: [denial before, past in sentence]

  - concept: score-cap
    at: cap | cap-value
    when:
      - score | stand-in | opponent | forfeit | drawn | article-16 in sentence
        or own-score in previous
    unless:
      - quota | other-topic in part and no stand-in | own-score in part
      - quota after 2

  # Forfeits
  - concept: as-played
    at: real-game
    when:
      - is likened-to-forfeit
    unless:
      - no likened | same before 5 and denial | withdrawn | drop | except in part
      - as-played before in sentence or as-played here
      - denial | withdrawn before or past | instead in clause

  - concept: lots-for-other  # "if still tied, the order is drawn" is about the players
    at: other-lots-purpose
    unless:
      - order here and still-tied before in sentence and no tiebreak after 6
        and no play-off in sentence
        or order after 1 and still-tied before in sentence and no tiebreak after 6
        and no play-off in sentence
  - concept: detail-label  # "Colours: by lot"
    at: arrangement
    when: [label here]
    unless: [tie | still-tied before in sentence]
  - {concept: format-label, at: format, when: [label here, play-off in sentence]}
  - concept: lots-for-detail
    at: lots | bare-lots
    when:
      - detail-label before in sentence until tie | tiebreak
        or format-label before in sentence until tie | tiebreak | then | if
    unless: [still-tied in part]
  - concept: lots-for-selection  # they choose who takes part
    at: lots | bare-lots
    when: [selection in sentence or selection in lead or selection in heading
      or selection in next and rating-based in next]
    unless: [proper in vicinity, tiebreak in sentence, tiebreak in lead]
  - concept: lots-order-list  # "lots put Buchholz and Koya in order"
    at: lots
    when: [ordering after in part, proper after in part]
    unless: [name | tie | tiebreak before in sentence, then | if in part, list-cue in lead]
  - {concept: ruled-out, at: lots-for-detail | lots-for-selection}
  - {concept: aside, at: name, when: [detail-label in clause, label here, play-off in sentence]}
  - concept: list-order
    at: order
    when:
      - tiebreak after 5 or tiebreak before 1 or is order-being-drawn
    unless: [participants | pairing | colours | round near 3, play-off in part]

  - concept: as-played  # "forfeits are included in all tie-breaks"
    at: counted
    when: [forfeit in clause, all near 4, tiebreak near 7]
    unless: [denial | withdrawn in clause, as-played in sentence,
        zero | drawn | stand-in in sentence]

  # Citations
  - concept: standings-title  # and not "the rating list" or "the winner"
    at: ranking
    unless: [rating-based | prize | player in sentence]
  - {concept: regulations, at: c07 | tiebreak-regulations}
  - concept: regulations
    at: handbook | fide
    when: [tiebreak near 6 in sentence or tiebreak | tie before in sentence]
    unless: [other-document near 3]
  - concept: cited-number
    at: dotted-number | number
    when:
      - article before 1 or regulations before 1 in sentence and dotted-number here
        or dotted-number here and regulations after 4
        or dotted-number here and article before 6 in sentence
        and dotted-number before 2 in sentence
    unless: [month after 2]

# Names whose meaning depends on their surroundings.
codes:
  - {code: OTHER_OPTION, at: option-number}
  - {code: REP, at: GE, when: [REP after 1 in vicinity]}
  - code: WIN
    at: WON
    when: [forfeit after 3 in part and including after 3 in part and no not | drop after 4 in part]
  - code: WON
    at: WIN
    when: [forfeit after 5 in part and drop after 6 in part until name
      or over-the-board after 3 in part]
  - code: USCF_CUM
    at: PS
    when: [us-chess | USCF_MM | USCF_SOLKOFF | USCF_OPP_CUM | USCF_KASHDAN in text]

statements:
  - topic: lots-settle-ties
    at: lots | bare-lots
    when:
      - list-step here or lots here and is about-ties or lots here and is after-the-list
        or bare-lots here and still-tied in sentence and settles near 3
    unless: [ruled-out | lots-order-list here, is for-another-purpose, is for-pairing-or-play-off]

  - topic: virtual-opponent
    at: old-formula
  - topic: virtual-opponent
    at: virtual-opponent
    when: [stand-in here]
    unless: [own-score | score-cap | article-16 in vicinity and no old-formula in vicinity]

  - topic: dummy-own-score
    at: own-score
    flags:
      capped: >-
        score-cap in sentence or score-cap after in vicinity and no no-cap in vicinity
        or article-16 in vicinity and no no-cap in vicinity and no date in vicinity

  - topic: cites-article
    at: cited-number
    reads: article
    when: [is of-the-regulations]
    unless:
      - bygone here or own-clause after 1 or c02 | c02-ties before 3 in sentence
      - own-number here and no c07 | fide | handbook in sentence
      - other-document after 3 and no regulations after 3 and no that-document after 1
        or other-document after 3 and no regulations in sentence
      - is far-from-fide

  - topic: cites-edition
    at: date
    reads: edition
    when:
      - regulations in sentence until other-document
        or regulations in previous and edition before in sentence
        and no other-document in sentence
      - edition-month here or edition near 6 in sentence or regulations before 4 in sentence
        or regulations after 3
    unless:
      - bygone here or is another-date
  - topic: cites-edition
    at: c02-ties | c02
    when: [c02-ties here or tie | tiebreak | tiebreak-regulations in sentence]
    unless: [bygone here, c02 here and c07 in sentence]
    details: {edition: pre-2023}

  - topic: sb-cut-drops-opponent
    at: weakest-opponent
    when:
      - >-
        SB | ESB before in sentence until proper | listed
        or SB | ESB after in sentence until proper and no proper | listed before in sentence
        or SB | ESB before in vicinity until proper | listed and no proper | listed in sentence
    flags:
      complete: contribution | level-opponents in sentence or contribution | level-opponents in next

  - topic: forfeits-count-as-games
    at: as-played
    when:
      - is about-forfeits
      - is for-the-ranking
    unless:
      - bygone here or denial | withdrawn before 7 or instead before 2
      - other-game-purpose in clause and no tiebreak in sentence
      - is only-where-still-games
    flags: {excepted: is given-exceptions}

  - topic: old-name
    at: GE
    when: [proper here or tiebreak in sentence and no other-topic in sentence]
    unless:
      - listed | ruled-out here or REP in sentence
      - listed before 6 in sentence and GE before 2 in sentence
    details: {code: GE}

  - topic: no-fixed-list
    at: defaults | program | program-name
    when:
      - defaults here and is the-usual-tiebreaks or no defaults here and is program-for-ties
    unless:
      - listed in text or denial before or announced-later in sentence
      - play-off | unplayed | dummy | virtual-opponent in sentence and no defaults in sentence
    details: {how: program}
  - topic: no-fixed-list
    at: announced-later
    when: [tiebreak in part or tiebreak in heading and no other-topic | pairing in sentence]
    unless:
      - listed in text and name in text
      - play-off | lots | still-tied in sentence or denial before
    details: {how: later}
    flags: {before_start: before-start in sentence}
  - topic: no-fixed-list  # "tie-breaks such as Koya or Buchholz may be used"
    at: may
    when: [tiebreak before in part, proper in part, either in part]
    unless:
      - denial | play-off | lots | still-tied | then in sentence
      - listed in text and no listed in sentence
    details: {how: later}
    flags: {before_start: before-start in sentence}
  - topic: no-fixed-list
    at: lots | bare-lots
    when: [list-order in part or lots-order-list here]
    unless: [ruled-out here, denial before, still-tied before in part until list-order]
    details: {how: drawn}
    flags: {before_start: before-start in sentence}

  - topic: list-elsewhere
    at: refers
    when:
      - is under-ties or standings-title in sentence or standings-title in previous
        or standings-title in heading
    unless: [listed in vicinity and proper in vicinity, regulations | fide in sentence]

  - topic: rematch-allowed
    at: meet-again
    when: [may | allowed in part, swiss in text or no round-robin in text]
    unless:
      - denial in part or forfeit | bye | play-off | tie | tiebreak | round-robin in sentence

  - topic: bye-value-varies
    at: pairing-bye
    when: [whole-point in sentence, drawn | zero in sentence, late-round in sentence]
    unless: [quota | requested | tie | tiebreak | dummy | name in sentence, denial in sentence]

# The first month that means each edition. A citation may give the date of its approval.
editions:
  "0000-00": pre-2023
  "2023-07": 2023-09
  "2023-12": 2024-04
  "2024-07": 2024-08
  "2026-01": 2026-03
