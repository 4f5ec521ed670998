# A tie-break, edition or setting that is not understood.
ambiguous: "`{text}` does not say which tie-break is meant"
name-one: Name one of {codes:series or}.
unfit-modifier: "`{text}` has a modifier that does not fit {name}"
double-modifier: "`{text}` has two modifiers that do the same job"
unknown-modifier: "`{text}` has a modifier that C.07 does not know"
open-cut: "`{text}` does not say which value is cut"
open-score: "`{text}` does not say whether matches or single games count"
define-it: Use `{code}`, or define it in the regulations as a tie-break of your own.
takes: "{code} takes {modifiers}. Did you mean `{suggestion}`?"
takes-none: "{code} takes no modifier. Did you mean `{suggestion}`?"
unknown: "`{text}` is not a tie-break that c07lint knows"
did-you-mean: Did you mean `{code}` ({name})?
use-a-code: Use a code or name of C.07 such as DE, BH/C1, SB or WIN, or OTHER_name for your own.
no-such-round: "There are no standings after round {round}: {file} has {rounds:count round}."
no-such-edition: "`{name}` is not an edition of C.07. Choose {choices:series or}."
no-such-value: "`{value}` is not a value of `{switch}`. Choose {choices:series or}."
no-such-setting: "`{value}` is not a value of `{switch}`. There is no such setting."
