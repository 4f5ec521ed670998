"""An edition of C.07 is a date and a set of switches. The engine reads only the switches."""

from datetime import date

from c07lint.model.frozen import frozen


@frozen
class Switches:
    """One way to compute. `data/editions.yaml` describes every value."""

    adjusted_score: str
    dummy: str
    cut: str
    direct_encounter: str
    forfeits: str = "unplayed"
    dummy_result: str = "awarded"
    round_robin_forfeits: str = "games"
    sb_cut: str = "lowest-opponent"
    rating_cut: str = "always"
    article_16: str = "swiss"
    unrated_opponents: str = "counted"
    cap_rounds: str = "so-far"
    pending: str = "played"
    fore_round: str = "final"
    fore_forfeits: str = "drawn"
    koya_maximum: str = "games"
    unplayed_encounter: str = "missing"
    boards_when: str = "level"
    divisor_rounds: str = "event"
    team_wins: str = "matches"
    withdrawals: str = "results-stand"
    unrated: int | None = None  # what an unrated player counts as
    own_forfeits: str = "unplayed"
    rated_forfeits: str = "unplayed"
    standard_points: str = "played"
    rounding: str = "exact"
    empty_mean: str = "last"
    perfect_score: str = "games"
    performance_scale: str = "standard"
    absence_cut: str = "opponents-scores"
    after_secondary: str = "stay"
    chain_boards: str = "match"
    unplayed_boards: str = "result"
    team_sb: str = "primary"


@frozen
class Edition:
    name: str
    start: date
    switches: Switches
    binds_all_from: date  # until then, an ordinary event could keep the edition before

    def __hash__(self) -> int:
        return hash(self.name)
