provisions:
  program-name: swiss (manager | master | perfect | sys) | swissmanager | swisssys | swisschess
    | vega | javafo | bbp pairings | bbppairings | sevilla | papi | wintd | sharly chess | chessmanager
  dubov: dubov
  burstein: burstein
  lim: lim
  keizer: keizer | keiser
  monrad: monrad
  baku: baku
  armageddon: armageddon
  hort: hort | hortsystem
  pooling-rule: 32b | 32 b  # US Chess's rule on sharing cash prizes
  swiss-rounds: SS | RR  # as in 9-SS
  round: R
  money: EUR | USD | GBP | CHF | RUB | BRL | INR | CAD | AUD
