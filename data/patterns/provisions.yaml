# The keys of the regulations file, as patterns over the lexicons' concepts: docs/languages.md.

conditions:
  not-a-value:
    - nth here or round | rounds | minutes near 1
    # In many languages "one" is also the article.
    - numeral here and no points after 1 and win | draw | loss after 2
      or numeral here and filler here and no points after 1
      or numeral here and half-point after 1
  after-the-tiebreaks:
    - tie-play-off here and listed in lead and no tie before in sentence
      or tie-play-off here and listed before in sentence and then before 4 in sentence
      or lots here and listed before in sentence and then before in sentence
      or lots here and listed in previous and then before in sentence
  not-the-last-step:
    - lots | bare-lots here and other-lots-purpose | list-order in part and no list-step here
    - shared here and prize | money in clause and no ranking in clause
    - tie-play-off here and listed after in sentence
    - no tie-play-off here and tie-play-off before in sentence
  not-the-field:
    - side-event here or nth here or at-most | last | highest | nth before 3 or cap before 2
    - if | tie | entries | prize | may | other-event in part or swiss in sentence
    - team-event in text and no team-event here
  counts-no-byes:
    - nth | half here or round before 1 or rounds before 4 or round | rounds after 1
    - points after 1 or zero | full-point after 2 or at-most before 2 and no bye after 4
      and no bye here and no participants after 3 and no quota after 2 and no bracketed here
  article-or-part-of-a-limit:
    - numeral here and filler here and no at-most in sentence
    - numeral here and at-most after 1 and figure after 3
  round-or-time:
    - nth | half | clock | day | range-end here or round | rounds before 3
    - round | rounds | points | minutes after 1
  ends-a-run-of-rounds:
    - round before 1 and at-most before 4 and date-link before 4
      or rounds before 3 and figure before 2 and date-link before 1
      and no conjunction before 1 or rounds after 1 and nth before 1 and no last before 2
  another-round:
    - not | except | deadline | zero before in part or before-start near 3
    - round near 2 and no at-most | date-link before 6 in part
    - requested before 3 and no bye before 3 or opens | pairing near 4
  about-half-byes:
    - offered-half-bye in sentence
    - bye in sentence and offered-half-bye in text and no pairing-bye | odd-player in sentence
      and no tiebreak | dummy | virtual-opponent | proper | full-point in sentence
  barred-round:
    - not | except | unused before 14 in sentence and no takes-back in part
    - not after 8 and allowed after 12 and no takes-back in part or unused after 8
    - zero after 6 and bye in clause
  only-some-byes:
    - including | conjunction | either before 3 or at-most | until | at-latest before 6
      or more-than before 8
    - if | norm | prize in part or zero before in sentence
  match-points-break-ties:
    - MPTS | GPTS before in text and listed | ranking before in sentence and no ranking before 6
    - GPTS before in vicinity or tie | tiebreak before in sentence or tiebreak | tie in lead
    - tiebreak in heading and no ranking in sentence or bracketed here or absence in sentence
    - listed before in vicinity or proper before in sentence

# Derived after the lists are read, for the provisions below.
provision-concepts:
  - {concept: absence, at: bye | forfeit}
  - concept: side-event  # a sentence about something other than the main event's course
    at: figure | day | days | double-cycle
    when: [play-off before in sentence or play-off after or play-off in heading
      and no tiebreak in heading or past | other-event in part]
  - {concept: timed-round, at: round, when: [clock | day in item], unless: [bye | deadline in part]}
  - concept: further-round
    at: round | rounds
    when:
      - rounds here and figure | number after 1 or last near 1 and no figure near 2
        and clock in item
        or round here and figure after 1 and figure after 3 and date-link after 2 and no day in item

  # Rounds
  - concept: counts-rounds
    at: figure
    when:
      - rounds | swiss-rounds after 1 or rounds after 2 and swiss after 1
        or round after 1 and system after 4 and no round-robin after 1
        or round after 1 and event | rated after 5 in sentence and no round-robin after 1
  - concept: counts-rounds  # "Rounds: 9"
    at: figure
    when: [field-value here, rounds before 1 in sentence]
    unless: [figure before 2 in sentence, clock | day in sentence]
  - concept: counts-rounds  # "the number of rounds is 9"
    at: figure
    when: [rounds before 3, lead-in before 1, system in sentence]
    unless: [figure before 5, participants | minutes | points after 2, date-link before 1]
  - concept: some-rounds  # not all that the event has
    at: counts-rounds
    when:
      - nth here or nth | remaining-rounds after 1 or round before 1 or a-day after 3
        or last | nth | remaining-rounds | at-most | until | drop | lowest before 2
        or accelerated in clause and no system after 4
        or field-value here and participants before 1 in sentence and figure before 2 in sentence
  - concept: some-rounds  # those that a bye, a tie-break or a norm goes by
    at: counts-rounds
    when:
      - absence | requested | tiebreak | dummy | proper | norm | prize in clause
        and no system in clause or absence in sentence and no system in sentence
  - concept: round-count
    at: counts-rounds
    when: [system | event | takes-place | field-value | swiss-rounds | minutes in sentence
      or increment in sentence or system in vicinity]
    unless:
      - side-event | some-rounds here or if before
      - day | clock in clause and no system | event in sentence

  # Days. First those on which nobody plays, then the places that give the event's own.
  - concept: due-day
    at: day | days
    when:
      - deadline in clause or deadline before in sentence and no takes-place | opens | round before
        or deadline after in sentence and no takes-place | opens | round | event in sentence
  - concept: due-day  # under "Entries"
    at: day | days
    when: [deadline in heading and no takes-place | timetable in heading
      or deadline in lead and line-opening here]
    unless: [takes-place | opens | round in sentence, takes-place | timetable in lead]
  - concept: paper-day  # of a text, a rule book or a rating list
    at: day | days
    when:
      - day here and bracketed here and other-document before 2 in sentence
        or posted before 6 in sentence or edition | rating-based before 4
        or regulations | other-document in clause and no takes-place | opens | event before
  - concept: other-day
    at: day | days
    when:
      - side-event | due-day | paper-day here or born | yearly | bye in part or prize before 5
        or spare-date before in sentence or bounds before 2 or prize before and no event before
  - concept: last-day
    at: day
    when: [closes before 6 in sentence until opens or until before 3 until opens]
    unless: [other-day here]
  - {concept: playing-day, at: day | days, unless: [other-day | last-day here]}
  - concept: labelled-day
    at: playing-day
    when: [date-label before in sentence
      or line-opening here and date-label in previous and no day | days in previous
      or line-opening here and date-label in heading]
    unless: [later-round in sentence and no first-round in sentence]
  - concept: first-round-day
    at: playing-day
    when: [first-round in sentence]
  - concept: first-round-day  # the day's programme may open with registration
    at: above-first-round
    unless: [deadline | until before in sentence or paper-day | side-event here]
  - concept: round-day
    at: playing-day
    when: [first-round | later-round in sentence or first-round-day here]
  - concept: title-day
    at: playing-day
    when: [title-line here, event | occasion before in sentence or days here]
  - concept: told-day  # "The open is held on ..."
    at: playing-day
    when: [takes-place before in sentence or opens before 6 in sentence
      or rounds before 3
      or event | occasion before 8 in sentence and weekday before 2 in sentence
      or event before 8 in sentence and days here]
    unless: [later-round in sentence]
  - concept: likely-day  # nothing says what it is the day of
    at: playing-day
    when:
      - days here and no day | days near in sentence or timetable in heading
        or line-opening here and clock in sentence
        or weekday before 2 in sentence and no line-opening here
        or occasion before 4
    unless: [later-round in sentence]
  - concept: likely-day  # under the title, as on a poster
    at: playing-day
    when: [title-line here, line-opening here]
    unless: [other-document | regulations in previous and no weekday near 2 in sentence]

  - {concept: half, at: half-point}
  - {concept: half, at: amount, when: [drawn here]}
  - concept: half-bye
    at: bye
    when: [half near 6 in part or half here or half in sentence and requested in sentence]
    unless:
      - pairing-bye | odd-player in part and no requested in part
      - tiebreak | dummy | virtual-opponent | proper in sentence and no requested in sentence
  - concept: no-half-bye
    at: half-bye | bye
    when:
      - not before 3 or not after 4 or unused after 4
      - half-bye here or requested | allowed near 4 and no full-point | zero in sentence
        and no half in text
    unless: [round | rounds | last | at-most | if in part, figure before 3 and no half before 3]
  - concept: offered-half-bye
    at: half-bye
    unless: [no-half-bye here, not | unused in part and no round | rounds | last | at-most in part]
  - concept: offered-half-bye  # its value follows: "The bye is worth half a point."
    at: bye
    when: [offered-half-bye in next, requested | may | quota before in sentence]
    unless: [zero | full-point | pairing-bye | odd-player in sentence, not before]
  - concept: rounds-without-byes  # "not in the last two rounds"
    at: last
    when:
      - round | rounds near 2 or except before 3 and round | rounds before 6
      - is about-half-byes
      - is barred-round
    unless: [is only-some-byes]
  - concept: in-doubt  # the last round to ask in, or the last to ask for
    at: figure
    when: [at-latest before 5, requested in sentence]
  - concept: allocated-bye
    at: pairing-bye | bye | odd-player
    when: [pairing-bye here or odd-player in sentence and no requested in sentence]
    unless: [tiebreak | dummy | virtual-opponent | proper | late-round in sentence]
  - concept: game-value
    at: amount | half-point
    when: [win in sentence and draw in sentence and points | score in sentence
      or win in sentence and draw in sentence and points | score in heading]
    unless:
      # Among teams the values may be a match's, unless a draw scores a half.
      - team-event in sentence or team-event in text and no one-half | half-point in sentence
      - absence | dummy | proper | play-off | tiebreak in sentence
      - is not-a-value
  - concept: value-first  # "3 points for a win", not "a win scores 3"
    at: win
    when: [game-value before 5 in sentence and no draw | loss before in sentence]
  - concept: tie-play-off
    at: play-off
    when: [tie | tiebreak | listed in vicinity or tie | tiebreak in heading]
    unless:
      - not | without | instead before 5 or not | unused after 3 and no settles after 4
      - regulations near 4 in sentence or past in part
  - concept: last-of-places
    at: figure
    when:
      - placing after 2 and no nth here and no nth after 1 and nth near 1
        or placing after 1 and highest before 1
        or placing near 4 and date-link before 1 and figure before 3 and no conjunction before 1
  - concept: last-resort
    at: tie-play-off | shared | lots | bare-lots
    when:
      - list-step here or still-tied before in sentence or still-tied after
        or is after-the-tiebreaks
    unless:
      - ruled-out here or not | instead | undivided before 4 or undivided near 1
      - is not-the-last-step
  - concept: first-resort
    at: tie-play-off
    when: [tie before in sentence]
    unless: [last-resort in sentence, last-resort before in text]
  - concept: play-off-first
    at: precedes
    when:
      - play-off before 8 or games before 4 and play-off in previous and no tiebreak before
      - tiebreak after 4 until play-off
  - concept: play-off-last
    at: precedes | before-start  # the longer phrase may take the play-off's first word
    when:
      - tiebreak before 6 and no play-off before
      - play-off here or precedes here and play-off after 3 and no armageddon after 3
        or precedes here and games after 2 and play-off in previous
  - concept: named-primary
    at: MPTS | GPTS
    when:
      - primary-score before 5 in part until MPTS | GPTS
        or primary-score after 4 and no MPTS | GPTS near in clause
        and no MPTS | GPTS before 3 in part
    unless: [not | instead in clause, tie before in sentence]

# Keys of the regulations file. A `fallback` ranks below the patterns before it, and a key whose
# best patterns give two values is unsettled.
provisions:
  - key: rounds
    at: round-count
    reads: count
    within: [2, 40]
    when: [system in sentence or field-value | swiss-rounds near 1 or field-value here]
  - {key: rounds, at: round-count, reads: count, within: [2, 40], fallback: true}
  - {key: rounds, at: schedule-end, reads: count, fallback: true}

  - key: participants
    at: figure
    reads: count
    within: [3, 40]
    when:
      - participants after 1 or field-value here and participants before 1 in sentence
      - round-robin in sentence or round-robin in vicinity and no swiss in text
    unless:
      - is not-the-field
  - {key: cycles, at: double-cycle, value: 2, unless: [side-event here, if | not before]}

  - {key: pairing, at: dutch, value: dutch, unless: [not | instead before 4]}
  - key: pairing
    at: dubov
    value: dubov
    when: &a-method [pairing | swiss | suffix near 4]
    unless: [not | instead before 4]
  - {key: pairing, at: burstein, value: burstein, when: *a-method, unless: [not | instead before 4]}
  - {key: pairing, at: lim, value: lim, when: *a-method, unless: [not | instead before 4]}
  - {key: pairing, at: keizer, value: keizer, when: *a-method, unless: [not | instead before 4]}
  - {key: pairing, at: monrad, value: monrad, when: *a-method, unless: [not | instead before 4]}
  - key: pairing
    at: program-name
    reads: words
    fallback: true
    when: [pairing | program | system in sentence]
    unless: [tiebreak | option | proper in sentence and no pairing in sentence]
  - key: acceleration
    at: accelerated
    value: baku
    when: [baku near 6 in sentence]
    unless: &denied [not | without before 4 or not | unused after 4]
  - key: acceleration
    at: accelerated
    value: unnamed
    fallback: true
    when: [pairing | swiss in sentence]
    unless: *denied

  - key: rated
    at: not-rated
    value: false
    unless: [participants before 2, absence | play-off | if | relative in part]
  - key: rated
    at: rated
    value: true
    when: [fide near 3 in sentence or other-document near 1 or other-document here
      or fide | other-document in clause and event in sentence]
    unless: [participants after 1, not | absence | play-off | if in part]
  - {key: norms, at: norm, value: true, unless: [not | unused | absence in part]}
  - key: norms
    at: norm
    value: false
    when: [not | unused near 4]
    unless: [absence | if in part]

  - {key: byes.half_point, at: offered-half-bye, value: true}
  - {key: byes.half_point, at: no-half-bye, value: false}
  - key: byes.half_point.max
    at: figure
    reads: count
    within: [1, 6]
    when:
      - offered-half-bye in sentence or offered-half-bye in previous and at-most before 3
      - bye after 4 or bye here or at-most before 2 or at-most after 1
    unless:
      - is article-or-part-of-a-limit
      - is counts-no-byes
  - key: byes.half_point.max  # the count follows the byes: "Half-point byes: up to two"
    at: figure
    reads: count
    within: [1, 6]
    fallback: true
    when:
      - offered-half-bye before in sentence
      - at-most before 3 or at-most after 2 or until before 1
      - closing-figure here or at-most | participants | event after 2
        or rounds after 3 and no rounds after 1
    unless:
      - is round-or-time
      - numeral here and at-most after 1 and figure after 3
  - key: byes.half_point.max  # "The maximum number of byes is two"
    at: figure
    reads: count
    within: [1, 6]
    when: [closing-figure here, bye before 6, at-most before 9, is about-half-byes]
    unless: [is round-or-time, offered-half-bye in sentence, round | rounds in clause]
  - key: byes.half_point.max  # "a bye once"
    at: figure
    reads: count
    within: [1, 2]
    fallback: true
    when: [numeral here, offered-half-bye before 1, closing-figure here or round | rounds after 5]
    unless: [nth here or round | rounds | points after 1]
  - key: byes.half_point.last_round
    at: figure
    reads: count
    within: [2, 20]
    when:
      - offered-half-bye in sentence
      - round before 1 and until before 6 in part or round after 2 and until before 2
        or is ends-a-run-of-rounds
    unless:
      - is another-round
  - key: byes.half_point.last_round  # "in the 3 first rounds", as Romance languages have it
    at: figure
    reads: count
    within: [2, 20]
    when: [offered-half-bye in sentence, nth after 1, rounds after 2]
    unless: [nth here or last near 2 or not | except | zero before in part]
  - key: byes.half_point.last_round
    at: range-end
    reads: count
    when: [offered-half-bye in sentence, round | rounds before 2]
    unless: [not | except | zero before in part]
  - key: byes.half_point.last_round  # "no later than round 3", unless that is when to ask
    at: figure
    reads: count
    within: [2, 20]
    when: [is about-half-byes, round near 2, at-latest before 5]
    unless: [requested in part and no may in part, before-start | opens | takes-back in part,
      last near 2]
  - key: byes.half_point.not_in_last  # provisions.py turns it into a last round
    at: figure
    reads: count
    within: [1, 6]
    when: [rounds-without-byes near 1, round | rounds after 2]
  - key: byes.half_point.not_in_last
    at: rounds-without-byes
    value: 1
    when: [round near 1 or round before 6 and no round | rounds after 2]
    unless: [figure near 1 or rounds after 2 and no round after 2]
  - key: byes.full_point
    at: full-point
    value: true
    when: [bye near 3, requested in part]
    unless: [not | unused in part, pairing-bye | odd-player | half in sentence]
  - key: byes.pairing_allocated
    at: amount
    reads: points
    within: [0, 3]
    when: [allocated-bye in part, points after 1 or drawn here or field-value here]
    unless: [team-event in text, not | instead before 3, requested in part, nth here]
  - key: byes.pairing_allocated
    at: half-point | full-point
    reads: points
    fallback: true
    when: [allocated-bye in part]
    unless: [team-event in text, not | instead before 3, requested in part]

  - {key: scoring.primary, at: named-primary, value: MP, when: [MPTS here]}
  - {key: scoring.primary, at: named-primary, value: GP, when: [GPTS here]}
  - key: scoring.primary
    at: MPTS
    value: MP
    when: [ranking | settles | listed in sentence or listed here]
    unless:
      - is match-points-break-ties or named-primary in text
  - key: scoring.primary
    at: GPTS
    value: GP
    when: [team-event in text, ranking before in sentence or ranking in lead]
    unless:
      - MPTS before in vicinity or tie | tiebreak before in sentence or tiebreak | tie in lead
      - bracketed here or absence in sentence or listed before in vicinity
      - named-primary in text
  - key: scoring.win
    at: score-triple
    reads: points
    when: &scoring [points | score | suffix | win in sentence]
    unless: &teams [team-event in text]
  - {key: scoring.draw, at: score-triple, reads: points, field: 1, when: *scoring, unless: *teams}
  - {key: scoring.loss, at: score-triple, reads: points, field: 2, when: *scoring, unless: *teams}
  - key: scoring.win
    at: game-value
    reads: points
    when: ["value-first in sentence and win after 5 in sentence until draw | loss | game-value
      or no value-first in sentence and win before 5 in sentence until draw | loss | game-value"]
  - key: scoring.draw
    at: game-value
    reads: points
    when: ["value-first in sentence and draw after 5 in sentence until win | loss | game-value
      or no value-first in sentence and draw before 5 in sentence until win | loss | game-value"]
  - key: scoring.loss
    at: game-value
    reads: points
    when: ["value-first in sentence and loss after 5 in sentence until win | draw | game-value
      or no value-first in sentence and loss before 5 in sentence until win | draw | game-value"]

  - {key: remaining_ties, at: last-resort, value: shared, when: [shared here]}
  - {key: remaining_ties, at: last-resort, value: play-off, when: [play-off here]}
  - {key: remaining_ties, at: last-resort, value: lots, when: [lots | bare-lots here]}
  - {key: playoff, at: tie-play-off, value: true}
  - {key: playoff.before_tiebreaks, at: play-off-first, value: true, unless: [not in clause]}
  - {key: playoff.before_tiebreaks, at: play-off-last, value: false, unless: [not in clause]}
  - key: playoff.before_tiebreaks
    at: last-resort
    value: false
    when: [play-off here, listed before in text]
    unless: [first-resort | play-off-first | play-off-last in text, tie-play-off before in text]
  - key: playoff.before_tiebreaks
    at: tie-play-off
    value: true
    when: [until after 6 and tiebreak after 9 or tie in sentence and step near 6 in sentence
      and listed after in vicinity and no listed before in text]
    unless: [last-resort | play-off-first | play-off-last in text]
  - key: playoff.places
    at: figure
    reads: places
    within: [1, 10]
    when:
      - tie-play-off in sentence
      - placing after 2 or placing before 1 or placing after 6 and nth here and figure after 3
    unless: [games | minutes after 1, except | not before]
  - key: playoff.places
    at: top-place
    reads: places
    fallback: true
    when: [tie-play-off in sentence, tie before 4]
  - key: playoff.time_control
    at: minutes | increment
    reads: sentence
    when: &of-play-off [tie-play-off in sentence or tie-play-off in previous
        or tie-play-off in heading or tie-play-off in lead]
    unless: [forfeit | opens | round near 5]
  - key: playoff.format
    at: figure | round-robin | play-off
    reads: sentence
    when:
      - tie-play-off in sentence or tie-play-off in previous or tie-play-off in heading
        or tie-play-off in lead
      - figure here and games after 3 and no nth here or round-robin here and no system here
        or armageddon here
  - key: playoff.colours
    at: colours
    reads: sentence
    when: *of-play-off
    unless: [name in clause]

  - key: unrated
    at: figure
    reads: count
    within: [600, 2200]
    when:
      - unrated before in sentence or unrated after in part
      - tiebreak | ARO | TPR | PTP | APRO | APPO in vicinity or tiebreak in heading
        or unrated before in sentence and listed in vicinity
        or unrated before in sentence and counted | likened before and listed in text
    unless: [prize | money | deadline | section in sentence, pairing in sentence
        and no tiebreak in sentence]
  - key: unrated
    at: unrated
    value: true
    fallback: true
    when: [tiebreak | ARO | TPR | PTP | APRO | APPO in sentence or tiebreak in heading
      or ARO | TPR | PTP | APRO | APPO in previous and opponent | drop | counted in sentence
      or not | without before 3 and ARO | TPR | PTP | APRO | APPO in vicinity]
    unless: [prize | money | deadline in sentence]

  - key: prizes
    at: money
    value: true
    when: [prize in sentence or prize in lead or prize in heading]
    unless: [not | without before 3, deadline in clause and no prize in clause]
  - {key: prizes.split, at: hort, value: hort, unless: [not | instead before 4, unused after 4]}
  - key: prizes.split
    at: pooling-rule
    value: uscf
    when: [prize in sentence]
    unless: [not | instead before 6]
  - key: prizes.split
    at: undivided
    value: none
    when: [prize | money in part or prize in heading]
  - key: prizes.split
    at: equally
    value: equal
    when: [prize | money in sentence or prize in heading, shared near 5 or shared here]
    unless: [hort | pooling-rule in vicinity, not | undivided before, still-tied before in sentence]
