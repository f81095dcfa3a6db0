//! An edge on each line: `A B 4`, `A -> B : 4` or CSV.

use super::{
    cells::{cells, edge_cells, rows},
    draft::{Draft, GraphNote, figure, whole},
    error::{Snag, Why, line_of},
    heading::{self, Sample},
};
use crate::decode::excerpt;

/// More lines than this above the first edge are not a title.
const MOST_TITLES: usize = 50;

/// The judges' `n m`, perhaps with a start and a goal after them.
struct Counts<'a> {
    line: &'a str,
    nodes: usize,
    edges: Option<usize>,
}

struct List<'a> {
    text: &'a str,
    /// What has not been read yet.
    rest: &'a str,
    draft: Draft<'a>,
    counts: Option<Counts<'a>>,
    columns: Option<([usize; 2], Option<usize>)>,
}

/// Reads one graph from `rest`, a tail of `text`, and leaves there what follows it.
pub fn read<'a>(text: &'a str, rest: &mut &'a str) -> Result<Draft<'a>, Snag> {
    let mut list = List { text, rest, draft: Draft::default(), counts: None, columns: None };
    list.heading()?;
    list.body()?;
    list.keep_promise()?;
    *rest = list.rest;
    Ok(list.draft)
}

/// What follows a line of `text`.
pub fn after<'a>(text: &'a str, line: &str) -> &'a str {
    let rest = &text[line.as_ptr().addr() - text.as_ptr().addr()..];
    rest.split_once('\n').map_or(&rest[rest.len()..], |(_, rest)| rest)
}

/// Takes a line such as `start: A` or `goals = G, H`, if it is one.
fn take_end<'a>(draft: &mut Draft<'a>, line: &'a str) -> bool {
    let Some((key, names)) = line.split_once([':', '=']) else { return false };
    let names = names.split([',', ';']).map(|name| name.trim_matches([' ', '\t', '"', '\'']));
    draft.set_end(
        key.trim_matches(['"', '\t', ',']),
        &names.filter(|name| !name.is_empty()).collect::<Vec<_>>(),
    )
}

impl<'a> List<'a> {
    fn heading(&mut self) -> Result<(), Snag> {
        for (count, row) in rows(self.rest).enumerate() {
            let (rest, found) = (after(self.text, row), cells(row));
            let below = Sample::of(rows(rest));
            let is_blank_after =
                |row| rows(after(self.text, row).split('\n').next().unwrap_or("")).next().is_none();
            let is_apart =
                is_blank_after(row) && rows(rest).next().is_some_and(|next| !is_blank_after(next));
            if let Some(numbers) = found.iter().map(|cell| whole(cell)).collect::<Option<Vec<_>>>()
            {
                if !self.take_counts(row, &numbers, &below) {
                    break;
                }
            } else if let Some(columns) = heading::columns(&found)
                .filter(|_| found.len() > 2 || below.is_under_title(row, true))
            {
                // An empty first cell, as pandas writes over its index, is lost in splitting.
                let extra = rows(rest).next().map_or(0, |next| {
                    usize::from(row.starts_with([',', ';']) && !next.starts_with([',', ';']))
                });
                self.columns =
                    Some((columns.0.map(|end| end + extra), columns.1.map(|cost| cost + extra)));
                self.rest = rest;
                break;
            } else if self.counts.as_ref().is_some_and(|counts| {
                counts.nodes == found.len() && counts.edges == rows(rest).count().into()
            }) {
                found.iter().try_for_each(|name| self.draft.node(name).map(drop))?;
            } else if take_end(&mut self.draft, row) {
            } else if count == MOST_TITLES {
                return Err(Why::NoGraph.into());
            } else if below.is_under_title(row, is_apart) {
                let line = line_of(self.text, row);
                match self.draft.notes.last_mut() {
                    Some(GraphNote::Skipped { last, .. }) => *last = line,
                    _ => self.draft.notes.push(GraphNote::Skipped { first: line, last: line }),
                }
            } else {
                break;
            }
            self.rest = rest;
        }
        Ok(())
    }

    /// Takes a line of whole numbers as counts, unless it is the first edge.
    fn take_counts(&mut self, row: &'a str, numbers: &[usize], below: &Sample) -> bool {
        let line = line_of(self.text, row);
        match (&mut self.counts, numbers) {
            (Some(Counts { edges: edges @ None, .. }), &[count]) => *edges = Some(count),
            // The first number was that of the cases.
            (counts @ (None | Some(Counts { edges: None, .. })), &[nodes, ref more @ ..])
                if more.len() < 4 =>
            {
                let holds_all = below.largest().is_none_or(|largest| largest <= nodes);
                if numbers.len() == 2 + usize::from(below.has_costs) {
                    let found = rows(after(self.text, row)).count();
                    if !holds_all || (found != more[0] && below.largest().is_some()) {
                        let is_close =
                            holds_all && found.abs_diff(more[0]) <= 2 && counts.is_none();
                        self.draft.notes.extend(is_close.then_some(GraphNote::NotCounts { line }));
                        return false;
                    }
                } else if nodes == 0 || (more.len() == 2 && !holds_all) {
                    return false;
                }
                *counts = Some(Counts { line: row, nodes, edges: more.first().copied() });
                self.draft.notes.retain(|note| !matches!(note, GraphNote::Counts { .. }));
                self.draft.notes.push(GraphNote::Counts { line });
                self.set_ends(cells(row).get(2..).unwrap_or_default());
            }
            _ => return false,
        }
        true
    }

    fn set_ends(&mut self, names: &[&'a str]) {
        self.draft.start = names.first().copied().or(self.draft.start);
        self.draft.goals.extend(names.get(1));
    }

    fn body(&mut self) -> Result<(), Snag> {
        let promised = self.counts.as_ref().and_then(|counts| counts.edges);
        let (mut found, mut is_in_estimates) = (Vec::new(), false);
        for row in rows(self.rest) {
            let (way, draft) = (edge_cells(row, &mut found), &mut self.draft);
            let (count, has_costs) = (draft.chart.edges.len(), draft.chart.has_costs);
            if let Some(([from, to], cost)) = self
                .columns
                .filter(|(ends, _)| found.len() > ends[0].max(ends[1]) && !is_in_estimates)
            {
                let cost = cost.and_then(|cost| found.get(cost)).filter(|cost| !cost.is_empty());
                found = [found[from], found[to]].into_iter().chain(cost.copied()).collect();
            }
            let is_whole_edge = found.len() == 3 && figure(found[2]).is_some();
            let is_usual =
                is_whole_edge && has_costs && !is_in_estimates && promised != Some(count);
            if !is_usual {
                let is_title = found
                    .first()
                    .is_some_and(|word| heading::is_title_word(word) && draft.find(word).is_none());
                let is_title = is_title
                    && found.get(1).is_none_or(|next| {
                        figure(next).is_some() || found[0].eq_ignore_ascii_case("graph")
                    });
                let is_numbers = found.iter().all(|cell| whole(cell).is_some())
                    && found.len() != 2 + usize::from(has_costs);
                if promised == Some(count)
                    && is_numbers
                    && found.len() <= 2
                    && rows(after(self.text, row)).next().is_none()
                {
                    // A last line has the ends, or only zeros to end the input.
                    self.set_ends(if found == ["0", "0"] { &[] } else { &found });
                    continue;
                } else if count > 0 && (is_title || (promised == Some(count) && is_numbers)) {
                    self.rest = &self.text[row.as_ptr().addr() - self.text.as_ptr().addr()..];
                    return Ok(());
                } else if take_end(draft, row) {
                    continue;
                } else if count > 0 && heading::is_over_estimates(row) && !is_whole_edge {
                    is_in_estimates = true;
                    draft.notes.push(GraphNote::Estimates { line: line_of(self.text, row) });
                    continue;
                } else if is_in_estimates {
                    draft.estimates.extend(estimate(row, draft.estimates.is_empty(), |name| {
                        draft.find(name).is_some()
                    })?);
                    continue;
                }
            }
            match found[..] {
                [name] if !name.contains(' ') || row.contains([',', ';', '"']) => {
                    _ = draft.node(name)?
                }
                [from, to, ..]
                    if to.contains('.') && figure(to).is_some() && figure(from).is_none() =>
                {
                    return Err(Why::Figure(excerpt(to)).at(row));
                }
                [_, _] | [_, _, _]
                    if row.as_bytes().get(found[0].len()) == Some(&b':')
                        && !is_usual
                        && !is_whole_edge =>
                {
                    return Err(
                        Why::Foreign("an adjacency list, other than as a Python dict,").at(row)
                    );
                }
                [_, _] if has_costs => return Err(Why::NoCost.at(row)),
                [_, _, _] if is_whole_edge && count > 0 && !has_costs => {
                    return Err(Why::StrayCost.at(row));
                }
                [from, to] | [from, to, _] => draft.edge([from, to], found.get(2).copied(), way)?,
                _ => return Err(Why::NotEdge.at(row)),
            }
        }
        self.rest = "";
        Ok(())
    }

    /// Checks the counts, and adds the numbered nodes that have no edge.
    fn keep_promise(&mut self) -> Result<(), Snag> {
        let Some(Counts { line, nodes, edges }) = self.counts else { return Ok(()) };
        let (found, draft) = (self.draft.chart.edges.len(), &mut self.draft);
        if let Some(promised) = edges.filter(|&promised| promised != found) {
            return Err(Why::WrongCount { promised, found }.at(line));
        }
        let mut numbers = draft.chart.nodes().map(|node| whole(draft.chart.name(node)));
        let Some(largest) =
            numbers.try_fold(0, |largest: usize, number| Some(largest.max(number?)))
        else {
            return Ok(());
        };
        let first = usize::from(
            draft.find("0").is_none() && draft.start != Some("0") && draft.goals != ["0"],
        );
        if edges.is_none() && nodes == found && largest + 1 != first + nodes {
            // The lone number counts the edges.
            return Ok(());
        } else if largest >= first + nodes {
            let name = largest.to_string();
            let row = rows(after(self.text, line))
                .find(|row| cells(row).iter().take(2).any(|cell| *cell == name));
            return Err(Why::Beyond(name, nodes).at(row.unwrap_or(line)));
        }
        (first..first + nodes).try_for_each(|number| draft.numbered(number).map(drop))?;
        draft.chart.start = draft.numbered(first)?;
        Ok(())
    }
}

/// A name and its h. Above the first there may be titles, which give nothing.
pub fn estimate(
    row: &str,
    is_first: bool,
    is_node: impl Fn(&str) -> bool,
) -> Result<Option<(&str, &str)>, Snag> {
    let line = row.trim_matches([' ', '\t', ',', ';']);
    let spaced = line.rsplit_once([' ', '\t', '=', ':']).map(|(name, h)| {
        (name.trim_matches([' ', '\t', '=', ':', '"', '\'']), h.trim_end_matches('"'))
    });
    match (&cells(row)[..], spaced) {
        (_, Some((name, h))) if is_node(name) => Ok(Some((name, h))),
        (&[name, h, ..], _) if is_node(name) && (!is_first || figure(h).is_some()) => {
            Ok(Some((name, h)))
        }
        (&[name, h], _) if figure(h).is_some() && !(is_first && heading::is_title_word(name)) => {
            Ok(Some((name, h)))
        }
        _ if is_first => Ok(None),
        (_, Some((name, h))) if figure(h).is_some() => Ok(Some((name, h))),
        _ => Err(Why::NotEstimate.at(row)),
    }
}
