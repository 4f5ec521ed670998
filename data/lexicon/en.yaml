# English. Notation and the meaning of each section: docs/languages.md.
frequent: >-
  the of and to is are be will shall by for with that this these which who if then it at on from
  or as not each all any their they them has have been were was must should may can his her we you
  your our there than when after before between played player players game games round rounds tie
  ties tied break breaks tiebreak tiebreaks tournament wins score points swiss system prize prizes
  rules event entry time but into only one two three up out over also first last per
---
endings: s es d ed n ing
clitics: s
day_first: false  # 01/06/2026 is June in Britain and January in America
abbreviations: art arts sec sect para par no nr cf vs approx incl excl avg av opp ch reg regs ed
  jan feb mar apr jun jul aug sep sept oct nov dec
unfinished: the of by and or to a an in on with for from as is are be than under against then its
  their see article fide per at that
numbered: cut minus round rounds article art section board table rule type group place of

parts:
  opp: opponent+ | opposition | opp | opps | adversary | adversaries | rival+
  who: player+ | participant+ | team+ | competitor+ | entrant+
  their: the | their | his | her | his [or] her | your | its | a | each
    | all [of] [the | their | his | your]
  owner: $their [$who | one]
  score: score+ | point+ | total+
  more: most | more | [greater | greatest | higher | highest | larger | largest | total | most]
    (number | no | count | amount) of
  tied: tied | tying | level | concerned | involved | in question
    | in the (tie | [same] [point | score] group)
  among: (between | among | amongst | of | against) [the | those | all] [two] (them | themselves
    | each other | $who [$tied] | $tied [$who])
  black: "[the] black [pieces | colour | color]"
  mean: average | mean | avg | av
  rating: "[fide | elo] (rating+ | elo | grade+)"
  tiebreak: tiebreak* | tie (break | breaks | breaker+ | breaking)
  game: game+ | result+ | match+ | encounter+ | win+ | loss+ | round+ | one+
  usual: normally | regularly | actually | regular | normal | ordinary | played | real | actual
    | standard | genuine | completed | proper | otb | over the board
  settle: break+ | broken | resolve+ | separate+ | split | decide+ | settle+ | determine+
  be: be | is | are | was | were | been
  not: not | never | (don | doesn | isn | aren | won | can | shan | mustn | didn | wasn) t | cannot
  forfeit-loss: forfeit (loss | losses) | (loss | losses | lost) by (forfeit | default)
  equal-score: $score (are | is) (equal | the same | identical)
  team-score: (match | team | game | board) (point+ | score+)

# Names that mean a tie-break wherever they stand.
proper:
  BH: (total | full | plain | uncut) $buchholz | $buchholz (total | full | uncut) | SOS
  AOB:
    - $mean [of] [$their] $opp $buchholz
    - $mean [of] [the] $buchholz [$score] [of [$their] $opp]
    - $opp $mean $buchholz
  OTHER_BUCHHOLZ_SUM:
    - sum of [$their] ($opp $buchholz | $buchholz [$score] [of [$their] $opp])
    - $buchholz sum | (refined | double) $buchholz | SOSOS
  SB: berger (score+ | coefficient | $tiebreak) | SODOS
  ESB: extended $sonneborn
  OLYMPIAD_SB: olympiad $sonneborn
  EMGSB: olympiad $sonneborn (uncut | without [a | any] cut+)
  DE: (direct | mutual | personal | individual) (encounter+ | confrontation+ | meeting+ | match+)
    [$among] | head (to | 2) head [$game | record | score+] [$among] | H 2 H
  EDE: extended direct encounter
  PS: "[sum of [the]] (progressive | progress) (score+ | point+ | $tiebreak) | sum of progressive+"
  GE: "[number of] game+ [one | a player | the player | they | he | she | the participant] [has
    | have] (elected | chose | chosen | opted) to play"
  REP: "[number of] round+ [one | a player | the player | they | he | she | the participant] [has
    | have] (elected | chose | chosen | opted) to play"
  PTP: perfect [tournament] performance [rating]
  APPO: $mean [of] [the] perfect [tournament] performance+ [rating+] of [$their] $opp
  APRO:
    - ARPO
    - $mean [of] [the] [tournament] performance+ [rating+] of [$their] $opp
    - "[$mean] $opp [$mean] performance+ [rating+]"
  ARO:
    - $mean [of] [the] $rating [of] [$owner] $opp
    - $mean [of] [$their] $opp $rating | $opp ($mean $rating | $rating $mean)
      | $rating $mean of [$their] $opp
  SSSC: score+ and schedule strength [combination]
  BC: board count
  TBR: top board result+ | result+ [of [the] $who] [board by board] [,] (starting | beginning)
    (from | with | at | on) (board (1 | one) | [the] (top | first) board)
  BBE: bottom board elimination | [board] elimination rule | board elimination
  USCF_MM: modified median | mod median
  USCF_OPP_CUM:
    - cumulative [score+ | $tiebreak] of [the] $opp
    - $opp cumulative [score+] | cumulative $opp

# Descriptions, which are tie-breaks when the text is about ties.
described:
  DE:
    - "[result+ (of | in | from) [the]] [individual | mutual | direct] (game+ | match+ | result+
      | score+) [played] (between | among | amongst) [the | those | all] [two] (them | themselves
      | $who [$tied] | $tied [$who] | two)"
    - "[result+ of [the | their]] (mutual | direct | individual | personal) (game+ | result+
      | score+) [$among]"
    - result+ of [the] $who in the same [point | score] group
    - result+ (of | in) their [own] (game+ | match+) | (result+ | score+ | points scored) against
      (each other | one another | [the] [other] tied $who)
    - who (beat | defeated) (whom | who | the other)
      | winner of (their [own | individual] game | the game between them)
  BH:
    - (sum | total) of [all] [$owner] $opp [final] $score
    - (sum | total) of [all] [the] [final] $score [scored] (of | by) [$owner] $opp
    - "[total | combined] $opp [total | combined] (scores | points)"
    - (total | combined) $score of [$owner] $opp
  SB:
    - (sum | total) of [the] $score of [$their] ((defeated | beaten) $opp | $opp [you | they]
      (beaten | defeated | beat))
    - sum of [the] (defeated | beaten) $opp $score
  WIN: $more [total] (wins | victories) | total wins | win count | won (more | [the] most) games
  WON:
    - "[$more] (games won | won games) [over the board | otb]
      | [$more] (wins | victories) (over the board | otb)"
    - "[$more] (over the board | otb) (wins | victories)"
  BWG:
    - "[$more] (wins | victories | games won | won games) (with | as | playing [with]) $black"
    - "[$more] black (wins | victories)"
  BPG:
    - "[$more] (games [played] | played games | times [playing] | rounds) (with | as) $black"
    - "[$more] black games | $more (blacks | black)
      | played [with] $black (more | most) [often | times]"
  PS: cumulative (score+ | point+ | $tiebreak | system) | [sum of] running (score+ | total+)
  TPR: "[tournament] (performance rating+ | rating performance) | tournament performance"
  TPN: tournament pairing number+
  STD: standard points
  MPTS: "[$more | total] (match | team) point+"
  GPTS: "[$more | total] (game | board | individual) point+
    | (sum | total) of [the] $score (from | in | of | on) all [the] (games | boards)"
  RTNG: (higher | highest | lower | lowest) [pre tournament | initial | starting] (rated $who
    | $rating)
  OTHER_AGE: (younger | youngest | older | oldest) [$who | age | child]

# Ordinary words, which are tie-breaks only when they stand alone as an entry.
everyday:
  PTS: "[$more | total] (points | score) [scored | obtained | gained | won]"
  WIN: wins | victories
  BPG: blacks
  PS: progressive | progress | cumulative
  BH/M1: median [1]
  BH/M2: median 2
  BH/C1: cut 1
  BH/C2: cut 2
  TPR: performance | perf
  ARO: $mean $rating
  RTNG: "[$who] [own | initial | starting | pre tournament] $rating"
  TPN: (pairing | start | starting | seeding | seed) (number+ | rank) | initial (ranking | rank)
    | seeding
  OTHER_AGE: age | youth | date of birth

modifier:
  C1: cut [one] | cut off 1 | minus (1 | one) | truncated | reduced | with (one | 1) cut
  C2: cut two | minus (2 | two) | with (two | 2) cuts
  M1: (median | medium | middle) [1 | one]
  M2: (median | medium) (2 | two)

month:
  1: january | jan
  2: february | feb
  3: march | mar
  4: april | apr
  5: may
  6: june | jun
  7: july | jul
  8: august | aug
  9: september | sept | sep
  10: october | oct
  11: november | nov
  12: december | dec

concepts:
  # Phrases that only hide the misleading words inside them.
  nothing:
    - (lots | a lot) of | (parking | car) lot+ | a lot (more | better | easier | less)
      | thanks a lot
    - swiss (franc+ | federation | chess federation | citizen+ | $who | champion+ | nationals
      | rating+ | cheese)
    - berger (table+ | pairing+ | schedule | system of pairing)
      | pairing (program+ | programme | software)
    - (no | not) (later | earlier) than | not only | whether or not | no matter
      | by default (setting+ | option+)
    - (as | like | same as | just as) [in | with] (last (year | season | time) | previous (year+
      | edition+ | season+) | before | the past)
    - (without | with no | no) [any] exception+ | years old | year old+ | default time | level of
      | (entry | any | all) level+ | time limit+
    - rating (list+ | limit+ | group+ | band+ | categor* | fee+)
      | open (to | at | until | from | for) | prize winner+

  # Grammar
  conjunction: and
  either: or
  but: but | whereas | while | however | although | though
  example: for (example | instance) | e g | such as | typically | usually
  because: because | since | so | therefore
  if: if | when | where | whenever | unless | provided | in [the] (case | event) (of | that)
    | in case | should (there | the | two | they | this | that | these | it | any | a | fewer | less
    | $who)
  not: $not | no | neither | nor | none | nobody | no one
  without: without [any | recourse to | resorting to]
  instead: instead of | rather than | in place of | unlike | in contrast to | as opposed to
    | (replace | replaces | replacing | supersede | supersedes | superseding)
    | (has | have) (replaced | superseded)
  unused:
    - ($not | no longer) [$be | to be] (used | use | applied | apply | applies | applicable | in use
      | in force | valid | considered | calculated | computed | employed | allowed | permitted
      | relevant | suitable | appropriate | an option | taken into account | a $tiebreak)
    - $be [now] (abolished | withdrawn | discontinued | superseded | replaced | retired | scrapped
      | banned | forbidden | prohibited | obsolete | outdated | meaningless | useless | pointless
      | unsuitable | gone | renamed | repealed | deleted | ruled out)
    - (has | have) [now] been (dropped | removed | abandoned)
      | (was | were) (dropped | removed | abandoned) | (has | have) gone
      | (thing | things) of the past | $be history
      | (has | have) [been] (disappeared | ended | expired | lapsed)
    - (plays | play | has | have) no (part | role | place) | (no longer | $not) exist+
      | makes no sense | ceased to apply
  replaced: $be [now] (replaced | superseded | renamed)
  inert: no (effect | bearing | influence) | (information | interest | reference) only
    | only for (information | interest) | $not affect+ | $be ignored
  would: would
  zero: zero | nil | 0 (point+ | score) | no points
  likened: as | like | equivalent | alike | equally
  real-game: $usual (game+ | win+ | result+) | (at | on | over) the board | otb | (game+
    | one+) [that (was | were)] [actually] played
  cap-value: (scheduled | intended | paired | absent) $opp | adjusted score
    | half [of] the (number of rounds | rounds | maximum | possible) | times the number of rounds
    | (is | if) (less | lower | smaller)
  other-event: next (year | season) | (qualify | qualifies | qualification | invitation | invited
    | promoted | promotion) (for | to)
  change: changed | changes | rewritten
  relative: who | that | which
    | whoever | whichever
  about: for | in | under | regarding | to the
  including: including | include+ | incl | counting
  with: with
  rejects: forbid* | ban | bans | banned | prohibit* | removed | remove | avoid* | rule+ out
    | disallow* | abolish* | (get | got) rid of | no need (for | to) | need not
    | eliminate+ the need for
  counted: count+ | included | considered | taken into (account | consideration)
    | treated | regarded | reckoned | handled | rank as
    | (go | goes | enter+ | feed+) into | (figure+ | feature+) in
  step: first | firstly | second | third | fourth | fifth
  no-longer: no longer
    | (dropped | abandoned | abolished | scrapped | stopped | ceased | given up | done away with)
  past: last (year | season)
    | (previous | earlier | past | former) (year+ | season+ | edition+ | version+ | rule+)
    | formerly | previously | used to (be | have | use) | old | former | in the past
    | until (2023 | 2024 | 2026) | once called
  past-tense: was | were | had | used to
  until: until | till | up to | before | prior to
  then: then | next | followed by | after (that | which | this) | thereafter
    | failing (that | which | this | these | those | all [of] (that | these)) | finally | lastly
    | otherwise | [as a | in the] last resort | if (necessary | needed | need be) | secondly
    | thirdly | if all else fails
    | (ultimate | final | last) (remedy | recourse | fallback | step | option) | ultimately | in the
    end | as a fallback
  ordinal: (first | second | third | fourth | fifth | secondary | further | % (st | nd | rd | th))
    ($tiebreak | criterion) | $tiebreak (1 | 2 | 3 | 4 | 5)
  filler:
    - the | a | an | their | his | her | your | of | first | second | third | fourth | last
      | firstly | % (st | nd | rd | th)
    - higher | highest | better | best | greater | total | overall | individual | simple | plain
      | result+ | also | only | just
    - in [that | this | the following] order | in turn | respectively | $who with | whoever has
      | with
    - (first | second | third | fourth | fifth | % (st | nd | rd | th)) ($tiebreak | criterion)
      | $tiebreak (1 | 2 | 3 | 4 | 5)
  suffix: system+ | score+ | method | coefficient | points | $tiebreak | rule
  lead-in: count | compare+ | order of | by | on | are | is | be | use+ | using | according to
    | at | to | via | through | order
    | follows
    | has | adopt+ | employ+
  decides: by | decide+ | applies | apply | counts
    | (is | are | will be | shall be) (used | applied | drawn) | (will | shall) (decide | apply)
    | as
  that-is: i e | ie | that is | meaning | means | namely | which (is | means) | defined as | being
  defines: means | (is | are) (the (sum | total | average) | defined | calculated | computed
    | worked out | found | obtained) | (adds | sums) | stands for | refers to
  calculating: (calculating | computing | calculation+ of | computation of | working out | purpose+
    of | to (calculate | compute))
  own: mirror+ | own | (him | her | them | your | one) (self | selves) | himself | herself
    | themselves | themself | yourself | oneself
  same: same | equal | equals | identical | as many | matches | matching
  two: two | 2
    | both
  all: all | every | any | each
  both: (both | either | all) (case+ | format+ | system+ | section+ | event+ | tournament+ | group+)
    | whichever (system | format) | same $tiebreak | either way
    | regardless of [the] (system | format)
  now: now | this (year | season) | from now on | currently

  # Systems
  swiss: "[team] swiss | dutch system"
  round-robin:
    - team round robin | round robins | all play all+ | all plays all | all against all | APA | RR
      | DRR | quads | berger table+
    - (everyone | everybody | each of whom | (each | every | all) [of the] [_] [$who]) [will
      | shall] (play | plays | playing | meet | meets | meeting | face | faces | facing | against
      | vs | versus) [against]
      (everyone | everybody | each other (once | twice) | every other | each other [$who] | all [of]
      [the] (other | others) | each of the (other | others)) [else]
  team-event: team (swiss | round robin | championship+ | tournament | event | league | competition
    | cup) | (each | every | % | six | eight | ten | tied) (teams | team)
    | teams (of | are | will | play | level | tied) | match points
  section:
    - open | masters | master | challengers | major | minor | intermediate | premier | amateur
      | invitational | closed | final | finals | qualifier+ | preliminar* | junior+ | senior+
      | women | elite | reserves | GM | IM
    - (group | section | division | tournament) (A | B | C | D | 1 | 2 | 3)
      | (A | B | C | D) (group | section | tournament)
  entries: fewer | less than | (few | enough | number of) ($who | entries) | entries | enter+
    | register+ | turn up | or less | too small | small
  may: may | might | could | reserve+ the right
  contest: (play | plays | contest+ | hold | held | organise+ | organize+ | arrange+ | $settle by
    | will be | there is) [_] (a | an) | blitz | rapid | mini
  play-off: playoff+ | play off+ | $tiebreak (game+ | match+ | tournament) | sudden death
    | (blitz | rapid | speed | extra | additional | deciding) (game+ | match+) | decider+ | shootout
    | shoot out

  # Ties
  tiebreak: (additional | secondary | auxiliary) (criteria | indicator+ | coefficient+ | score+)
    | $tiebreak | countback | count back | (first | second | third | fourth | fifth | secondary
    | further | % (st | nd | rd | th)) ($tiebreak | criterion) | $tiebreak (1 | 2 | 3 | 4 | 5)
    | same $tiebreak
  tie:
    - equal (totals | results) | $be (even | equal) on $score
      | as many points as (each other | one another | another) | neck and neck
    - tie | ties | tied | tying | level | ex aequo | equality | dead heat | deadlock* | inseparable
      | joint (first | winner+ | leader+)
    - (equal | same | identical) [number of | final | total] $score
      | $score (are | is) (equal | the same | identical)
    - (finish+ | end+ | are | remain+) equal
      | (share+ | sharing) (first | [a | the same] place+ | of places)
      | equal (first | $who | place+)
    - (level | tied | tie | equal | ties | equality) (on | in | of) ($score | $team-score)
  still-tied:
    - (still | again | remain+) [be | remain+ | dead | exactly | all] (square | tied | level | equal
      | a tie | the same | unbroken | unresolved | undecided | inseparable | identical | together
      | even)
    - (tie+ | equality | deadlock) [still] (persist+ | remain+ | continue+ | survive+ | exist+
      | stand+) | (remaining | unresolved | unbroken | further | persistent | residual | persisting
      | outstanding) (tie+ | equality)
    - (tie+ | $who | anything | those | anyone) [(that | which | who) [$be]] [still] (not | cannot
      be | can t be) $settle
    - (fail+ | unable) to ($settle | produce)
      | (cannot | can t | could not) [be] (separate+ | split | told apart)
      | (anything | whatever is) left [over]
      | (these | they | that | this | all else | $tiebreak) [all | too | also] (fail | fails)
    - (nothing | none of (these | the above | them | this)) [else] (between them | $settle)
      | still (nothing | no (winner | decision | difference))
    - (all [of] (these | them | the above) | everything | all [the] ($tiebreak | criteria) | these
      | that | this | they) [too] (are | is | be | prove+ | end+) [also | too | still] (equal
      | level | identical | the same | exhausted | inconclusive) | [as a | in the] last resort
      | if all else fails
    - (that | this | these | they | it | criteria | above | $tiebreak) [still] ((does | do) not
      | (doesn | don) t) ($settle | help | suffice | produce | give | yield)
      | list (runs out | is exhausted) | also (equal | level | tied)
    - (nothing | no criterion | no $tiebreak) [else] (can | will) $settle | (none | neither) of
      (these | those | them | which) (work+ | help+ | suffice+) | (no | without a) (decision |
      separation) | indistinguishable | (cannot | can t) be distinguished | stalemate persists |
      (complete | total | absolute | perfect | exact) (tie | equality)
  ranking: champion | ranking+ | ranked | rank | standings | placing+ | places | classification
    | final (order | position+) | criteria | winner | placed
  settles: $settle | used | use | uses | applies | applied | apply | goes to | awarded
  shared: share+ | sharing | divided | split equally
    | (equal | joint) (placing+ | place+)
  other-topic: prize+ | trophy | trophies | time control+ | appeal+ | arbiter+ | fee+ | venue
    | schedule | registration | entry | entries | contact | eligibility | mobile | rate of play
    | organiser+ | organizer+ | conduct | award+ | miscellaneous | general
  us-chess: us chess | u s chess

  # Lots
  lots:
    - (draw+ | drew | cast+) [of] (lots | lot | straws) | (by | to) lot | by lots
      | lot (draw+ | decides | will decide | shall decide)
    - lots [will | shall | must | may | would | to] [then] [$be] [then] (drawn | cast | used)
      | lots [will | shall] decide
    - random (draw+ | selection | number+ | choice | order | lot+ | $tiebreak | pick)
      | (at | by) random | randomly | by (chance | [a] (lottery | ballot | draw)) | sortition
      | luck of the draw
    - coin (toss* | flip* | spin | throw) | (toss* | flip* | spin* | throw*) [of] (a | the) coin
      | coin [will | shall] $be (tossed | flipped | spun) | toss up | cointoss | coinflip
    - (die | dice) [will | shall] $be (rolled | thrown | cast)
    - toss for (it | the _) | (with | by | on) a coin | (by | to) a (draw | toss)
      | a draw (conducted | made | held | carried out) | (will | shall) toss
      | lots (are | is) (the | a) (last | final)
    - heads or tails | (left | leave+ | down) [it] to (chance | luck | fate)
      | (chance | luck | fate) [alone] [will | shall] decide+ | by [pure] luck
      | (conduct+ | hold+ | make+) a (draw | lottery | ballot)
      | (lottery | ballot) [will | shall] $be (held | used | conducted)
    - (pick+ | pull+ | draw+ | choose+) [a | the | one] (name+ | number+ | slip+ | card+
      | [sealed] envelope+) (blind | blindly | unseen) | (pick+ | draw+) [a] [sealed] envelope+
      | (cut+ | cutting) [a | the] [(pack | deck) of] cards | (short | shortest) straw
    - (roll+ | throw+) [of] [a | the] (die | dice) | dice roll
      | (from | out of | into | in) (a | the) (hat | bag)
    - (pick+ | pull+ | draw+ | drawn | choose+) [a | the | one] (name+ | slip+ | card+ | ball+ |
      token+ | ticket+) | (blind | lucky | public | simple) draw | (a | the) draw (decides | settles
      | will decide | shall decide) | (flip+ | toss+ | spin+) for | coin (decides | settles | will
      (decide | settle) | shall decide) | rock paper scissors | randomi* | by (chance | fate) | lot
      (settles | determines | is (drawn | cast)) | (resort+ | recourse) to (lots | chance | a draw)
      | (highest | higher) (card | roll | throw)
    - random [number] generator+ | randomi* | random (means | method | process | procedure)
  bare-lots: lots | lot | lottery | random | toss | coin | ballot
  other-lots-purpose:
    - (win | wins | winner of | lose+ | loser of) the (toss | draw | drawing of lots | coin toss)
    - colour+ | color+ | white | black | side+ | pairing+ | paired | pairs
      | (start | starting | seeding | seed | draw | player | their | tournament) number+ | numbers
      | seed+ | seeding+ | starting (order | rank+ | position+) | initial (ranking | rank | order)
    - raffle+ | tombola | voucher+ | (door | lucky | spot | surprise | mystery) (prize+ | draw)
      | giveaway | chess 960 | seat+ | (opening | technical) (ceremony | meeting) | first round
      | round (1 | one) | bracket | anti (doping | cheating) | scanned | searched | waiting list
      | playing order | order of play | who (plays | sits | moves | meets) | which two | semi final+
    - (order | sequence) (of | in which) [the | these] [other | remaining] ($tiebreak | criteria
      | application | others | they) | $tiebreak (order | sequence) [will | shall] $be
      | (their | whose) order | order [will | shall] $be (drawn | decided | determined | chosen)
      | which $tiebreak
    - spectator+ | visitor+ | gift+ | book | books | souvenir+
  pairing: pairing+ | paired | seeded | seeding | seed+ | initial (ranking | rank | order)
    | starting (order | rank+)

  # Unplayed rounds
  bye: (one | two | three | 1 | 2 | 3) [half point] (bye | byes) | bye+ | unplayed
    | (missed | missing) (round+ | game+)
    | (round+ | game+) [that | which] [$be] (missed | not [actually] played)
    | round+ (without (a game | play*) | off) | (miss | misses) a (round | game)
    | (round+ | game+) (you | they | he | she | a player) (miss+ | skip*) | sit+ out | absence+
    | absent | (did | does) not play | non played | free (round+ | point+)
    | (no | without an) opponent | missing $opp
    | (round+ | game+) [that | which] (never | did not | does not) (took place | take place |
    happen+) | (round+ | game+) [that | which] ($be not | go | goes | went) (contested | unplayed) |
    (skip+ | skipped | miss+) (a | any | the) (round | game) | skipped (round+ | game+) | (sat |
    sitting) out | unpaired | (not | un) paired | (empty | blank | idle | rest) round+ | uncontested
  forfeit: $forfeit-loss | forfeit* | default | defaults | defaulted | walkover+ | walk over+
    | no show+ | w o | non appearance+ | (fail+ to | (does | did | do) not | (doesn | didn | don) t)
    (appear | show [up] | turn up)
    | (fail+ to | (does | did | do) not | (doesn | didn | don) t) (arrive | come | attend | report |
    turn out) | (never | not) (showed | shown | turned) up | (failure | failing) to (appear | show |
    turn up | arrive) | non (attendance | arrival) | absentee+ | (win+ | won | point+) (without
    (play* | a game | a move) | by absence) | awarded (win+ | point+) | ±
  virtual-opponent: virtual ($opp | player+)
  dummy: dummy | dummies | (fake | pretend | assumed | theoretical | simulated | nominal | made up
    | fictitious | fictional | fictive | imaginary | notional | hypothetical | phantom | ghost
    | invented | non existent | nonexistent | supposed | surrogate
    | artificial | substitute | placeholder | stand in) ($opp | player+)
    | (imagined | pseudo | mock | synthetic | proxy | shadow | mirror | replacement | make believe |
    deemed | presumed | conjectural | paper | putative | constructed) ($opp | player+) | (a | the)
    (stand in | phantom | ghost | placeholder | double)
  against-self: (against | with | play+ | vs) (himself | herself | themselves | themself | yourself
    | oneself | him or herself) | [$their] [own] (twin | clone) | (copy | mirror image) of (himself
    | herself | themselves | yourself | the player)
  opponent: (scheduled | intended | paired | absent | missing) $opp | $opp | someone | somebody
  player: $who | you | your | he | she | their | his | her
  score: (scored | scores) as (much | many) | $equal-score | [$more | total] (points | score) [scored | obtained | gained | won]
    | adjusted score | $score | tally | as many points | result
    | (equal | same | identical) [number of | final | total] $score
  same-score: (scored | scores) as (much | many) | $equal-score | (equal | same | identical) [number of | final | total] $score
    | as many points
  final: final | finish* | end | ends | ended
  at-the-time: at (that | the) (time | moment | point | stage)
    | before (that | the | this) [missed | unplayed] (round | game | bye)
    | (start | beginning) of (that | the) round | (start+ | begin+ | enter+) (that | the) round
    | so far | up to (then | that (round | point)) | going into | SPR
    | (before | prior to | entering | ahead of) (that | the | this) [missed | unplayed | forfeited]
    (round | game | bye | forfeit | absence) | (until | till | up to | by) (then | that (round |
    point | stage)) | (current | running | pre round) $score | at the time | beforehand | when the
    round (began | started | begins | starts)
    | going into (the | that) round
  opposite-result: (opposite | reverse | complementary | inverse) (result | outcome | score)
  drawn: draw | draws | drew | drawn | drawing | half [a] point+ | ½ | 0.5
    | (is | are | will be | shall be) drawn | halved
    | (split+ | share+ | halve+) the point+
  remaining-rounds: (finish+ | end+ | complete+) [the] [tournament | event] with
    | (every | each | all) (game+ | round+) (from | after)
    | (remaining | subsequent | later | following | further) (round+ | game+) | the rest
    | (game+ | round+) (that follow+ | to come | to follow)
    | every (game | round) after | (round+ | game+) (that remain+ | remaining | left | thereafter
    | after | afterwards | still to) | thereafter | from then on | n r
    | (every | each | all | any) [the] [of the] (later | subsequent | remaining | following |
    succeeding | future | ensuing | outstanding | other) (round+ | game+ | one+) | (succeeding |
    future | ensuing | outstanding | later) (round+ | game+ | ones) | the remainder | from (there |
    that point | that round) on* | afterwards | ever after | (to | until | till) the end of the
    (event | tournament) | (round+ | game+) (yet | still) to
    | (every | each) (game | round) after
  cap:
    - cap | caps | capped | ceiling | limit | limited | limits | maximum | max | at most | up to
      | lesser | (lower | smaller | minimum) of | whichever is [the] (lower | less | smaller)
      | restricted | bounded
    - ($not | no) [$be] [_] (exceed* | (more | higher | greater) than | above | beyond)
  quota: request+ | allowed | permitted | available | may (take | ask | have) | per $who
    | (one | two | three | 1 | 2 | 3) [half point] (bye | byes)
  no-cap: uncapped | unlimited | ($not | no | without) [$be] [a | any] [upper] (cap | capped | limit
    | limited | ceiling | maximum) | however high
  as-played:
    - (as | like) [a | an | any | all] [other] $usual [$usual] $game
      | (as | like) [any | every | all] other $game
    - (count+ | treat+ | regard+ | consider+ | deem+ | taken | score+ | included) [to be | as]
      [having been | being] [actually] played
    - as (if | though) [they | it | the game+] [had | has | were | was] [been] [actually | really]
      played | as [having been] played
    - as [a] (game | games) [actually] [played] | [the] same [way | weight | value] as [a | an
      | any] [other] ($usual | $usual $game | $game [actually] (played | won | decided) | (game
      | games))
    - (considered | deemed) [to be] [a] ($usual $game | game [played])
      | (are | is) [a] $usual (game | games) | (like | equivalent to | no differently from | [the]
      same as | on a par with) [a | those] ($usual $game | $game [actually] (played | over the board
      | (at | on) the board))
    - (just | exactly) (like | as) [all] the (rest | others) | [a] $game like any other
      | (treated | counted | handled | count) (alike | equally | identically)
      | ((do | does) not | (don | doesn) t) (distinguish | differentiate | matter whether)
      | (deemed | considered | taken | held) to have (been played | taken place)
    - no (distinction | difference) [is made | will be made] (between | whether) | (count+
      | included) (fully | in full | normally | as usual | as normal | at face value | in the
      (normal | usual) way | [exactly] the same)
    - (as | like) [a | an] $game (won | lost | decided | contested | fought | played) [out] | as (if
      | though) [the] (game+ | it | they | moves) [had] [really | actually] (taken place | took
      place | happened | been (made | contested | won)) | (same | equal | full) (status | weight |
      standing | footing) | on a par | no (different | differently) (from | to | than) | (makes no
      difference | immaterial | irrelevant) whether | (not | never) [$be] (distinguished |
      differentiated) from | (rank+ | stand+) (alongside | equally with) | (is | are) [still] [a]
      (game | games) played | as (contested | fought)
    - whether [they (are | were) | it (is | was)] [actually] played or | played or not | (no |
      neither) [_] (distinguish* | differentiate+) | none of (them | these) (distinguish* |
      differentiate+) | (worth | count+) [just] as much as
    - no $tiebreak (distinguish* | differentiate+)
  over-the-board: over the board | otb
  other-game-purpose: norm+ | rating (purposes | report+ | calculation+) | for (rating | grading)
    | eligib* | (completed | completing | complete) (half | 50) | fine+ | penalt* | withdrawal rule
    | attendance | colour+ | color+ | pairing+ | qualify | board prize+
  except: except* | apart from | other than | save | unless | excluding | excluded | subject to
    | with the exception of | however | but | (remain+ | stay+) unplayed | left out | ignored
  rating-based: rating+ | elo | article 10
  own-record: type B | article 7 | own (result+ | record) | $forfeit-loss

  # Pairings
  meet-again: (meet+ | meeting | play+ | playing | face+ | paired | be paired) [against | with]
    [each other | one another | the same $opp] (twice | again | a second time | more than once)
    | rematch+ | repeat pairing+
  allowed: can | allowed | permitted | possible
  pairing-bye: pairing [allocated] bye+ | PAB | (forced | allocated | odd player) bye+
  requested: request* | voluntary | asked | ask+
  whole-point: (one | 1 | a full | full | a whole) point
  late-round: (last | final | first) [% | two | three] round+ | (from | after | in | until) round+ %
    | (later | other | remaining) rounds | thereafter

  # Cuts
  drop: (cross+ | knock+) (off | out) | set aside | skip* | discount* | neglect* | drop*
    | exclude+ | excluding
    | exclusion | discard* | disregard* | ignore+ | ignoring | omit* | remove+ | removing | removal
    | without | minus | less | except | (leave | leaves | leaving | left | strike+ | striking
    | struck | take+ | taking | throw+) (out | off | away) | cut | cuts | cutting | delete+
    | deleting | deduct* | subtract* | eliminate+ | eliminating
    | as (if | though) $who had never (met | played | faced) | as (if | though) (you | they | he |
    she) [had] never (met | played | faced) | leave+ aside | left aside | (take+ | taken | struck |
    thrown) (out | off | away) | scratch* | strip* | trim* | waive+ | erase+ | overlook+
  lowest: lowest | weakest | worst | worse | least | fewest | smallest | bottom | poorest
    | last placed | low | (finish+ | came | placed | ranked) last
    | tail ender | tailender | wooden spoon* | back marker | backmarker | last in the (table |
    standings)
  highest: highest | best | strongest | top
  contribution: product+ | contribution+ | contribute+ | least significant (value+ | term)
  level-opponents:
    - (several | two or more | more than one | multiple | two) [such | of them] [$opp] [$be] (share+
      | have | has | tie+ | level | equal | on | with)
    - (there (is | are)) (several | more than one | two or more)
      | (among | between) (equals | those | such $opp | (tied | level | equal) $opp)
      | $opp (are | is) (level | tied | equal)
      | worst result [was | is] (achieved | obtained | scored)

  # Citations
  article: point | provision+ | article+ | art | arts | section+ | sec | para | paragraph+ | clause+
    | rule | item
  tiebreak-regulations:
    - "[play off+ | playoff+] [and] $tiebreak (regulation+ | rules | handbook | chapter)"
    - (regulation+ | rules | chapter) (on | for | governing) [play off+ and | playoff+ and]
      $tiebreak
  other-document: laws [of chess] | (rating | title | pairing | swiss | competition | tournament
    | general | league | club | anti cheating | fair play | national | federation) (regulation+
    | rules) | (these | this | our | the present) [$tiebreak] (regulation+ | rules | document
    | invitation) | rulebook | constitution | bylaws | statutes | rating list+
    | fide (rated | rating | id | licence | title+) | (to | with) fide | code of (conduct | ethics)
  own-clause: above | below
  handbook: handbook
  that-document: (that | the same | those | said) (document | regulation+ | text | chapter)
    | thereof | its
    | (those | the same | said) rules | therein | ibid
  edition: into (force | effect) | introduced | edition+ | version+ | revision | text | effective
    | in (force | effect)
    | valid | dated | approved | adopted | published | issued | as (of | at | from) | applicable
    | amended | revised | applied from
  event: championship+ | open | tournament+ | congress | festival | season | cup | league | event
    | classic | memorial
