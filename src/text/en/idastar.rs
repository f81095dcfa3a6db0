//! IDA*.

phrases! {
    idastar:
    algo_idastar() = "IDA* (stack, bound on g + h)";
    count_bound(bound) = "bound {bound}";
    count_next_bound(next) = "next {next}";
    code_first_bound() = "bound = the start's h; repeat";
    code_skip_over() = "if g + h > bound: cut it";
    code_next_bound() = "bound = least cut, else no answer";
    new_bound(bound) = "⟦A new round, with the bound {bound}⟧: the search begins again at the start.";
    first_bound_why() = "No answer can cost less than the start's h, so that is the first bound.";
    next_bound_why() = "The last round found no goal, and this is the least g + h that it cut.";
    within_bound(g, h, f, bound) = "g + h = {g} + {h} = {f} is within the bound {bound}: ⟦push it⟧.";
    over_bound(f, bound, next) = "⟦g + h = {f} is over the bound {bound}⟧, so it is cut. The next bound is {next} so far.";
    refused_undo() = "⟦That undoes the last move⟧, so skip it.";
    popped_in_round(state) = "⟦{state} has no move left⟧ within the bound, so pop it.";
    done_bounded(length) = "Done in {length}. None is cheaper: the earlier rounds tried every smaller f.";
    rules_bound() = "A move with g + h over the bound is refused. The first bound is the start's h, and each next the least that was over.";
    rules_undo() = "Only undoing the last move counts as seen.";
    no_search_needed() = "⟦There is no answer⟧, and no search is needed to know it.";
}
