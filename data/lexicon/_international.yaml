# Codes, surnames and symbols that every language shares. Notation: docs/languages.md.

parts:
  buchholz: ~buchholz | buchholz* | bucholz* | bocholts | buholz | bukholts | BH | BHZ
  sonneborn: (~sonneborn | sonnenborg | sonneberg) [~berger | berger*] | sonnebornberger*
    | sonnenbornberger*

proper:
  BH: $buchholz
  SB: $sonneborn | neustadtl | SB | S B | sobe | sonn berger
  KS: koya
  FB: fore $buchholz | forebuchholz
  AOB: AOB
  ARO: aro
  ARO/C1: aroc [1]
  ARO/C2: aroc 2
  TPR: TPR
  APRO: APRO
  APPO: APPO
  BPG: BPG
  BWG: BWG
  TPN: TPN
  RTNG: RTNG
  EDE: EDE
  EDEBT: EDEBT
  EDEBB: EDEBB
  EDET: EDET
  EDEB: EDEB
  ESB: ESB
  EMMSB: EMMSB
  EMGSB: EMGSB
  EGMSB: EGMSB
  EGGSB: EGGSB
  SSSC: SSSC
  MPvGP: mpvgp
  MPTS: MPTS
  GPTS: GPTS
  BH/M1: harkness
  USCF_SOLKOFF: ~solkoff
  USCF_KASHDAN: kashdan
  OTHER_ARRANZ: arranz
  OTHER_BAUMBACH: baumbach

# Codes that are also words, places or abbreviations.
everyday:
  DE: DE
  GE: GE
  REP: REP
  WIN: WIN
  WON: WON
  PS: PS
  KS: KS
  FB: FB
  STD: STD
  PTP: PTP
  BC: BC
  TBR: TBR
  BBE: BBE
  PTS: PTS
  MPTS: MP
  GPTS: GP
  SB: berger

modifier:
  C1: c 1 | cut 1 | 1
  C2: c 2 | cut 2 | 2
  M1: m 1
  M2: m 2

concepts:
  c07: tiebreakregulations | playoffandtiebreakregulations | c 07 | с 07 | C 7
  c02: c 02
  c02-ties: c 02 [art | §] (13 | 13.15 | 13.15.2 | 13.16 | 13.16.2 | 13.16.3 | 13.16.4 | 13.16.5)
  other-document: (c | b | d | e | a) (01 | 02 | 03 | 04 | 05 | 06)
  fide: FIDE | fide
  article: §
  article-16: "16.4 | 16.4.1 | 16.4.2"
  article-15: "15.2"
  virtual-formula: svon | sfpr
  us-chess: USCF | 34 E
  ordinal: TB (1 | 2 | 3 | 4 | 5 | 6)
  filler: TB (1 | 2 | 3 | 4 | 5 | 6) | fide
  tiebreak: TB [1 | 2 | 3 | 4 | 5 | 6]
  round-robin: round robin | roundrobin
  play-off: armageddon
  nothing: swiss (manager | master | perfect | sys | chess [program]) | swissmanager
    | swiss (hotel | hall | centre | center | cottage) | hotel (swiss | suisse | suizo | svizzero | suíço)
