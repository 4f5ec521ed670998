# Every numbered article of C.07 (2026-03), with the rules that enforce it or the reason for none.
# `since` is the first edition that is known to have the number; `parts` are its subdivisions.

"1": {subject: Scope, rules: [superseded-edition]}
"2": {subject: Ranking those who are tied}
"2.1": {subject: Regulations say how, rules: [no-way-to-rank-ties]}
"2.2": {subject: Play-offs or tie-breaks, parts: {"1": 2024-08, "2": 2024-08}, reason: It only names the two methods}
"3": {subject: Play-offs}
"3.1":
  subject: What a play-off must settle
  parts: {"1": , "2": , "3": , "4": , "5": , "6": , "7": }
  rules: [playoff-incomplete]
"4": {subject: Tie-breaks in general}
"4.1":
  subject: An ordered list, chosen beforehand
  parts: {"1": 2024-08}
  rules: [no-tiebreak-list, tiebreaks-not-fixed, undefined-tiebreak, ambiguous-tiebreak, tiebreak-list-differs, text-differs]
"4.2": {subject: Applying the list, rules: [rank-differs, list-can-run-out, unreachable-tiebreak, drawing-of-lots]}
"4.3": {subject: Types, rules: [repeated-tiebreak]}
"4.4": {subject: Repeated meetings, rules: &computed [tiebreak-value-differs]}
"5": {subject: The table of tie-breaks, rules: [unknown-tiebreak, tiebreak-not-in-edition]}
"6": {subject: Direct encounter}
"6.1": {subject: The games that count, parts: {"1": , "2": }, rules: [rank-differs]}
"6.2": {subject: All have met, rules: [rank-differs]}
"6.3": {subject: Not all have met, rules: [rank-differs]}
"7": {subject: One's own record}
"7.1": {subject: WIN, rules: *computed}
"7.2": {subject: WON, rules: *computed}
"7.3": {subject: BPG, rules: [tiebreak-value-differs, unreachable-tiebreak]}
"7.4": {subject: BWG, rules: *computed}
"7.5": {subject: PS, rules: *computed}
"7.6": {subject: REP, rules: [tiebreak-value-differs, games-elected-to-play]}
"7.7": {subject: STD, since: 2026-03, rules: *computed}
"7.8": {subject: TPN, since: 2026-03, rules: *computed}
"8": {subject: The Buchholz family, rules: [buchholz-in-round-robin]}
"8.1": {subject: BH, rules: *computed}
"8.2": {subject: AOB, rules: *computed}
"8.3": {subject: FB, rules: *computed}
"9": {subject: Results weighed by the opponents' scores}
"9.1": {subject: SB, rules: *computed}
"9.2": {subject: Koya, rules: [tiebreak-value-differs, koya-in-swiss]}
"10": {subject: Ratings, rules: [no-rule-for-unrated, ratings-may-change]}
"10.1": {subject: ARO, rules: *computed}
"10.2": {subject: TPR, rules: *computed}
"10.3": {subject: PTP, rules: *computed}
"10.4": {subject: APRO, rules: *computed}
"10.5": {subject: APPO, rules: *computed}
"10.6": {subject: RTNG, since: 2026-03, rules: *computed}
"11": {subject: Team scores}
"11.1": {subject: Match points and game points, parts: {"1": , "2": }, rules: [points-differ, team-score-not-named]}
"12": {subject: Board tie-breaks, rules: [team-tiebreak-for-individuals]}
"12.1": {subject: BC, rules: *computed}
"12.2": {subject: TBR, rules: [rank-differs]}
"12.3": {subject: BBE, rules: [rank-differs]}
"13": {subject: Team competitions, rules: [team-tiebreak-for-individuals]}
"13.1": {subject: MPvGP, rules: *computed}
"13.2": {subject: ESB, parts: {"1": , "2": , "3": , "4": }, rules: [tiebreak-value-differs, esb-variant-not-named]}
"13.3": {subject: EDE, parts: {"1": , "2": , "3": }, rules: [rank-differs, ede-without-ending]}
"13.4": {subject: SSSC, parts: {"1": , "2": }, rules: *computed}
"14": {subject: Modifiers, rules: [modifier-does-not-apply, removed-article]}
"14.1": {subject: Cut-1, parts: {"1": , "2": }, rules: [tiebreak-value-differs, sb-cut-excludes-opponent]}
"14.2": {subject: Cut-2, rules: *computed}
"14.3": {subject: Median-1, rules: *computed}
"14.4": {subject: Median-2, rules: *computed}
"14.5": {subject: Koya's limit, rules: *computed}
"15": {subject: Unplayed rounds}
"15.1": {subject: What is unplayed, reason: A definition}
"15.2": {subject: Pairings fixed in advance, rules: [tiebreak-value-differs, forfeits-as-games]}
"15.3": {subject: Swiss events, reason: It only points to article 16}
"16": {subject: Unplayed rounds in a Swiss}
"16.1": {subject: Terms, parts: {"1": , "2": }, reason: Definitions}
"16.2": {subject: Categories, parts: {"1": , "2": , "3": , "4": , "5": }, rules: *computed}
"16.3": {subject: The adjusted score, parts: {"1": , "2": }, rules: *computed}
"16.4":
  subject: The dummy
  parts: {"1": 2026-03, "2": 2026-03}
  rules: [tiebreak-value-differs, uncapped-dummy, virtual-opponent-formula]
"16.5": {subject: Cuts, parts: {"1": , "2": }, rules: *computed}
"16.6": {subject: The organiser's own provisions, rules: [own-provision, provision-beyond-16-6]}
