# Whole regulations. The sections below are tagged in a pass of their own: their phrases hide
# only each other, never those above.
numeral:  # every form, as a count or as an ordinal: "nine rounds", "the ninth round"
  1: one | first | once
  2: two | second | twice
  3: three | third
  4: four | fourth
  5: five | fifth
  6: six | sixth
  7: seven | seventh
  8: eight | eighth
  9: nine | ninth
  10: ten | tenth
  11: eleven | eleventh
  12: twelve | twelfth
  13: thirteen
  14: fourteen

weekday:
  1: monday | mon
  2: tuesday | tue | tues
  3: wednesday | wed
  4: thursday | thu | thur | thurs
  5: friday | fri
  6: saturday | sat
  7: sunday | sun

provisions:
  refers: (see | refer to | according to | as per | per | as in | (set out | laid down | given | defined | described) in
    | in accordance with | follow+ | governed by) [the | our] [_] [_] (regulation+ | rules | rulebook
    | rule book | statutes | bylaws | constitution)
  ordering: order | sequence
  selection: invitee+ | invited player+ | wild card+ | wildcard+ | (last | an | remaining) invitation+
    | selection (of | for | criteria) | waiting list
  # The event
  round: round | rd | rnd  # one of them: "round 5", "5th round"
  rounds: rounds | rds | number of rounds  # a count: "9 rounds", "Rounds: 9"
  nth: st | nd | rd | th | first | second | third | fourth | fifth | sixth | seventh | eighth
    | ninth | tenth | eleventh | twelfth  # ordinal words, and what follows the digits of one
  participants: players | teams | participants | player | team | number of (players | teams
    | participants)
  individual: individual
  double-cycle: double round (robin+ | all play all) | double (all play all | cycle | rounded)
    | DRR | (two | 2) cycles | each other twice | home and away
  takes-place: held | (take | takes | taking) place | played | run | runs | date | dates | when
    | scheduled | staged
  date-link: to | till | until | through | and | of | the  # inside "1st to 7th of June"
  opens: start+ | begin+ | commence+
  closes: end+ | finish+ | conclude+
  deadline: deadline+ | regist* | entries | entry | enter | application+ | payment+ | paid | pay
    | fee+ | (closing | last | due) date | [no | not] (later | earlier) than
    | booking+ | accommodation
    | rating list+ | arrival+ | departure+ | visa+ | refund+ | updated | signed
  born: born | birth | birthday | age of | aged
  # When the text itself was written.
  posted: posted | published | publishedat | modified | drafted | amended | revised | current
    | printed | copyright
  spare-date: (reserve | spare | backup) (date+ | day+) | rest day+
  # Before a day that is a limit.
  bounds: by | after | since | before
  # More words for the event, good enough beside a date.
  occasion: rapidplay | blitz | invitation | join us
  yearly: (each | every) (year | season) | annually
  timetable: schedule | timetable | calendar | programme
  # After a count of rounds that is not the whole event's.
  a-day: (a | per | each | every) (day | evening | night | weekend) | daily
  placing: place | places | position | positions
  # First place, by another name.
  top-place: title | champion | winner
  accelerated: accelerat*
  rated: rated | (count+ | valid | submitted | reported) (for | towards) [fide | elo] rating
  not-rated: (not | won t) [be] [fide | elo] rated
    | (unrated | non rated) (event | tournament | swiss | competition)
    | (event | tournament | games) (is | are | will be) unrated
    | not (count+ | be submitted | valid) (for | towards) [fide | elo] rating
  norm: norm | norms
  dutch: dutch (system | pairing+ | swiss | rules | algorithm | variant) | (fide | swiss) dutch

  # Byes and scoring
  half-point: half [a] point+ | half a game point | draw value
  full-point: (a full | full | a whole | one | 1) point
  odd-player: odd (number | player | one) | unpaired | left over | without an opponent
  last: last | final  # "not in the last two rounds"
  more-than: more than
  at-latest: no later than | not later than | not after | not beyond | at the latest
  takes-back: revo* | irrevoc* | cancel* | retract* | rescind* | change+ | withdraw*
  at-most: max | maximum | up to | at most | (no | not) more than | limit+ | only
  primary-score: (primary | main) (score | scoring)
  points: point | points | pt | pts
  win: win | wins | victory | won game
  draw: draw | draws | drawn game
  loss: loss | losses | defeat | lost game

  # Play-offs, unrated players and prizes
  arrangement: (pairing | start | starting | seeding) number+ | seeding | colour+ | color+ | time control+
    | schedule | timetable
  format: format
  precedes: (precedence | priority) over | precedes | precede | before | prior to | ahead of
  minutes: minute+ | min | mins
  games: game | games | match | matches
  colours: colour+ | color+ | white pieces
  unrated: unrated | non rated | (without | no) [a] [fide | elo] rating
  prize: prize+ | prize (fund | money) | cash
  money: euro+ | dollar+ | pound+ | franc+ | rupee+ | cash | money | prize (fund | money)
  equally: equally | evenly | equal (parts | shares) | pooled
  undivided: indivisible | undivided | (not | never) [be] (shared | divided | split)
    | no (sharing | splitting)

  # No fixed list
  program: program+ | programme+ | software | computer
  defaults: default+ | usual | customary | standard | normal | built in | preset
  announced-later:
    - (to | will | shall) be (announced | published | posted | communicated | notified | confirmed
      | advised) | (will | shall) (announce | publish | post | choose | select) | TBA | TBD | TBC
    - to be (decided | determined) | (will | shall) be (chosen | selected) | discretion
      | (decided | determined | set | fixed) (later | by the [chief] (arbiter | organi*))
  order: order | sequence
  before-start: (before | prior to | ahead of) [the] (start | beginning | first round | 1 st round
    | round (1 | one) | tournament | event | play) | in advance
    | (opening | technical | captains | players) (ceremony | meeting)

  # Words in or next to a tie-break's name that leave the calculation open. A count or a
  # definition beside them lifts the mark.
  vague: truncated | reduced | $buchholz (cut | top) | (cut | adjusted | modified) $buchholz
    | $buchholz (adjusted | modified)
  option: option | code | tiebreak (no | number)  # before a program's number for a tie-break
