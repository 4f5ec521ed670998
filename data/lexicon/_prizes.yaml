# The words of a prize clause. Only `init --from` reads them; docs/languages.md says what each means.
# `any` holds in every language. A numbered label is that place, and one in capitals a currency.
# PLUS stands for the sign, which has another meaning in a phrase.
any:
  EUR: € | eur | euro | euros | евро
  GBP: £ | gbp
  USD: usd
  CHF: chf | sfr
  RUB: ₽ | RUB
  INR: ₹ | inr
  BRL: brl
  currency: AUD | CAD | NZD | ZAR | SEK | NOK | DKK | PLN | CZK | HUF | RON | ARS | CLP | COP
    | MXN | UAH | KZT | kr
  under: (u | under | sub | <) [elo] %
  up-to: ≤ %
  over: "> %"
  from: "% PLUS | PLUS % | ≥ % | (s | o) %"
  section: (open | master | masters) [A | B | C | D] | (A | B | C | D) open | blitz | rapid
  filler: elo | dwz | ecf | fide | rating | standard
  uscf: 32 B
en:
  GBP: pound+ | sterling
  CHF: swiss francs
  INR: rs | rupee+
  currency: dollar+
  prizes: prizes | awards | prize (list | money | structure | distribution)
  prize: prize | cash | award
  total: total+ | prize (fund | pool) | fund | altogether
  fee: fee+ | entry | entries | regist* | deposit+ | discount+ | fine | fined | refund+
    | surcharge | accommodation | admission
  other: (prize | award | awards) (giving | ceremony) | worth | value+ | voucher+ | percent
    | per cent | team+ | board+ | game+ | round+ | example | if | upset | performance
    | brilliancy | last year | not
  receives: receive+ | get+ | wins | win | goes | go | take+ | awarded | paid
  place: (place+ | rank | position) % | % [st | nd | rd | th] (place+ | position) | % (st | nd
    | rd | th)
  top: (top | first | best) %
  1: first | winner+ | champion+
  2: second | runner up
  3: third
  4: fourth
  5: fifth
  6: sixth
  best: best | top | highest
  main: overall | general | main | place prizes
  section: (u | under) % section | (section | group) (A | B | C | D) | (A | B | C | D) (section
    | group) | (open | major | minor | intermediate | premier | challengers | reserve | amateur
    | championship) section | major | minor | intermediate | premier | challengers | rapidplay
  generic: section | group | tournament | event
  under: (below | less than) %
  up-to: up to % | % (and | or) (under | below | less | lower)
  over: (over | above) %
  from: (from | at least) % | % (and | or) (over | above | more | older | higher)
  born-from: born [in] % (or | and) (later | after) | born (in or after | from | since) %
  born-until: born [in] % (or | and) (earlier | before) | born (in or before | until | up to) %
  women: woman | women | female+ | lady | ladies | girl+
  men: men | male | boy+
  unrated: unrated | ungraded | without [a] rating
  age: junior+ | youth | senior+ | veteran+ | [super] veteran+
  local: local+ | club (member+ | player+) | resident+
  trophy: trophy | trophies | cup | cups | medal | medals | plaque+ | shield
  thing: book+ | clock | certificate+ | diploma+ | gift+
  each: each | every | apiece
  and: and | or | plus
  to: to | through
  filler: the | a | an | of | for | in | is | are | will | shall | be | as | follows | following
    | s | player+ | place+ | rated | class | band+ | special | grading | amount | standings
    | ranking | rank | position | final | guaranteed | aged | age | years | with | finisher+
    | there | only
  one-prize: (one | single | 1) [cash] prize (per | each | only) | (only | at most
    | more than) (one | 1) [cash] prize | (not | non) [be] (cumulative | combined)
    | no double (prizes | awards) | (higher | highest | larger | largest | greater) prize
    | only the (higher | highest | larger)
  several-prizes: (are | be) (cumulative | combined) | (may | can) (win | receive
    | take) (several | more than one | multiple) [prize+] | may win a prize in more than one
  category: category | categories
  born-between: born (from | between) % (to | and) % [inclusive] | born in %
  with-unrated: unrated [players] included | (including | and | or) unrated
  no-unrated: unrated [players] excluded | (excluding | not | no) unrated
  shared-to: part in the sharing | shared (down | up | only) to
  minimum: share comes to at least | minimum (share | prize)
de:
  CHF: fr | franken
  prizes: preise | geldpreise | preisgeld* | hauptpreise | sonderpreise | ratingpreise
    | spezialpreise | kategorienpreise | preisverteilung
  prize: preis | geldpreis | sonderpreis | ratingpreis | hauptpreis
  total: preisfond* | gesamtpreis* | insgesamt | preissumme | summe | preistopf
  fee: startgeld* | *gebühr* | einsatz | turniereinsatz | nenngeld | reuegeld | anmeldung
    | rabatt | ermäßig* | geldbuße+ | übernachtung
  other: wert | *gutschein* | prozent | *mannschaft* | team+ | brett* | runde+ | partie+
    | beispiel | falls | wenn | nicht
  receives: erhält | erhalten | bekommt | bekommen | gewinnt | gibt es
  place: (platz | plätze | rang) % | % (platz | rang)
  top: (ersten | besten) % | % (erstplatzierten | besten | ersten)
  1: erst+ | erstplatziert+ | sieger | turniersieger
  2: zweit+ | zweitplatziert+ | zweitbest+
  3: dritt+ | drittplatziert+ | drittbest+
  4: viert+ | viertplatziert+
  5: fünft+
  best: best+
  main: gesamt | gesamtwertung | hauptpreise | gesamtklassement
  section: (gruppe | turnier) (A | B | C | D) | (A | B | C | D) (gruppe | turnier)
    | meisterturnier | hauptturnier | amateurturnier | blitzturnier | schnellschach*
  generic: gruppe | turnier
  under: unter [dwz | twz] %
  up-to: bis [dwz | twz | elo] %
  over: über %
  from: (Ü | ab) [dwz | twz | elo] %
  born-from: (jahrgang | jg) % (oder | und) jünger | ab jahrgang % | % oder später geboren
  born-until: (jahrgang | jg) % (oder | und) älter | bis jahrgang % | % oder früher geboren
  women: dame+ | frau+ | mädchen | weiblich+ | damenpreis+ | frauenpreis+ | spielerin*
    | teilnehmerin
  men: männer | herren | jungen | männlich+
  unrated: ohne (dwz | elo | twz | wertung*)
  age: jugend* | junior+ | senior* | nestor* | veteran* | schüler
  local: vereinsmitglied* | vereinsspieler | einheimisch+ | lokal*
  trophy: pokal+ | medaille+ | wanderpokal | trophäe
  thing: sachpreis+ | buch | buchpreis+ | urkunde+
  each: je | jeweils
  and: und | sowie | oder | plus
  to: bis
  filler: der | die | das | den | dem | des | ein+ | für | in | im | mit | ist | sind | wird
    | werden | folgend+ | vergeben | dwz | twz | spieler | teilnehmer | platz | rang
    | altersklasse+ | ratinggruppe+ | wertung | klassement | betrag | garantiert+ | jahre+
    | beträgt | wertungszahl | von | nur | eine
  one-prize: keine (doppelpreis+ | doppelvergabe | mehrfachpreis+) | (nur | höchstens) (ein
    | einen) (preis | geldpreis) | nicht (kumul* | kombinier*) | doppelpreise [sind
    | werden] (nicht | ausgeschlossen)
  several-prizes: doppelpreise [sind] möglich | mehrere preise | sind kumulierbar
    | preise aus mehreren
  category: kategorie+
  born-between: jahrgänge % bis % | jahrgang %
  with-unrated: auch spieler ohne wertungszahl
  no-unrated: spieler ohne wertungszahl ausgenommen
  shared-to: an der teilung | geteilt bis
  minimum: anteil mindestens | mindestpreis
es:
  currency: pesos | dólares
  prizes: premios | premiación
  prize: premio | [en] (metálico | efectivo)
  total: total | bolsa [de premios] | fondo
  fee: inscripci* | cuota+ | fianza | descuento+ | multa+ | alojamiento
  other: (entrega | recepción) de premios | valor* | vale | vales | por ciento | equipo+
    | tablero+ | ronda+ | partida+ | ejemplo | si | no
  receives: recib* | obtendrá | obtiene | gana | ganará
  place: (puesto+ | lugar) % | % [º | er | o | a | ro | do | to] (puesto | lugar | clasificad+)
    | % (º | er | ro | do | to)
  top: "% (primeros | primeras | mejores)"
  1: primer+ | campeón | campeona | campeones | ganador+
  2: segund+ | subcampeón | subcampeona
  3: tercer+
  4: cuart+
  5: quint+
  best: mejor+
  main: general+ | absolut+
  section: (grupo | torneo) (A | B | C | D)
  generic: grupo | torneo
  under: (menos | menor+ | inferior) (de | a) %
  up-to: hasta %
  over: (más | superior) (de | a) %
  from: (mayor+ de | desde | supra | al menos) % | % [años] o más
  born-from: nacid+ en % o (después | posterior+) | nacid+ (desde | a partir de) %
  born-until: nacid+ en % o (antes | anterior+) | nacid+ hasta %
  women: femenin+ | fémina+ | mujer+ | dama+ | jugadora+
  men: masculin+ | hombres | varones
  unrated: sin elo
  age: veteran+ | superveteran+ | senior+ | juvenil+ | infantil+
  local: local+ | socio+ | provincial+ | comarcal+
  trophy: trofeo+ | copa+ | medalla+ | placa+
  thing: libro+ | diploma+ | obsequio+ | regalo+
  each: cada [uno | una]
  and: y | e | o
  to: a | al
  filler: el | la | los | las | de | del | en | para | con | un | una | se | son | serán
    | siguientes | jugador+ | clasificad+ | clasificación | tramo+ | puesto | lugar | especial+
    | años | importe | feda | por | edad+ | solo
  one-prize: no [son | serán | siendo] acumula* | (solo | sólo | más de | como máximo) un premio
    | un (solo | único) premio | premio (mayor | de mayor)
  several-prizes: (son | serán) acumula* | varios premios | puede acumular
  category: categoría+
  born-between: nacid+ de % a % [[,] ambos inclusive] | nacid+ en %
  with-unrated: incluidos los jugadores sin elo
  no-unrated: excluidos los jugadores sin elo
  shared-to: entran en el reparto
  minimum: parte llega a | premio mínimo
fr:
  CHF: francs suisses
  prizes: prix | récompenses
  total: total | dotation | de prix
  fee: inscription+ | engagement | caution | amende+ | tarif+ | réduction | hébergement | majoration
  other: remise des prix | valeur | bon | bons | pour cent | équipe+ | échiquier+ | ronde+
    | partie+ | exemple | si | pas
  receives: reçoit | reçoivent | recevra | recevront | remporte+ | gagne+
  place: (place+ | rang) % | % (er | re | ère | e | è | ème | nd | nde | º) [prix | place]
  top: "% (premiers | premières | meilleurs)"
  1: (premier | première) [prix] | vainqueur
  2: (deuxième | second+) [prix]
  3: troisième [prix]
  4: quatrième [prix]
  5: cinquième [prix]
  best: meilleur | meilleure | meilleurs
  main: général | généraux | scratch
  section: (tournoi | groupe) (A | B | C | D)
  generic: tournoi | groupe
  under: (moins de | inférieur a) %
  up-to: jusqu a %
  from: (plus de | a partir de | au moins) % | % [ans] (et | ou) plus
  born-from: né+ en % (ou | et) après
  born-until: né+ en % (ou | et) avant
  women: féminin+ | femme+ | dame+ | joueuse+ | fille+
  men: hommes | garçons | masculin+
  unrated: non classé+ | sans (elo | classement)
  age: vétéran+ | senior+ | jeune+ | junior+ | cadet+ | minime+ | benjamin+ | pupille+ | poussin+
  local: local | locaux | du club
  trophy: coupe+ | trophée+ | médaille+
  thing: livre+ | lot | lots | diplôme+
  each: chacun+ | chaque
  and: et | ou
  to: a | au
  filler: le | la | les | l | de | du | des | d | un | une | aux | en | par | pour | sont | est
    | suivants | joueur+ | classement | classé+ | tranche+ | place | ans | montant | spéciaux
    | garanti+ | uniquement
  one-prize: (non | pas) cumul* | pas de cumul | un seul prix | (qu | au plus) un prix
  several-prizes: sont cumulables | plusieurs prix | peut cumuler
  category: catégorie+
  born-between: né+ de % a % [inclus] | né+ en %
  with-unrated: non classés inclus
  no-unrated: non classés exclus
  shared-to: dans le partage
  minimum: part atteint | prix minimum
it:
  CHF: franchi
  prizes: premi | rimborsi [spese]
  prize: premio | rimborso [spese]
  total: totale | montepremi | complessiv+
  fee: iscrizion+ | quota | quote | cauzione | sconto | multa | pernottamento
  other: valore | buono | buoni | per cento | squadr+ | scacchier+ | turn+ | partit+ | esempio
    | se | non | sorteggio
  receives: riceve | ricevono | riceverà | vince | spetta
  place: posto % | % º [posto | classificat+] | % (posto | classificat+)
  top: (primi | prime | migliori) %
  1: primo | prima | vincitore
  2: second+
  3: terz+
  4: quart+
  5: quint+
  best: miglior+
  main: assolut+ | generale
  section: (torneo | gruppo) (A | B | C | D) | magistrale
  generic: torneo | gruppo
  under: (sotto | inferiore a | meno di) [i] %
  up-to: fino a %
  from: (over | almeno) %
  born-from: nat+ nel % o dopo | nat+ dal %
  born-until: nat+ nel % o prima | nat+ fino al %
  women: femminil+ | donn+ | giocatric+ | ragazze
  men: maschil+ | uomini | maschi
  unrated: senza elo | non classificat+ | inclassificat+
  age: veteran+ | senior+ | junior+ | juniores | seniores | giovan+
  local: local+ | soci | socio
  trophy: copp+ | trofe+ | medagli+ | targ+
  thing: libr+ | gadget | diplom+
  each: ciascun+ | ogni | cadauno
  and: e | ed | o
  to: a | al
  filler: il | lo | la | i | gli | le | l | di | del | della | dal | ai | alla | in | per | con
    | un | una | sono | seguenti | giocator+ | classificat+ | classifica | fascia | fasce | posto
    | anni | importo | special+ | solo | da
  one-prize: non [sono | saranno] cumulabil+ | non [sono] (divisibili | cumulabili) (né | e
    | ne) (cumulabili | divisibili) | un solo premio | (più di | al massimo) un premio
  several-prizes: sono cumulabili | più premi | può cumulare
  category: categori+
  born-between: nat+ dal % al % [compresi] | nat+ nel %
  with-unrated: inclusi i giocatori senza elo
  no-unrated: esclusi i giocatori senza elo
  shared-to: alla divisione
  minimum: quota è di almeno | premio minimo
pt:
  BRL: reais
  prizes: prêmios | premiação | premiações
  prize: prêmio | em dinheiro
  total: total | bolsa
  fee: inscriç* | taxa+ | caução | desconto+ | multa+ | alojamento | hospedagem
  other: entrega (de | dos) prêmios | valor de | vale | vales | por cento | equipa+ | equipe+
    | tabuleiro+ | rodada+ | ronda+ | partida+ | exemplo | se | não
  receives: receb* | ganha | ganhará
  place: lugar % | % [º | o | a] (lugar+ | classificad+ | colocad+) | % º
  top: "% (primeiros | primeiras | melhores)"
  1: primeir+ | campeão | campeã | vencedor+
  2: segund+ | vice [campeão | campeã]
  3: terceir+
  4: quart+
  5: quint+
  best: melhor+
  main: geral | absolut+
  section: (grupo | torneio) (A | B | C | D)
  generic: grupo | torneio
  under: (abaixo de | menos de | inferior a) %
  up-to: até %
  over: acima de %
  from: (mais de | a partir de | pelo menos) % | % [anos] ou mais
  born-from: nascid+ em % ou depois | nascid+ a partir de %
  born-until: nascid+ em % ou antes | nascid+ até %
  women: feminin+ | mulher+ | jogadora+
  men: masculin+ | homens
  unrated: sem (elo | rating)
  age: veteran+ | sênior+ | juvenil | jovem | jovens
  local: local | locais | sócio+
  trophy: troféu+ | taça+ | medalha+
  thing: livro+ | diploma+ | brinde+
  each: cada [um | uma]
  and: e | ou
  to: a | ao
  filler: o | os | as | de | do | da | dos | em | no | na | para | aos | com | um | uma | são
    | serão | seguintes | jogador+ | classificad+ | colocad+ | classificação | escalão | faixa+
    | lugar | anos | valor | especia* | somente | sexo
  one-prize: não [são | serão] (cumulativ+ | acumul*) | (apenas | mais de | no máximo) um prêmio
    | um (só | único) prêmio
  several-prizes: (são | serão) (cumulativ+ | acumul*) | vários prêmios | pode acumular
  category: categoria+
  born-between: nascid+ de % a % [[,] inclusive] | nascid+ em %
  with-unrated: incluídos os jogadores sem rating
  no-unrated: excluídos os jogadores sem rating
  shared-to: entram na divisão
  minimum: parte chegar a | prêmio mínimo
ru:
  RUB: руб | рубл* | р
  prizes: призы | награждение | призов
  prize: приз | денежн+
  total: призов+ фонд+ | всего | итого | общ+ сумм+
  fee: взнос+ | регистрац* | штраф+ | скидк+ | залог+ | проживани+
  other: стоимост+ | процент+ | команд* | доск+ | тур | партия | например | если | не
  receives: получа* | получит | награжда*
  place: мест+ % | % е | % [е | ое | й] мест+
  top: (первые | лучшие) %
  1: перв+ | победител+
  2: втор+
  3: трет*
  best: лучш*
  main: общ+ зачет+ | основн+ | главн+
  section: (турнир+ | групп+) (A | B | C | D | А | Б) | блиц | рапид
  generic: турнир+ | групп+
  under: (ниже | менее | моложе) % | до % лет
  up-to: до %
  over: (выше | свыше) %
  from: (старше | от | не ниже) % | % [лет] и старше | % и выше
  born-from: "% (г р | года рождения) (и | или) (моложе | позже)"
  born-until: "% (г р | года рождения) (и | или) (старше | раньше)"
  women: женщин+ | девуш* | девоч* | женск+ | шахматистк+
  men: мужчин+ | мальчик+ | мужского
  unrated: без рейтинга
  age: ветеран+ | юниор+ | юнош+
  local: местн+
  trophy: куб* | медал* | награда
  thing: книг+ | диплом+ | грамот+
  each: по | кажд+
  and: и | или
  filler: за | в | с | среди | для | мест+ | рейтинг+ | игрок+ | участник+ | результат+
    | номинаци+ | лет | сумма | специальн+ | размер+ | только | включительно | шахматисты | пола
  one-prize: (только | не более) (один | одного) приз+ | не суммиру* | наибольший [приз]
  several-prizes: несколько призов | призы суммируются | из нескольких списков
  category: категори+
  born-between: "% [%] (года | годов) рождения"
  with-unrated: включая игроков без рейтинга
  no-unrated: кроме игроков без рейтинга
  shared-to: в дележе
  minimum: доля составляет | минимальный приз
