# Portuguese, of Portugal and Brazil. Notation and the meaning of each section: docs/languages.md.
# Accents are ignored, so "é" (is) and "e" (and) are one word here.
frequent: de do da dos das os as no na nos nas ao aos em um uma que se por pelo pela pelos pelas
  para com sem seu sua seus suas ou não são como entre sobre até desde cada este esta deste desta
  neste nesta quando onde mas mais há será serão ser seja sejam foi tem todos todas contra mesmo
  mesma maior menor melhor pior último última seguinte seguintes ordem caso jogador jogadores jogo
  jogos jogada jogadas partida partidas rodada rodadas ronda rondas sessões torneio sistema suíço
  desempate desempates empate empatados pontos pontuação resultado confronto direto directo vitórias
  pretas número sorteio prêmios xadrez adversário adversários regulamento artigo critério critérios
  progressivo milésimos totais depois tabuleiro equipes equipas
---
endings: s es o a os as
day_first: true
abbreviations: nº art arts núm n no nr pág cap sec aprox incl excl ex ed sr sra dr jan fev abr jun
  jul ago set out nov dez vs al
unfinished: o a os as de do da dos das e ou em no na nos nas com sem por pelo pela para um uma que
  ao aos seu sua seus entre contra conforme como são será serão artigo fide maior menor pior
numbered: cut corte menos rodada rodadas ronda rondas sessão artigo art item ponto tabuleiro mesa
  grupo tipo lugar de do

parts:
  the: o | a | os | as
  a: um | uma
  of: de [$a | seu+ | sua+] | (do | da | dos | das) [seu+ | sua+]
  to: a [$a] | ao | aos | às
  in: em | no | na | nos | nas
  by: por | pelo+ | pela+
  their: $the [seu+ | sua+] | seu+ | sua+ | cada | tod+ (os | as) [seus]
  of-their: $of | de cada [um dos] | de todos os [seus]
  opp: adversári+ | oponente+ | rival | rivais | opositor+
  who: jogador+ | participante+ | equipe+ | equipa+ | enxadrista+ | xadrezista+ | atleta+
    | competidor+
  score: ponto+ | pontuação | pontuações | score+ | escore+ | pts
  got: obtid+ | conquistad+ | conseguid+ | somad+ | acumulad+ | alcançad+ | final | finais | total
    | totais
  count: número+ | quantidade | n | nº | no | nr | núm | qtd | qtde | total
  more: mais | [maior] $count [de]
  tied: empatad+ | envolvid+ | igualad+ | interessad+ | em (questão | causa)
  among: entre (eles | elas | si | amb+ | [os | as] [dois] ($who [$tied] | $tied))
  black: "[as] [peças] (pretas | negras)"
  mean: média | médio
  rating: (elo+ | rating+ | ranking) [fide | elo]
  perf: performance+ | perfomance+ | ~performance | desempenho+ | rendimento+
  tiebreak: "[(sistema+ | critério+ | método+ | fator+ | factor+) de] (desempate+ | ~desempate)
    | tiebreak* | tie break+"
  round: rodada+ | ronda+ | sessão | sessões | jornada+
  game: partida+ | jogo+ | encontro+ | confronto+ | match+
  outcome: $game | resultado+ | vitória+ | derrota+ | $round
  wins: vitórias | triunfos | (partidas | jogos | rodadas) (ganh+ | vencid+)
  played: "[efetivamente | efectivamente | realmente] (jogad+ | disputad+ | realizad+)"
  usual: normal | normais | regular+ | ordinári+ | real | reais | efetiv+ | efectiv+ | comum
    | comuns | $played | $otb | verdadeir+ | convencional | convencionais | qualquer
  otb: (no | sobre o | ao | em) tabuleiro
  settle: (decid* | resolv* | desfaz* | desfiz* | desfaç* | desfeit+ | dirim* | define | definem
    | definir* | definid+ | determin* | desempata+ | desempatam | desempatar* | desempatad+ | separa
    | separam | separar*) [se]
  be: é | são | será | serão | seja | sejam | foi | foram | ser | for | forem | está | estão | fica
    | ficam | ficará | ficarão
  must: deve | devem | deverá | deverão | pode | podem | poderá | poderão | vai | vão | irá | irão
  use: (usa | usam | usar* | usad+ | usando | utiliz* | aplica | aplicam | aplicar* | aplicad+
    | aplicando | adot* | adopt* | empreg* | recorr*) [se [á | ão]]
  treat: (conta | contam | contar* | contad+ | comput* | contabiliz* | consider* | trata | tratam
    | tratar* | tratad+ | vale | valem | valer* | tid+ | entra | entram) [se [ão]] | (figura*
    | regist* | reputa* | entend* | pontua | pontuam | entrar*) [se]
  heed: (leva* | tid+ | tem | ter* | tendo) em (conta | consideração)
  noshow: falta+ de (comparência+ | comparecimento+) | não (comparecimento+ | comparência+)
    | default+ | forfeit* | forfait+ | walkover+ | walk over+ | w o [s] | w x o | wo | wos | wxo
    | FC | não comparecer
  forfeit-loss: (derrota+ | [partida+] perdid+) por ($noshow | ausência | falta)
  same-score: (mesm+ | igual | idêntic+) [$count de] $score | tantos pontos
  equal-score: $score [$be] (igual | iguais | idêntic+)
  team-score: ponto+ (de | por) (match | encontro | equipe+ | equipa+ | partida+ | jogo
    | tabuleiro+)
  nth: primeir+ | segund+ | terceir+ | quart+ | quint+ | sext+
  ordinal: ($nth | % [o]) ($tiebreak | critério) | (desempate | critério) (1 | 2 | 3 | 4 | 5)
  chose: optou | opta | optaram | escolheu | escolhe | decidiu | decide | elegeu
    | tenha (optado | escolhido) | quis | aceitou | dispôs | tenha (decidido | querido)
  elected: (escolhid+ | eleit+ | optad+) [para | a | por] (jogar | serem jogad+ | disputar) | [em
    | nas] (que | quais) [se | o $who | um $who] [se] $chose [por] (jogar | disputar | participar)
    | voluntariamente $played | $played (voluntariamente | por (opção | escolha) [própria])
  rules: regulamento+ | regra+ | norma+ | normativ+ | regulamentação | disposições
  coefficient: (sistema | coeficiente | método | pontuação | índice) [de]
  bh: $buchholz | bucholtz | bulchholz | bulcholz | bucolz | milésimo+
  drawn-list: (desempates | critérios [de desempate]) [$be] sorteados | (sortea* | sorteio) [$of
    | $the | entre os] [seguintes | três] (desempates | critérios [de desempate])
  less: menos | sem | excluindo | descartando | retirando
    | com (corte | descarte | exclusão) [do | dos | da | de] | desprezad+ | descartad+ | excluíd+
    | desprezando | eliminando | tirando | sem contar
  value: resultado+ | $opp | $score
  worst: "[$the] (pior [$value] | $value (mais (baix+ | frac+) | de (menor | pior) $score))"
  extremes: "[$the] (melhor [$value] (e | nem) [do | da] $worst | $worst (e | nem) [$the | do | da]
    melhor [$value])"

# Names that mean a tie-break wherever they stand.
proper:
  BH: $bh [$buchholz] | $bh (total | totais | completo | integral | sem (corte+ | descarte+))
    | (total | totais) $bh
  BH/C1: $bh [(cut | corte) 1 | 1] $less $worst
  BH/C2: $bh $less [$the] (dois | 2) piores [$value]
  BH/M1: $bh [median+] $less $extremes
  AOB: $mean [$of] $bh $of-their $opp | $bh $mean $of-their $opp
  FB: $bh (antecipado | prévio | fore)
  OTHER_BUCHHOLZ_SUM: soma [$of] $bh [$of-their $opp]
  SB: $coefficient berger
  ESB: $sonneborn (estendido | alargado | ampliado)
  OLYMPIAD_SB: $sonneborn olímpico
  EMGSB: $sonneborn olímpico sem (corte+ | descarte+)
  DE: (confronto+ | encontro+ | duelo+ | enfrentamento+ | confrontação) (diret+ | direct+
    | individual | individuais | particular+ | mútu+) [$among]
    | resultado+ (particular+ | diret+ | direct+) [$among] | direct encounter
  EDE: (confronto | encontro) (direto | directo) (estendido | alargado | ampliado)
  PS: "[soma $of] ($score | sistema) progressiv+ | [soma $of] (progressivo+ | progresivo+)"
  GE: "[$more] (partidas | jogos) $elected | [$more] (partidas escolhidas | jogos escolhidos)
    | games elected to play"
  REP: "[$more] $round $elected | [$more] $round escolhidas | rounds elected to play"
  PTP: $perf perfeit+ [(de | do | no) torneio] | $perf (de | do | no) torneio perfeit+
  APPO: $mean [$of] $perf perfeit+ [(de | do | no) torneio] $of-their $opp
    | $perf perfeit+ $mean $of-their $opp
  APRO: ARPO | ($mean [$of] [$rating [de]] $perf | [$rating [de]] $perf $mean) [(de | do | no)
    torneio] $of-their $opp
  ARO: ($mean [$of] $rating | $rating $mean) [$of-their] $opp
  ARO/C1: ($mean [$of] $rating | $rating $mean) [$of-their] $opp [,] $less ($worst | $the (menor
    | mais baixo | de menor $rating))
  SSSC: "[combinação de] $score e (força | dificuldade) $of (calendário | oposição | tabela)"
  BC: contagem (de | por | dos) tabuleiro+
  TBR: resultado+ ($of | $in) (primeir+ tabuleiro+ | tabuleiro+ superior+)
  BBE: eliminação $of (últim+ tabuleiro+ | tabuleiro+ inferior+)
  USCF_MM: median+ modificad+
  USCF_OPP_CUM: (cumulativo | acumulado | progressivo) $of-their $opp

# Descriptions, which are tie-breaks when the text is about ties.
described:
  DE: (resultado+ [($of | $in) $game] | $game | $score $got) [individual | $played] $among
    | [resultado+ $of] (partida+ | jogo+ | resultado+) (individual | mútu+ | diret+ | direct+)
    [$among] | resultado+ ($of | $in) $game (diret+ | direct+) [$among] | frente a frente
  BH: (soma | somatório | total) $of $score [$got] ($of-their | $by [seus]) $opp
  SB: (soma | somatório) $of $score [$got] $of-their $opp (vencid+ | derrotad+ | que venceu)
  WIN: $more $wins [$got] | partidas (ganhas | vencidas) | jogos ganhos
  WON: "[$more] $wins [$got] $otb"
  BWG: "[$more] $wins [$got | jogando] (com | de) $black"
  BPG: "[$more] (partidas | jogos | $round | vezes) [$played] [$otb] (com | de) $black
    | $more $black | maioria [de] (negra+ | preta+)
    | jogou mais [vezes | partidas] (com | de) $black"
  PS: ($score | sistema) (cumulativ+ | acumulativ+) | (score+ | escore+) acumulad+
  TPR: $rating [de] $perf [(de | do | no) torneio] | $perf ((de | do | no) torneio | [de] $rating)
  TPN: número de (emparceiramento | emparelhamento | pareamento) (do | no) torneio
  STD: $score padrão
  MPTS: "[$more] ponto+ (de | por | do) (match | matches | encontro+ | confronto+ | equipe+
    | equipa+) | match points"
  GPTS: "[$more] ponto+ (de | por | dos) (partida+ | tabuleiro+ | jogo+) | pontos individuais
    | game points"
  RTNG: (maior | menor | melhor) $rating [inicial] | $rating [inicial] mais (alto | baixo | elevado)
  OTHER_AGE: "[$who [de]] (mais (jovem | nov+ | velh+ | idos+) | (menor | maior) idade)"

# Ordinary words, which are tie-breaks only when they stand alone as an entry.
everyday:
  PTS: "[$more | maior] (pontos | pontuação) [$got | ganhos]"
  WIN: vitórias
  BPG: pretas | negras
  DE: confronto
  PS: cumulativo | acumulativo | acumulado | progressiva | pontuação acumulada
  BH/C1: (corte | cut) 1
  BH/C2: (corte | cut) 2
  BH/M1: median+ [1]
  BH/M2: median+ 2
  TPR: $perf
  ARO: $mean [de] $rating | $rating $mean
  RTNG: "[próprio] (elo | rating) [fide] [inicial | próprio | do jogador]"
  TPN: número (de (emparceiramento | emparelhamento | pareamento | ordem) | inicial)
    | (ranking | ordem) inicial
  OTHER_AGE: idade | data de nascimento

modifier:
  C1: "[com] (corte | cut) [de] [1 | um] | menos (1 | um) | truncad+ | cortad+ | reduzid+
    | com (um | 1) (corte | descarte)"
  C2: "[com] (corte | cut) [de] (2 | dois) | menos (2 | dois) | com (dois | 2) (cortes | descartes)
    | (truncad+ | cortad+) 2"
  M1: (median+ | médio+) [1 | um]
  M2: (median+ | médio+) (2 | dois)

month:
  1: janeiro | jan
  2: fevereiro | fev
  3: março
  4: abril | abr
  5: maio
  6: junho | jun
  7: julho | jul
  8: agosto | ago
  9: setembro | set
  10: outubro | out
  11: novembro | nov
  12: dezembro

concepts:
  # Phrases that only hide the misleading words inside them.
  nothing: franco+ suíço+ | federação suíça | $who suíç+
    | (programa | software) de (emparceiramento | pareamento) | não (só | apenas | somente)
    | sem [qualquer] (exceção | excepção | exceções) | sem prejuízo $of
    | como (no ano (passado | anterior) | (nos anos | nas edições) anteriores)
    | (lista+ | listagem | faixa+ | limite) de $rating | (limite | controle | controlo) de tempo
    | tempo limite | não [$be] (cumula* | acumula*) | (pelo | ao) menos
    | inscrições [$be] (abertas | fechadas) | abert+ (a | ao | aos | até) | a partir de
    | (assim | bem) como | melhor de % | sem (elo | rating) | boa sorte | (faz | fazem | far
    | procede | proceder | realiza | realizam | realizar | efetua | efectua | atribui | atribuem
    | atribuir | segue | seguem | seguir | observa | observam | joga | disputa | rege | regem | soma
    | somam | mantém | passa | verifica | encontra | entende | assume | supõe | presume | admite
    | toma | dá) se [á | ão]

  # Grammar
  conjunction: e
  either: ou | nem
  but: mas | porém | enquanto | embora | contudo | todavia | no entanto | entretanto | e sim
  example: por exemplo | p ex | tais como
  because: porque | (já | visto | dado | uma vez) que | pois | portanto | por isso | pelo que
    | por (ser | se tratar)
  if: se | caso | quando | (em | no) caso [de] | na (hipótese | eventualidade) de | sempre que
    | desde que | a (menos | não ser) que | salvo se | havendo | ocorrendo
  not: não [se] | nem | nunca | jamais | tampouco | nenhum+ | ninguém
    | em (nenhuma hipótese | hipótese alguma | caso algum)
  without: sem [(recurso | recorrer) $to | necessidade de | aplicar | usar | utilizar | $the]
  instead: (em (vez | lugar | substituição) | no lugar | ao invés | ao contrário) ($of | $to)
    | (substitui | substituem | substituiu | substituindo | revoga | revogou | revogando) [$the]
    | não $the (de | edição | versão)
  unused: (não | já não | nunca | tampouco | em (nenhuma hipótese | hipótese alguma | caso algum))
    [mais] [se] [$must] [$be] [mais] ($use | aplicável | aplicáveis | válid+ | vigente+ | vigora*
    | em vigor | calcul* | admit* | permit* | existe+ | existem | (faz | tem) sentido | critério
    | $heed | consta | faz parte | vale mais) | $be (abolid+ | revogad+ | extint+ | suprimid+
    | substituíd+ | obsolet+ | proibid+ | vedad+ | sem efeito | em desuso | descontinuad+)
    | (foi | foram) (eliminad+ | removid+ | abandonad+ | retirad+)
    | (deixa | deixam | deixou | deixaram) de ([ser | se] $use | existir | vigorar | valer)
    | desapareceu | caiu em desuso
  replaced: $be (substituíd+ | renomead+)
  inert: sem (efeito+ | influência) | não (afeta* | afecta* | influ*)
    | (só | apenas | meramente) informativ+ | a título informativo
  would: seria | seriam | teria | daria
  zero: zero | 0 $score | nenhum ponto | sem pontos
  likened: como | equival* | equipar* | igual $to | iguais $to
  real-game: $outcome $usual | $otb | (as | às | uma) $played
  cap-value: $opp (previst+ | programad+ | designad+ | emparceirad+ | escalad+ | ausente)
    | $score ajustad+ | metade $of ($count [total] de $round | $round | pontos | máximo)
    | (pelo | vezes o) $count [total] de $round | se for (menor | inferior)
  other-event: próxim+ (ano | temporada | época | edição) | (classifica | classificam
    | classificatóri+ | apura | apuram | vaga+ | acesso) [se] (para | $to) [$the]
  change: mudou | mudaram | mudanças | alterações
  relative: que [se] | quem
  about: para [$the] | no | na | quanto $to | para (efeito+ | fins) $of
  including: incluíd+ | incluindo | inclusive | inclui | incluem | contando | incl
  with: com
  rejects: (proíb* | veda* | suprim* | evita* | dispensa*) [se] [$the]
    | $be (excluíd+ | eliminad+ | vedad+ | proibid+) o uso $of
  counted: (conta | contam | contar* | contad+ | comput* | contabiliz* | consider*) [se] | $heed
  step: $nth
  no-longer: já não [se] | não mais [se] | (deixa | deixam | deixou | deixamos) de | abandonou
    | abandonamos
  past: (ano | temporada | época) passad+
    | (ano+ | temporada+ | época+ | edição | edições | versão | versões | $rules) anterior+ | antig+
    | anteriormente | antigamente | antes (chamad+ | denominad+) | até (2023 | 2024 | 2026)
    | no passado | vigorava | vigorou | valia | (esteve | estava) em vigor
  past-tense: era | eram | havia | (usava* | utilizava* | aplicava* | contava* | decidia*
    | resolvia* | calculava* | atribuía* | considerava* | descartava* | sorteava*) [se] | recebia
    | tinha | vigorava | vigorou | valia | (esteve | estava) em vigor
  until: (até [$to | o] | antes $of | anterior+ $to) [% de]
  then: depois | em seguida | a seguir | de seguida | seguid+ ($of | $by) | seguidamente
    | posteriormente | finalmente | por (último | fim)
    | em (último | segundo | terceiro | quarto) (lugar | caso) | em última (instância | hipótese)
    | (como | em) último (recurso | critério) | (se | caso) [for | seja] (necessário | preciso)
    | caso contrário | após (isso | este) | então | como última (opção | solução | medida
    | alternativa)
  ordinal: $ordinal
  filler: $the | $a | seu+ | sua+ | $of | ao | $nth | último | maior | melhor | total | simples
    | resultado+ | também | apenas
    | (nesta | nessa | (por | pela | na) (esta | essa | seguinte)) ordem | sucessivamente
    | respectivamente | respetivamente | com | $ordinal | sistema+ | método | coeficiente | critério
    | em primeiro lugar | quem tiver | $in
  suffix: sistema | fide | método | $tiebreak
  lead-in: $by | mediante | conforme | através $of | por meio $of | com | ao | são | será | serão
    | $use | ordem | seguintes | decide | decidirá | vale | valem | prevalece | $heed
  decides: decid* | como | $be $use | para desempatar | entre | público
  that-is: isto é | ou seja | quer dizer | que é | definid+ como | entendid+ como | a saber
  defines: significa | (é | são) a soma | $be (calculad+ | obtid+) | (calcula | calculam | obtém) se
    | consiste $in | corresponde $to | soma
  calculating: (cálculo+ | cômputo | apuração) $of | calcular [$the] | para (efeito+ | fins) $of
  own: própri+ | (si | ele | ela) (mesm+ | própri+) | dele
    | (quantos | como) o $who (tiver | obtiver | somar | fizer) | o que (o próprio $who | ele mesmo)
    (tiver | tenha) (somado | obtido | feito | conseguido)
  same: mesm+ | igual | iguais | idêntic+ | tant+ | coincid* | replica* | copia* | espelha*
    | reflet* | reproduz* | herda* | equivalente+
  two: dois | duas | 2
  all: tod+ | cada | qualquer | quaisquer
  both: (amb+ [os | as] | (os | nos | as | nas) (dois | duas) | tod+ (os | as)) (caso+ | formato+
    | torneio+ | grupo+ | categoria+ | prova+ | escalões) | ambos [os sistemas] | mesm+ $tiebreak
    | (seja qual for | qualquer que seja | independentemente) (o | do) (sistema | formato)
  now: agora | (este | neste | esta | nesta) (ano | temporada | época | edição) | atualmente
    | doravante

  # Systems
  swiss: suíço+ | suisso | swiss | sistema holandês
  round-robin: tod+ (contra | x) tod+ | schuring | shuring | ~schuring | rodízio
    | (sistema | formato | torneio) [de] (liga | fechado | americano | berger) | pontos corridos
    | poule+ | (a | em | de) (uma [só | única] | duas | dupla) volta+ | dupla volta | volta única
    | turno (único | e returno | duplo) | (duplo | dois) turno+ | round robins | quadrangular+
    | hexagonal | tabela+ [de] berger | (cada $who | todos [os $who]) [se] (joga | jogam | jogará
    | jogarão | enfrenta* | defronta*) [uma vez | duas vezes | uma partida] ([contra | com] (todos
    | cada um dos (outros | demais) | os (demais | outros | restantes)) | entre si)
  team-event: (por | de) (equipes | equipas) | (cada | %) (equipe+ | equipa+)
    | (equipes | equipas) empatadas | pontos de (match | encontro)
  section: open | aberto | fechado | magistral | mestres | amador+
    | fase (final | preliminar | classificatória) | juvenil | infantil | veteranos | feminino
    | absoluto | GM
    | (grupo | torneio | seção | secção | categoria | divisão | série) (B | C | D | 1 | 2 | 3)
    | (grupo | torneio | série) A
  entries: menos de | inscrit+ | inscrev* | inscrições | ($count de | poucos) $who | ou menos
    | até % $who
  may: (pode | podem | poderá | poderão | poderia) [se] | reserva se [o direito]
  contest: (joga | jogam | jogar* | jogad+ | disput* | realiz* | haverá | $settle (com | por | em))
    [_] $a | relâmpago | blitz | rápidas | mini
  play-off: playoff+ | play off+
    | ($game | torneio | minimatch) [rápid+ | relâmpago | blitz] de desempate | morte súbita
    | armagedom | armagedão | armagedon | (partida+ | jogo+ | match+) ([semi] rápid+ | relâmpago
    | [de] blitz | adicional | adicionais | extra+ | decisiv+) | (duas | 2) partidas (de | a) %
    | finalíssima

  # Ties
  tiebreak: $tiebreak | desempata+ | desempatam | desempatar* | desempatad+ | $ordinal
    | mesm+ $tiebreak | critério+ (auxiliar+ | adicionais | complementar+ | técnicos) | $drawn-list
    | (ambos os | os (dois | três)) critérios
  tie: empate+ | empatad+ | empatam | empatem | empatar | empatarem | igualdade [pontual] | igualad+
    | ex aequo | $same-score | $equal-score
    | (empate+ | empatad+ | igualdade | igualad+) (de | em | na | nos) ($score | $team-score)
    | entre os $who (empatados | igualados)
  still-tied: (persist* | subsist* | continu* | mant* | permane* | perdur* | prevalecendo) [se]
    [ainda] [assim] [o | a] (empate+ | empatad+ | igualdade | igualad+ | iguais) | (empate+
    | igualdade) [ainda] [se] (persist* | subsist* | continu* | mant* | permane* | restante+
    | remanescente+ | não resolvid+) | ainda [assim] [houver | haja | há | existir | $be
    | estiverem] (empate+ | empatad+ | igualdade) | persistindo | se persistir | novo empate
    | esgotad+ [$their | estes | esses] [$tiebreak | critérios] | (nenhum+ [deles | destes | desses
    | dos] [critérios] [anteriores] | nada [disso | disto]) [os] $settle | (isso | isto | critérios
    | anterior+ | $tiebreak) não [os] ($settle | basta* | forem suficientes)
    | tudo [for | continuar] igual | em última (instância | hipótese)
    | (como | em) último (recurso | critério | caso) | como última (opção | solução | medida
    | alternativa) | na falta de outro critério | nem (assim | com isso) | (continu* | permane*) sem
    (diferença | desempat* | solução | decisão)
  ranking: campeão | campeã | classificação | classificações | colocação | colocações | posição
    | posições | lugares | ordem final | ordenação | critérios | vencedor+ | título | [a | da] ordem
    (final | entre | (de | da) classificação | (dos | das) ($who | lugares | empatados))
  settles: $settle | $use | $be atribuíd+ | valem | prevalece | prevalecem
  shared: repart* | partilh* | compartilh* | divid* | ratead+ | rateio | em partes iguais
  other-topic: prêmio+ | premiação | troféu+ | ritmo [de jogo] | tempo de reflexão | cadência
    | recursos | apelação | árbitro+ | arbitragem | taxa+ | local | horário+ | calendário
    | programação | inscrição | contato+ | contacto+ | telemóvel | celular+ | organizador+ | conduta
    | casos omissos
  us-chess: us chess

  # Lots
  lots: sorteio+ | (sorteia | sorteiam | sortear* | sortead+ | sorteando) [se]
    | (à | pela | na) sorte | ao acaso | aleatóri+ | aleatoriamente
    | (lanç* | atir* | arremess* | jog*) [se] [de | da] [$a | a] (moeda | dado+) | moeda ao ar
    | (com | por | na | pela) [uma] moeda | cara (ou | e) coroa | par ou ímpar | $drawn-list
    | (a sorte | o acaso) decid*
    | (tira* | retira*) [se] [$a] (papel | papelinho+ | bola+ | envelope) | (moeda | urna) (decid*
    | dirá | resolv*) | tira* [se] (sortes | a sorte) | (palito | palhinha) (menor | mais curt+)
    | (tira* | retira* | extra*) [_] [_] [_] (de (uma | um) | da | do) (urna | saco | chapéu)
    | escolha casual | (dirá | decid* | resolv*) (uma | a | o) (moeda | sorte | acaso)
  bare-lots: moeda | sorte
  other-lots-purpose: (ganhar | vencer | vencedor | perder) (o | do) sorteio | cor | cores | brancas
    | pretas | negras | emparceir* | emparelh* | pareamento+
    | número+ (de (sorteio | ordem | emparceiramento) | inicial | iniciais) | números | numeração
    | cabeça+ de (série | chave) | (ranking | ordem) inicial | rifa+ | brinde+ | oferta+
    | lembrança+ | cabaz* | livro+ | voucher+
    | entre [todos] os (presentes | participantes | inscritos) | 960
    | (cerimônia | sessão) de abertura | (reunião | congresso) técnic+ | (primeira | 1) $round
    | $round 1 | chave+ | grupos | antidoping | lista de espera | ordem $of [demais | restantes
    | outros] ($tiebreak | critérios | sistemas | aplicação | demais | restantes | mesmos | jogo+)
    | ordem (em que | que | $be | a) | (sua | cuja) ordem | (a | da | em) ordem [sortead+]
    | (que | qual) [dos] ($tiebreak | critério+) | $drawn-list | relógio | camis*
    | quem (joga | começa) | posição inicial
  pairing: emparceir* | emparelh* | pareamento+ | (ranking | ordem) inicial
    | cabeça+ de (série | chave)

  # Unplayed rounds
  bye: (um | dois | três | 1 | 2 | 3) (bye+ | folga+) | bye+ | folga+ | descanso+
    | [$round | partida+ | jogo+] (não $played | sem jogar | por (jogar | disputar))
    | ($round | partida+) [em] que [$a $who | o $who] não [se] (jog* | disput*) | ausência+
    | ausente+ | isent+ | isenção | sem $opp | ponto+ sem jogar | folgar | folgou | folgue | folgar*
    | folgam | ($round | partida+ | jogo+) [que] não [se] (cheg* a (ser $played | acontecer
    | realizar) | (teve | tem | tenha | tiver) lugar | realiz* | acontec* | ocorr* | $be $played)
    | (fic* | fique) livre | sem (emparceiramento | par) | não (emparceirad+ | emparelhad+
    | paread+) | falt* (a uma $round | o $opp) | $round (livre+ | em branco)
  forfeit: $forfeit-loss | $noshow | não comparec* | (vitória+ | ganh+) por (ausência | falta)
    | (por | devido a) (ausência | falta) | não (se apresent* | apresentação) | (vitória+ | ganh+)
    (sem jogar | na secretaria | administrativ+ | no tapetão) | ± | (partida+ | jogo+) (ganh+
    | vencid+) (por ($noshow | ausência | falta) | na secretaria)
  virtual-opponent: ($opp | jogador+) (virtual | virtuais) | virtual opponent
  dummy: dummy | ($opp | jogador+) (fictíci+ | imaginári+ | hipotétic+ | fantasma+ | teóric+
    | simulad+ | artificial | supost+ | inventad+) | $opp (inexistente+ | substitut+ | espelho)
    | (fictíci+ | hipotétic+ | supost+ | imaginári+ | fals+) $opp | ($opp | jogador+) (coringa
    | convencional | postiço | de (substituição | mentira)) | boneco | manequim | como (se (fosse
    | fossem) | sendo) $the (do | de um | do seu) $opp | (em (lugar | vez) | no lugar | na falta)
    (da | dos | do) [$score] do $opp [ausente] | (substitu* | troca*) [se] por (outro | um) que
  against-self: contra (si | ele | ela) (mesm+ | própri+) | consigo (mesm+ | própri+) | perante si
    (mesm+ | própri+) | (contra | com) um (clone | sósia | gêmeo)
  opponent: $opp [previst+ | programad+ | designad+ | emparceirad+ | escalad+ | ausente] | alguém
  player: $who | seu+ | sua+ | dele | ele
    | (quantos | como) o $who (tiver | obtiver | somar | fizer)
  score: $equal-score | $same-score | [$more | maior] (pontos | pontuação) [$got]
    | $score [ajustad+] | resultado | placar | (o | seu) total | o que [o] [próprio] [$who] (tiver
    | tenha) (somado | obtido | feito | conseguido)
  same-score: $equal-score | $same-score
  final: final | finais | fim | finaliz* | termin* | acab* | conclu* | encerr*
    | (pontos | pontuação) (final | finais | total | totais) | (ao | no) (término | termo | fecho)
    | (após a | depois da) última $round
  at-the-time: (nesse | naquele | até (esse | aquele | o)) momento | (nessa | naquela) altura
    | antes (dessa | daquela | da) ($round | partida)
    | (início | começo | iniciar | começar) (dessa | daquela | da | a | essa) $round
    | até (então | ali | aí | (essa | aquela) $round) | SPR | (antes | até) (do | da | o | a) (bye
    | folga | wo | falta) | até (lá | a $round anterior) | (na | àquela) (altura | ocasião)
    | naquela ocasião | que (parte | arranca | começa | inicia) (de | do | da | dos | com)
    | pontuação (inicial | de partida | prévia)
  opposite-result: resultado (contrário | oposto | inverso | complementar)
    | complemento do resultado | resultado (invertido | recíproco) | (inverso | contrário | oposto)
    (do | ao) resultado
  drawn: empate+ | empata* | empatou | meio ponto | ½ | 0.5 | (divid* | repart*) o ponto | meios
    pontos
  remaining-rounds: ($round | partida+ | jogo+) (restante+ | seguintes | posterior+ | subsequente+
    | remanescente+ | que (rest* | falt*))
    | (restantes | seguintes | demais) ($round | partidas | jogos) | (o | no) (resto | restante)
    | (as | nas) (restantes | demais) | a partir (daí | dali | de então)
    | (daí | dali) (em | por) diante | até (o | ao) (fim | final) | n r
    | (todas as | cada) ($round | partida+) (a partir | após | seguinte) | (todas as | nas)
    (seguintes | posteriores | subsequentes | que (rest* | falt* | se seguem)) | ($round | partida+
    | jogo+) (ulterior+ | futur+ | a seguir | que (se seguem | vêm | vierem)) | tudo o (mais
    | resto) | (daí | dali) (para | pra) [a] frente | próximas $round | (das | nas | todas as) que
    (rest* | falt* | sobr*) | cada uma das (restantes | seguintes | demais)
  cap: teto+ | tecto+ | limite+ | limitad+ | limita* | máximo
    | (o | a | ao) menor (de | entre | dos | valor) | (não | sem [que] | nunca) [$must | possa
    | poder | podendo] [nunca] [ser | seja | será] (super* | exced* | ultrapass* | maior | mais (de
    | do que | que) | passar) | o que for menor | restrit+
  quota: solicit* | pedir | requer* | permit* | disponíve* | por $who
    | (um | dois | três | 1 | 2 | 3) (bye+ | folga+)
  no-cap: ilimitad+ | (sem | não (há | tem | haverá)) [aplicar] [qualquer | nenhum] [tipo de] (teto+
    | tecto+ | limite+ | limitação | máximo) | seja (ela | ele) qual for | qualquer que seja
    | não [se] (limita* | $be limitad+) | por (maior | mais alta) que seja
  as-played: (estatuto | condição | valor | tratamento) de $game $usual
    | (o mesmo | tanto) (que | quanto) [$a | $the] [$outcome] [$got | $played] $usual
    | como (vitória+ (e | ou) derrota+) $usual | (como | (igual | iguais | equival* | equipar*) [se]
    $to) [$a | $the | qualquer [outr+]] $outcome $usual [$usual]
    | como (qualquer outr+ [$outcome] | as (demais | outras | restantes) [partidas] | [as] $played)
    | $treat [como] ([$a] $game $usual | $played) | $treat como [$a] (partida+ | jogo+)
    | como se [$the $game] (tivesse* | fosse* | houvesse*) [sido] [$game] $usual | mesm+ (valor
    | tratamento | forma | modo | peso | efeito) (que | $of) [$a | $the] ($outcome $usual | $played
    | partida+) | (são | serão) $game $usual
    | (sem | não (há | haverá | se faz)) (distinção | diferença) entre
    | não se (distingu* | diferencia*) | $treat (normalmente | integralmente) | (nenhum+ [deles
    | delas | destes] | sem | não [se]) (distingu* | diferenci* | faz (distinção | diferença)) entre
    | $treat (para todos os (efeitos | fins) | em tudo | exatamente | sempre | também) como [$a]
    ($outcome $usual | $played) | (tal como | do mesmo (modo | jeito) que | da mesma (forma
    | maneira) que) [$a | $the] ($outcome [$got] $usual | $played | demais | outras) | (equival*
    | equipar* | assimil*) [se] [para todos os efeitos] $to (partida+ | jogo+ | $played) | (dad+
    | tid+ | havid+) (por | como) [$game] $played | como se (tivesse* | houvesse*) (acontecido
    | ocorrido | tido lugar | sido (ganh+ | perdid+ | obtid+) $otb) | em pé de igualdade com | como
    [$a] verdadeir+ $outcome | como (mais (uma | um) | qualquer) $outcome | como $a $outcome a mais
  over-the-board: $otb
  other-game-purpose: norma+ de (título | mestre | GM | MI)
    | (para | (efeito+ | fins) $of) [o] [cálculo $of] (elo | rating) | multa+ | sanç* | penaliza*
    | assiduidade | cor | cores | emparceiramento+ | pareamento+ | mínimo de partidas
    | prêmio+ (por | de) tabuleiro
  except: exceto | excepto | salvo | excetu* | exceptu* | exceção | excepção | exceções | ressalva*
    | exclu* | no entanto | contudo | porém | mas
    | (continu* | permanec*) [a ser | sendo] [como] [partidas] não $played
  rating-based: elo | rating+ | artigo 10
  own-record: tipo B | artigo 7 | próprios resultados | resultados próprios | $forfeit-loss

  # Pairings
  meet-again: (enfrent* | defront* | jogar | emparceir*) [se] [entre si | [contra | com] o mesmo
    $opp] (duas vezes | de novo | outra vez | mais de uma vez | novamente)
    | voltar a [se] (enfrentar | defrontar)
    | (repetir* | repetição $of) [$the] (emparceiramento+ | confronto+ | $opp)
  allowed: permit* | possível | admit*
  pairing-bye: (bye | folga) (atribuíd+ | concedid+ | alocad+) [pelo (emparceiramento | pareamento
    | sistema)] | (bye | folga) (por | de | do) (emparceiramento | pareamento | número ímpar) | PAB
    | (bye | folga) (forçad+ | obrigatóri+)
  requested: solicit* | voluntári+ | pedid+ | pedir | requerid+
  whole-point: (um | 1) ponto | ponto (inteiro | completo)
  late-round: (últim+ | primeir+) [% | duas | três] $round | (desde a | da | na | até a) $round %
    | (demais | restantes) $round | $round (restantes | posteriores)

  # Cuts
  drop: (descart* | elimin* | exclu* | retir* | tira | tirando | subtra* | descont* | omit* | ignor*
    | desprez* | desconsider* | remov* | corta*) [se] | suprim* [se] [$the]
    | sem [$the | contar | considerar | computar | $heed] | menos | exceto | excepto | salvo
    | [com] corte [de] [1 | um] | deixa* de fora | não [se] $heed | (abat* | deduz* | risca*
    | expurg*) [se] | fica* de fora | (deixa* | põe) [se] de (lado | parte) | (à | com) (exceção
    | exclusão) $of | como se (não | nunca) [se] tivesse* (jogado | enfrentado | defrontado) | não
    (soma | entra) | abstrai* | abstração $of
  lowest: pior+ | menor+ | mais (baix+ | frac+) | menos (pontos | pontuad+) | inferior+
    | último (classificado | colocado) | (com | de) [a] (menor | pior) $score | lanterna | último
    (da | na) (tabela | classificação) | (fic* | termin* | acab*) (em último | mais abaixo) | menos
    (forte | bem (classificado | colocado)) | pontuação mínima
  highest: melhor+ | mais (alt+ | forte+ | elevad+) | (o | do) maior | superior
  contribution: produto+ | contribu* | parcela+ | valor+ menos significativ+
  level-opponents: (vários | dois ou mais | mais de um) [$opp] (partilh* | compartilh* | tiv* | têm
    | empat* | com)
    | (há | houver | havendo | forem | existirem) (vários | mais de um | dois ou mais)
    | entre (eles | esses $opp) | $opp empatados

  # Citations
  article: artigo+ | art | arts | item | itens | subitem | ponto | seção | secção | parágrafo
    | cláusula | alínea | inciso | regra | (no | o | do) (n | nº | número)
  tiebreak-regulations: ($rules | capítulo | manual) [fide | da fide | oficial | oficiais] (de
    | sobre | para | dos) [os] [(playoff+ | play off+) e [de]] $tiebreak | tie break regulations
  other-document: leis [do xadrez | de xadrez] | $rules [geral] ($of | sobre) (competição
    | competições | elo | rating | títulos | emparceiramento+ | torneio+ | prova+ | liga | clube
    | federação | disciplina | xadrez | sistema suíço) | $rules (geral | intern+ | disciplinar+)
    | (este | deste | neste | estas | destas | presente+ | noss+) ($rules | documento | edital)
    | estatuto+ | (lista+ | listagem) [de] (elo | rating) [fide]
    | (elo | rating | id | código | licença | título+) fide | código de (ética | conduta) | CBX
    | FPX
  own-clause: anterior | seguinte | acima | abaixo | supra
  handbook: handbook | manual [da fide]
  that-document: (desse | daquele | dess+ | referid+ | citad+ | mencionad+ | mesm+) (documento
    | $rules | texto | capítulo) | do mesmo | seu | (daquela | daquelas | aludid+ | supracitad+)
    ($rules | documento | texto) | das mesmas
  edition: edição | versão | revisão | texto | redação | redacção | vigente+ | em vigor | vigência
    | válid+ (desde | a partir) | aprovad+ | publicad+ | datad+ | aplicáve* | atualizad+
    | actualizad+ | revisad+ | revist+
    | (vigente+ | em vigor) (desde | a partir) [o | de | do] [dia] [% de] | promulgad+ | emitid+
    | editad+ | atualização | adotad+ | com efeito+
  event: campeonato+ | open | aberto | torneio+ | festival | temporada | época | copa | taça | liga
    | memorial | circuito
