"""What holds for any event."""

from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from c07lint.facts.diagnosis import departures
from c07lint.model.scoring import Result
from c07lint.model.system import System
from c07lint.model.tiebreak import kinds
from c07lint.model.tournament import Participant, Round, Tournament
from c07lint.tiebreak import compute
from c07lint.tiebreak.codes import tiebreak_named
from c07lint.tiebreak.editions import edition, editions
from c07lint.tiebreak.ledger import Ledger, basis_notices
from c07lint.tiebreak.ranking import rank
from tests.generator import Plan, generate, random_plan
from tests.read.support import read_trf

MODIFIED = "BH/C1 BH/M2 BH/P FB/C2 SB/C1 SB/M1 PS/C2 KS/L+1 ARO/C1 ARO/M2 AOB/F DE/P"
FOR_TEAMS = "BH:GP/C1 DE:GP KS:GP STD:GP EMGSB/C1 EGMSB/C2/P SSSC/F/K3 EDEBT/P"
WITHOUT_WORKING = "BH BH/C1 BH/C2 BH/M1 BH/M2 BH/P BH:GP/C1 SB EMGSB/P WIN"
TIEBREAKS = [tiebreak_named(code) for code in (*kinds(), *MODIFIED.split(), *FOR_TEAMS.split())]

seeds = st.integers(0, 10**6)
switches = st.builds(
    replace,
    st.sampled_from([one.switches for one in editions()]),
    withdrawals=st.sampled_from(["results-stand", "cancel-under-half"]),
    unrated=st.sampled_from([1400, None]),
)


def event_of(plan):
    return read_trf("event.trf", generate(plan).encode())


def outcome(ledger, tiebreak):
    """Each participant's value and rank."""
    found = rank(ledger, [tiebreak])
    return {
        number: (found.applied[0].value(number), place) for number, place in found.ranks.items()
    }


def renumbered(event, new):
    def moved(row):
        rounds = tuple(replace(one, opponent=new.get(one.opponent, 0)) for one in row.rounds)
        return replace(row, number=new[row.number], rounds=rounds)

    rows = sorted(map(moved, event.participants), key=lambda row: row.number)
    return replace(event, participants=tuple(rows))


@settings(max_examples=30)
@given(seeds, switches, st.data())
def test_renumbering_changes_no_value_but_the_pairing_number(seed, rules, data):
    event = event_of(random_plan(seed))
    numbers = list(event.by_number)
    new = dict(zip(numbers, data.draw(st.permutations(numbers)), strict=True))
    before, after = Ledger.of(event, rules), Ledger.of(renumbered(event, new), rules)
    for tiebreak in TIEBREAKS:
        if tiebreak.kind.code != "TPN":
            expected = {new[number]: one for number, one in outcome(before, tiebreak).items()}
            assert outcome(after, tiebreak) == expected, tiebreak.code


@settings(max_examples=15)
@given(seeds, st.sampled_from([0, 0, 1, 2]), st.sampled_from([0, 0, 3]), st.booleans())
def test_editions_agree_when_every_game_is_played(seed, cycles, boards, three_one_zero):
    plan = Plan(seed, 6 if cycles else 14, 5, cycles, boards, three_one_zero=three_one_zero)
    event = event_of(plan)
    newest = Ledger.of(event, editions()[-1].switches)
    for tiebreak in TIEBREAKS:
        expected = outcome(newest, tiebreak)
        for other in editions()[:-1]:
            encounter = tiebreak.kind.code.startswith(("DE", "EDE"))
            if not (encounter and not cycles and other == edition("pre-2023")):
                assert outcome(newest.under(other.switches), tiebreak) == expected, tiebreak.code


@st.composite
def damaged_events(draw):
    """Every cell is drawn by itself, so anybody may meet themself, a stranger or nobody."""
    size, rounds, teams = draw(st.integers(0, 5)), draw(st.integers(0, 4)), draw(st.booleans())
    results = st.sampled_from(Result)
    cells = st.builds(
        Round,
        st.integers(0, size + 1),
        st.sampled_from(["w", "b", ""]),
        results,
        points=st.none() | st.fractions(-2, 3, max_denominator=4),
        boards=st.lists(results, max_size=3 * teams).map(tuple),
    )
    records, ratings = st.tuples(*[cells] * rounds), st.sampled_from([2000, 1, 9999, None])
    return Tournament(
        "damaged.trf",
        tuple(
            Participant(n, f"Player {n}", draw(records), draw(ratings)) for n in range(1, size + 1)
        ),
        rounds,
        locate=None,
        system=draw(st.sampled_from([None, *System])),
        scheduled_rounds=draw(st.sampled_from([None, 1, 9])),
        teams=teams,
        boards=draw(st.sampled_from([2, 1, None])) if teams else None,
        primary=draw(st.sampled_from([None, "GP"])) if teams else None,
    )


@settings(max_examples=150)
@given(damaged_events() | seeds.map(random_plan).map(event_of), switches, st.data())
def test_a_value_found_without_its_working_is_that_of_the_working(event, rules, data):
    for departure in data.draw(st.lists(st.sampled_from(departures()), max_size=4)):
        rules = replace(rules, **departure.sets)
    ledger = Ledger.of(event, rules)
    for code in WITHOUT_WORKING.split():
        if not compute.obstacle(ledger, tiebreak := tiebreak_named(code)):
            values = compute.values(ledger, tiebreak)
            for number in ledger.records:
                assert values.exact(number) == compute.working(ledger, tiebreak, number).exact, code


@settings(max_examples=150)
@given(damaged_events(), switches)
def test_a_damaged_event_is_still_ranked(event, rules):
    ledger = Ledger.of(event, rules)
    list(basis_notices(ledger))
    for tiebreak in TIEBREAKS:
        assert outcome(ledger, tiebreak).keys() == event.by_number.keys() - ledger.left_out
