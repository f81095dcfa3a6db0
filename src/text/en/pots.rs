//! The pots.

phrases! {
    pots:
    operation() = "operation";
    header_pots(a, b, target) = "Pots: {a} and {b} litres, measure {target}";
    pane_pots(target) = "Pots: goal {target}";
    pane_states() = "States";
    pane_states_scaled() = "State ranges";
    states_key() = "States: @ now, o waiting, + new, . done, ~ parent, * answer, G goal.";
    code_skip_pots() = "if the result is marked: skip";
    goal_pots(target) = "Both pots start empty. The goal is to have exactly {target} L in either pot.";
    fills(operation, pot, result) = "{operation} fills {pot}, giving {result}.";
    drops(operation, pot, result) = "{operation} empties {pot}, giving {result}.";
    pours(operation, litres, pot, result) = "{operation} moves {litres} litres into {pot}, giving {result}.";
    pours_one(operation, pot, result) = "{operation} moves 1 litre into {pot}, giving {result}.";
    already_empty(operation, pot) = "{operation} does nothing: {pot} is empty.";
    already_full(operation, pot) = "{operation} does nothing: {pot} is full.";
    found_pots(state, target) = "⟦Found it⟧: at {state} a pot holds exactly {target}.";
    fits_neither(target) = "It is impossible: {target} litres fits neither pot.";
    not_a_multiple(target, a, b, gcd) = "Impossible: a pot always holds a multiple of gcd({a},{b}) = {gcd}, and {target} is not one.";
    hand_pots() = "Your turn: work the pots with keys ⟦1 to 6⟧, in as few moves as you can.";
    fault_ends_pots(state, target) = "it ends at {state} with no pot holding {target}";
    bad_count(count) = "expected three numbers but found {count}; give A B C, such as 3 5 4";
    bad_number(word) = "`{word}` is not a whole number; give A B C, such as 3 5 4";
    bad_negative(word) = "{word} is negative; give pots of 1 litre or more, and an amount of 0 or more";
    bad_huge(word, most) = "{word} is too large; give at most {most} litres";
    bad_capacity(pot, litres, most) = "pot {pot} cannot hold {litres} litres; give a size from 1 to {most}";
    pot(number) = "pot {number}";
    vessel_holds(vessel, litres) = "{vessel}: {litres}";
}
