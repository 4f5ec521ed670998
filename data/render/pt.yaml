# The words of `c07lint render`. Notation: docs/render.md.
plural: 0 if 0 < n < 2 else 1
decimal: ","
and: e
or: ou
date: "{day} de {month} de {year}"
first_day: "1"
months: [janeiro, fevereiro, março, abril, maio, junho, julho, agosto, setembro, outubro, novembro, dezembro]
title: "{name}: regulamento"
untitled: Regulamento do torneio
entry: "{name}: {text}"
points: ["{n} ponto", "{n} pontos"]
match_points: ["{n} ponto de match", "{n} pontos de match"]
game_points: ["{n} ponto de partida", "{n} pontos de partida"]
headings: {system: Sistema de disputa, byes: Byes, tiebreaks: Critérios de desempate, unrated: Jogadores sem rating, unplayed: Rodadas não jogadas, playoff: Partidas de desempate, remaining: Empates restantes, prizes: Premiação}
event:
  between: O torneio será realizado de {start} a {end}.
  "on": O torneio será realizado em {start}.
  starts: O torneio começa em {start}.
  ends: O torneio termina em {end}.
  rated: O torneio é válido para rating FIDE.
  unrated: O torneio não é válido para rating FIDE.
  norms: É válido para normas de título.
  no_norms: Não é válido para normas de título.
particulars:
  venue: Local
  federation: Federação
  chief_arbiter: Árbitro principal
  time_control: Ritmo de jogo
system:
  swiss: O torneio será disputado pelo sistema suíço.
  round-robin: O torneio será disputado pelo sistema todos contra todos.
  team-swiss: O torneio por equipes será disputado pelo sistema suíço.
  team-round-robin: O torneio por equipes será disputado pelo sistema todos contra todos.
  one_cycle: Os adversários se enfrentam uma vez.
  cycles: Os adversários se enfrentam {n} vezes.
  rounds: ["Será jogada {n} rodada.", "Serão jogadas {n} rodadas."]
  players: ["Participa {n} jogador.", "Participam {n} jogadores."]
  teams: ["Participa {n} equipe.", "Participam {n} equipes."]
  boards: ["Os matches são jogados em {n} tabuleiro.", "Os matches são jogados em {n} tabuleiros."]
pairing:
  dutch: O emparceiramento segue o sistema holandês da FIDE.
  dubov: O emparceiramento segue o sistema Dubov.
  burstein: O emparceiramento segue o sistema Burstein.
  lim: O emparceiramento segue o sistema Lim.
  team: O emparceiramento segue as regras da FIDE para equipes.
  berger: O emparceiramento segue as tabelas de Berger.
  other: "Emparceiramento: {text}"
acceleration:
  none: O emparceiramento é feito sem aceleração.
  baku: O emparceiramento é acelerado pelo método de Baku.
  unnamed: O emparceiramento é acelerado.
  other: "Emparceiramento acelerado: {text}"
scoring:
  games: A vitória vale {win}, o empate {draw} e a derrota {loss}.
  matches: O match ganho vale {win}, o empatado {draw} e o perdido {loss}.
  MP: A pontuação principal é a de pontos de match.
  GP: A pontuação principal é a de pontos de partida.
byes:
  allocated: O bye atribuído pelo emparceiramento vale {points}.
  half: Podem ser solicitados byes de meio ponto.
  half_max: ["Cada participante pode solicitar no máximo {n} bye de meio ponto.", "Cada participante pode solicitar no máximo {n} byes de meio ponto."]
  half_until: Os byes de meio ponto são concedidos até a rodada {n}, inclusive.
  half_not_last: Não são concedidos byes de meio ponto na última rodada.
  half_not_in_last: Não são concedidos byes de meio ponto nas {n} últimas rodadas.
  no_half: Não são permitidos byes de meio ponto.
  full: Podem ser concedidos byes de um ponto inteiro.
  no_full: Não são concedidos byes de um ponto inteiro a pedido.
ties:
  list: "Em caso de empate em pontos, aplicam-se os seguintes critérios de desempate, nesta ordem:"
  order: "A classificação é definida pelos seguintes critérios, nesta ordem:"
  single: "Em caso de empate em pontos, aplica-se o seguinte critério de desempate:"
  shared: Persistindo o empate, os participantes dividem a colocação.
  play-off: Persistindo o empate, serão jogadas partidas de desempate.
  lots: Persistindo o empate, a decisão será por sorteio.
  unrated: Nos critérios de desempate baseados em rating, aos jogadores sem rating é atribuído o rating {n}.
unplayed:
  reference: As rodadas não jogadas são tratadas segundo o regulamento de desempates da FIDE (C.07) em vigor no primeiro dia do torneio.
  reference_with_own: As rodadas não jogadas são tratadas segundo o regulamento de desempates da FIDE (C.07) em vigor no primeiro dia do torneio, salvo as disposições do organizador a seguir.
  own: Por disposição própria do organizador nos termos do artigo 16.6 do C.07, {rule}.
  round_robin: Os W.O. contam como partidas jogadas, exceto todos os W.O. nos desempates baseados em rating e as derrotas por W.O. nos de tipo B (artigo 15.2).
  results-stand: Os resultados de quem abandonar o torneio são mantidos.
  cancel-under-half: Os resultados de quem abandonar o torneio tendo jogado menos da metade das partidas são anulados na classificação.
adjusted_score:
  standard: os byes solicitados por um adversário contam como partidas empatadas se ele faltar a todas as rodadas posteriores, e as suas outras rodadas não jogadas contam pelos pontos atribuídos
  as-scored: as rodadas não jogadas de um adversário contam pelos pontos atribuídos, sem ajuste
  all-draws: cada rodada não jogada de um adversário conta como uma partida empatada
dummy:
  capped: cada rodada não jogada de um participante conta como uma partida contra um adversário fictício com a pontuação do próprio participante, limitada à pontuação ajustada do adversário previsto em caso de W.O., e aos pontos de um empate vezes o número de rodadas em caso de bye (artigo 16.4)
  own-score: cada rodada não jogada de um participante conta como uma partida contra um adversário fictício com a pontuação do próprio participante, sem limite
  virtual-opponent: cada rodada não jogada de um participante conta como uma partida contra um adversário virtual que começa essa rodada com os mesmos pontos, obtém o resultado oposto e empata todas as rodadas restantes
  zero: cada rodada não jogada de um participante conta como uma partida contra um adversário com zero pontos
  none: as rodadas não jogadas de um participante nada acrescentam aos seus valores
cut:
  absences-first: ao descartar um valor, tem prioridade a menor contribuição de um bye solicitado ou de uma derrota por W.O., salvo se for inferior ao valor que seria descartado
  lowest: ao descartar um valor, os byes solicitados e as derrotas por W.O. não têm prioridade
playoff:
  held: Estão previstas partidas de desempate.
  place: O empate na colocação {places} é decidido em partidas de desempate.
  places: Os empates nas colocações {places} são decididos em partidas de desempate.
  before: Essas partidas têm prioridade sobre os critérios de desempate.
  after: Os critérios de desempate são aplicados antes dessas partidas.
  format: Formato das partidas de desempate
  pairing_numbers: Números de emparceiramento das partidas de desempate
  colours: Cores das partidas de desempate
  time_control: Ritmo de jogo das partidas de desempate
  schedule: Horário das partidas de desempate
prizes:
  place: "{n}º lugar"
  none: Os prêmios não são divididos e são entregues conforme a colocação final.
  equal: Os prêmios são divididos igualmente entre os participantes com os mesmos pontos.
  hort: Os prêmios são divididos pelo sistema Hort. Os participantes com os mesmos pontos recebem metade do prêmio da sua colocação e uma parte igual das outras metades.
  uscf: Os prêmios em dinheiro seguem a regra 32B da US Chess. Os participantes com os mesmos pontos somam os prêmios a que concorrem e os dividem igualmente.
  shared_to: Só entram na divisão os classificados até o {n}º lugar, inclusive.
  minimum: Quem ficar fora dos lugares premiados só entra se a sua parte chegar a {amount}.
  categories_whole: Os prêmios por categoria são entregues por inteiro aos mais bem colocados de cada uma.
  things: Cada prêmio em bens é entregue a um só ganhador, conforme a classificação final.
  one: Cada participante recebe no máximo um prêmio, o maior.
  first_listed: Entre prêmios do mesmo valor, é entregue o que aparece antes.
  several: Um participante pode acumular prêmios de várias listas.
  trophy: um troféu ({name})
  trophies: Os troféus seguem a classificação final e somam-se a qualquer prêmio.
  category: Prêmios da categoria “{name}”
filters:
  all: aberta a todos
  f: jogadoras
  m: jogadores do sexo masculino
  rating_below: rating abaixo de {below}
  rating_from: rating de {least} ou mais
  rating_between: rating de {least} a {most}
  unrated: somente jogadores sem rating
  also_unrated: incluídos os jogadores sem rating
  not_unrated: excluídos os jogadores sem rating
  born_from: nascidos em {first} ou depois
  born_until: nascidos em {last} ou antes
  born_between: nascidos de {first} a {last}, inclusive
  born_in: nascidos em {first}
  federation: da federação {names}
  club: do clube {names}
  players: somente {names}
  number: nº {n}
modifiers:
  cut_name: "{name} com corte {n}"
  median_name: "{name} mediano {n}"
  cut_lowest: Descarta-se o valor mais baixo.
  cut_round: Descarta-se o valor da rodada mais antiga.
  cut_product: Descarta-se a contribuição do adversário de menor pontuação (a menor contribuição, se houver vários com essa pontuação).
  cut_highest: Descarta-se também o valor mais alto.
  cut_again: Este corte é feito {n} vezes.
  MP: O cálculo usa os pontos de match.
  GP: O cálculo usa os pontos de partida.
  raised: O limiar sobe {by}.
  lowered: O limiar desce {by}.
  ascending: Prevalece o valor menor.
  descending: Prevalece o valor maior.
  fore: Todas as partidas da última rodada são consideradas empatadas.
  forfeits: Somente para este valor, em caso de W.O. usa-se o adversário previsto.
  divisor: O divisor é {n}.
tiebreaks:
  DE: Confronto direto | os resultados das partidas entre os participantes envolvidos
  WIN: Número de vitórias | as rodadas, jogadas ou não, que renderam tantos pontos quanto uma vitória
  WON: Partidas ganhas | as partidas ganhas no tabuleiro
  BPG: Partidas com as pretas | as partidas jogadas no tabuleiro com as peças pretas
  BWG: Vitórias com as pretas | as partidas ganhas no tabuleiro com as peças pretas
  PS: Progressivo | a soma das pontuações alcançadas ao fim de cada rodada
  REP: Rodadas que se optou por jogar | o número de rodadas, menos os byes de meio ponto ou de zero pontos e as derrotas por W.O.
  STD: Pontos padrão | os resultados contados como 1, ½ e 0
  TPN: Número de emparceiramento | o número definitivo do participante na lista inicial
  BH: Buchholz | a soma das pontuações dos adversários
  AOB: Média do Buchholz dos adversários | a média do Buchholz dos adversários enfrentados no tabuleiro
  FB: Buchholz antecipado | a soma das pontuações dos adversários, com todas as partidas da última rodada consideradas empatadas
  SB: Sonneborn-Berger | a soma da pontuação de cada adversário multiplicada pelos pontos obtidos contra ele
  KS: Sistema Koya | os pontos obtidos contra quem fez pelo menos metade da pontuação possível
  ARO: Rating médio dos adversários | a média arredondada dos ratings dos adversários enfrentados no tabuleiro
  TPR: Performance | a média dos ratings dos adversários, corrigida pela tabela da FIDE conforme o percentual obtido
  PTP: Performance perfeita | o menor rating para o qual se espera a pontuação obtida no tabuleiro
  APRO: Performance média dos adversários | a média arredondada das performances dos adversários enfrentados no tabuleiro
  APPO: Performance perfeita média dos adversários | a média arredondada das performances perfeitas dos adversários enfrentados no tabuleiro
  RTNG: Rating | o rating do próprio participante
  BC: Contagem por tabuleiro | a soma do número de cada tabuleiro vezes os pontos nele obtidos, prevalecendo a soma menor
  TBR: Resultados dos primeiros tabuleiros | os pontos no tabuleiro mais alto em que as equipes diferem
  BBE: Eliminação do último tabuleiro | os pontos de todos os tabuleiros menos o último, retirando outros de baixo para cima até haver diferença
  MPvGP: Pontuação secundária | entre pontos de match e pontos de partida, os que não formam a pontuação principal
  EMMSB: Sonneborn-Berger estendido | a soma dos pontos de match de cada adversário vezes os pontos de match obtidos contra ele
  EMGSB: Sonneborn-Berger estendido | a soma dos pontos de match de cada adversário vezes os pontos de partida obtidos contra ele
  EGMSB: Sonneborn-Berger estendido | a soma dos pontos de partida de cada adversário vezes os pontos de match obtidos contra ele
  EGGSB: Sonneborn-Berger estendido | a soma dos pontos de partida de cada adversário vezes os pontos de partida obtidos contra ele
  EDE: Confronto direto estendido | os matches entre as equipes envolvidas, pela pontuação principal e, quando necessário, pela secundária
  EDEBT: Confronto direto estendido | {EDE}, com os artigos 12.1 e 12.2 do C.07 para separar duas equipes
  EDEBB: Confronto direto estendido | {EDE}, com os artigos 12.1 e 12.3 do C.07 para separar duas equipes
  EDET: Confronto direto estendido | {EDE}, com o artigo 12.2 do C.07 para separar duas equipes
  EDEB: Confronto direto estendido | {EDE}, com o artigo 12.3 do C.07 para separar duas equipes
  SSSC: Combinação de pontos e força dos adversários | a pontuação secundária mais o total das pontuações principais dos adversários dividido por um número fixo (artigo 13.4)
  PTS: Pontos | os pontos obtidos no torneio
  MPTS: Pontos de match | os pontos por matches ganhos e empatados
  GPTS: Pontos de partida | a soma dos pontos dos jogadores da equipe
  USCF_MM: Mediana modificada US Chess | {USCF_SOLKOFF}, sem a mais baixa acima de 50%, a mais alta abaixo disso e ambas com 50% (dois valores por um a partir de nove rodadas)
  USCF_SOLKOFF: Solkoff US Chess | a soma das pontuações dos adversários, com as suas partidas não jogadas contadas como empatadas
  USCF_CUM: Cumulativo US Chess | {PS}, menos os pontos de partidas não jogadas
  USCF_MEDIAN: Mediana US Chess | {USCF_SOLKOFF}, sem a mais alta e a mais baixa (duas de cada a partir de nove rodadas)
  USCF_KASHDAN: Kashdan US Chess | 4 por vitória, 2 por empate e 1 por derrota no tabuleiro
  USCF_OPP_CUM: Cumulativo dos adversários US Chess | a soma dos valores cumulativos dos adversários
  OLYMPIAD_SB: Sonneborn-Berger olímpico | {EMGSB}, sem o bye ou, na falta dele, a menor contribuição entre os adversários com menos pontos de match
  OLYMPIAD_BH: Soma olímpica dos pontos dos adversários | a soma dos pontos de match dos adversários, sem o bye ou, na falta dele, o valor mais baixo
