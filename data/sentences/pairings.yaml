# How a participant is named
named: "{name} ({number})"
named_row: "{name} (row {number})"
unnamed: "number {number}"
unnamed_row: "number row {number}"

# Where the number of rounds is announced
regulations: the regulations
results_file: the results file

# What could not be checked
no_system: "the pairing rules: the system is not known, and --system gives it"
no_matches: "the pairing rules: the results show no matches between teams"
other_system: "the pairing rules: the event is neither a Swiss nor a round robin"
no_rounds: "the pairing rules: the table does not show the rounds"
no_colours: "the rules on colours: the table does not show them"
two_game_rounds: "the rules on colours: each round is of two games"
play_off: "the pairings after round {round}: they look like a play-off"
contradictory: >-
  the pairings of {rounds:count round} with contradictory games, and of those who played them
no_first_cycle: "the Berger order: it needs a complete first cycle, of 3 to {most} participants"

# The replay
replay_agrees: >-
  The replay by the Dutch system (gacrux) gives the file's pairings in {agreed} of
  {rounds:count round}.
replay_last_round: >-
  The replay takes round {round} for the last, as no number of rounds is announced.
replay_baku: >-
  The replay gives Baku's virtual points to the first {players} players, as the file lists none.
  Late entries may have made the group another size.
in_the_file: in the file
by_the_engine: by the engine
board: "{white} - {black}"
board_without_colours: "{white} - {black}, colours not given"
board_bye: "{name} has the bye"

# The detail of a replay that was skipped
team_event: team event
regulations_say: the regulations say `{words}`
record_says: record 192 says {code}
cell: round {round} of number {number}
