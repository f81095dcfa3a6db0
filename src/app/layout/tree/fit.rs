//! Choosing the form in which a tree fits its pane, or else the part of it that does.

use ratatui::layout::{Rect, Size};

use super::{
    grown::{Fate, Grown, Twig},
    tidy::{Over, pack},
};
use crate::{
    app::{layout::ask::FRAME, state::App},
    replay::Replay,
    setup::Theme,
    text::{pseudocode::rank_note, width},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TreeForm {
    /// From the top down, with each parent over the middle of its children.
    Textbook,
    /// The same, with no room for edges between levels where nothing branches.
    Close,
    /// A line a branch, with depth running to the right.
    Lying,
    /// A line a level, with each first child right under its parent.
    Standing,
}

impl TreeForm {
    /// Whether a parent is over the middle of its children, and not in line with the first.
    pub fn is_centred(self) -> bool {
        matches!(self, Self::Textbook | Self::Close)
    }
}

/// A form, and how much each node gets in it.
#[derive(Clone, Copy)]
struct Cut {
    form: TreeForm,
    /// Whether each node has the name of its action.
    is_named: bool,
    /// Columns on each side of a node's words.
    padding: u16,
}

const fn cut(form: TreeForm, is_named: bool, padding: u16) -> Cut {
    Cut { form, is_named, padding }
}

/// The best first.
const CUTS: [Cut; 10] = [
    cut(TreeForm::Textbook, true, 1),
    cut(TreeForm::Textbook, false, 1),
    cut(TreeForm::Textbook, false, 0),
    cut(TreeForm::Close, false, 1),
    cut(TreeForm::Close, false, 0),
    cut(TreeForm::Lying, true, 1),
    cut(TreeForm::Lying, false, 1),
    cut(TreeForm::Standing, false, 1),
    cut(TreeForm::Lying, false, 0),
    cut(TreeForm::Standing, false, 0),
];

/// A figure of a tree that would be wider than this takes a compact form.
const WIDEST: u16 = 160;

/// With no colour, a node's words are followed by a space and a symbol.
pub const SYMBOL: u16 = 2;

/// A node in its place.
pub struct Knot {
    pub twig: Twig,
    /// Its parent's place among the knots.
    pub parent: Option<usize>,
    pub area: Rect,
    pub lines: Vec<String>,
    /// Its action's name, for its edge.
    pub name: Option<String>,
    /// Whether it is the focus or above it.
    pub is_on_way: bool,
    /// Whether it has children that are left out.
    pub is_folded: bool,
}

pub struct TreePlan {
    pub form: TreeForm,
    pub knots: Vec<Knot>,
    pub focus: Twig,
    /// How many nodes the tree has, shown or not.
    pub total: u64,
}

impl TreePlan {
    /// The tree inside `room`, which includes a margin for its depths. `None` if it has no nodes.
    ///
    /// If the whole run's tree fits, each node has its place from the start and nothing ever moves.
    pub fn new(app: &App, replay: &Replay, room: Rect) -> Option<Self> {
        let fitter = Fitter::new(app, replay, Grown::of(replay, app.showing().cursor)?);
        let all: Vec<_> = (0..fitter.grown.twigs.len()).collect();
        let present = fitter.present();
        let whole = |kept: &[usize]| fitter.cuts().find_map(|cut| fitter.place(cut, kept, room));
        (all.len() > present.len() && !(app.is_still && app.only.is_some()))
            .then(|| whole(&all))
            .flatten()
            .or_else(|| whole(&present))
            .or_else(|| fitter.part(room))
    }

    /// The least room for a figure of the whole tree, within `offer` if the textbook's form can be.
    /// `None` if the tree has more nodes than are kept.
    pub fn whole(app: &App, replay: &Replay, offer: Size) -> Option<Size> {
        if app.is_still && replay.scene().counts.added == 0 {
            return Some(Size::new(1, 1));
        }
        let grown = if app.is_still { Grown::of(replay, None) } else { Grown::at_last(replay) };
        let fitter = Fitter::new(app, replay, grown?);
        let present = Some(fitter.present()).filter(|it| it.len() as u64 == fitter.grown.total)?;
        let sizes = Vec::from_iter(fitter.cuts().map(|cut| (cut, fitter.size(cut, &present))));
        let centred = || sizes.iter().filter(|it| it.0.form.is_centred()).map(|it| it.1);
        let narrowest = |size: &Size| (size.width.max(offer.width), size.height);
        centred()
            .find(|size| size.width <= offer.width && size.height + FRAME <= offer.height)
            .or_else(|| centred().min_by_key(narrowest).filter(|it| it.width <= WIDEST))
            .or_else(|| sizes.iter().map(|it| it.1).min_by_key(narrowest))
    }
}

struct Fitter {
    grown: Grown,
    /// For each twig: its state's lines, then any costs.
    words: Vec<Vec<String>>,
    /// Empty if the actions' names would say nothing new.
    names: Vec<String>,
    /// Columns for a node's symbol.
    symbol: u16,
    /// Columns for the depths.
    axis: u16,
    levels: usize,
    /// Whether a state is a small picture, which cannot be put on one line.
    is_pictured: bool,
    /// In a comparison both trees stand up, so that one is seen to be broad and the other deep.
    may_lie: bool,
}

impl Fitter {
    fn new(app: &App, replay: &Replay, grown: Grown) -> Self {
        let puzzle = replay.puzzle();
        let badge = |twig: &Twig| {
            let bare = || puzzle.label(twig.state).trim_matches(['(', ')']).to_owned();
            let label = puzzle.words().node_label(twig.state).unwrap_or_else(bare);
            Vec::from_iter(label.split('\n').map(String::from))
        };
        let mut words: Vec<_> = grown.twigs.iter().map(badge).collect();
        let name = |twig: &Twig| {
            let tried = twig.parent.zip(twig.action);
            tried
                .map_or("", |(parent, it)| puzzle.action_name(grown.twigs[parent].state, it))
                .to_owned()
        };
        let mut names: Vec<_> = grown.twigs.iter().map(name).collect();
        let repeats = names.iter().zip(&words).skip(1).all(|(name, own)| name.contains(&own[0]));
        if repeats || puzzle.words().arrow(grown.twigs[0].state, 0).is_some() {
            names.clear();
        }
        let is_pictured = words[0].len() > 1;
        for (own, twig) in words.iter_mut().zip(&grown.twigs) {
            own.extend(replay.method().and_then(|method| rank_note(method, twig.rank)));
        }
        Self {
            grown,
            words,
            names,
            symbol: if app.look.theme == Theme::Mono { SYMBOL } else { 0 },
            axis: replay.deepest().max(1).ilog10() as u16 + 3,
            levels: replay.deepest() as usize + 1,
            is_pictured,
            may_lie: app.lanes().len() == 1,
        }
    }

    fn present(&self) -> Vec<usize> {
        let twigs = &self.grown.twigs;
        (0..twigs.len()).filter(|&place| twigs[place].fate != Fate::Ahead).collect()
    }

    fn cuts(&self) -> impl Iterator<Item = Cut> {
        CUTS.into_iter().filter(|cut| {
            (!cut.is_named || !self.names.is_empty())
                && (cut.form == TreeForm::Textbook || !self.is_pictured)
                && (cut.form != TreeForm::Close || self.words[0].len() == 1)
                && (cut.form != TreeForm::Lying || self.may_lie)
        })
    }

    /// As many of the nodes round the focus as fit.
    fn part(&self, room: Rect) -> Option<TreePlan> {
        let textbook = (usize::from(room.height) + 1) / (self.words[0].len() + 1);
        let (cut, levels) = if self.levels > textbook && self.words[0].len() == 1 {
            (cut(TreeForm::Standing, false, 1), room.height.into())
        } else {
            (cut(TreeForm::Textbook, false, 1), textbook)
        };
        let nearest = self.grown.nearest(levels.max(1));
        let first = |count: usize| {
            let mut kept = nearest[..count].to_vec();
            kept.sort_unstable();
            kept
        };
        let counts = Vec::from_iter(1..=nearest.len());
        let count = counts.partition_point(|&count| self.fits(cut, &first(count), room.as_size()));
        self.place(cut, &first(count), room)
    }

    fn lines(&self, cut: Cut, place: usize) -> Vec<String> {
        let name = self.names.get(place).filter(|name| cut.is_named && !name.is_empty());
        match cut.form {
            form if form.is_centred() => self.words[place].clone(),
            _ => {
                vec![Vec::from_iter(name.into_iter().chain(&self.words[place]).cloned()).join(" ")]
            }
        }
    }

    /// The columns of each node. Only the textbook's differ from one another.
    fn widths(&self, cut: Cut, kept: &[usize]) -> Vec<u16> {
        let own = |&place: &usize| {
            let name = self.names.get(place).filter(|_| cut.is_named).map_or(0, |it| width(it) + 1);
            let lines = self.words[place].iter().map(|line| width(line));
            let words = match cut.form {
                form if form.is_centred() => lines.max().unwrap_or(0),
                _ => name + lines.map(|line| line + 1).sum::<usize>() - 1,
            };
            words as u16 + cut.padding + cut.padding.max(self.symbol)
        };
        let mut widths: Vec<_> = kept.iter().map(own).collect();
        if cut.form != TreeForm::Textbook {
            let widest = widths.iter().copied().max().unwrap_or(0);
            widths.fill(widest);
        }
        widths
    }

    fn parents(&self, kept: &[usize]) -> impl Iterator<Item = Option<usize>> {
        kept.iter().map(|&place| kept.binary_search(&self.grown.twigs[place].parent?).ok())
    }

    /// The nodes' middles and the tree's breadth, with this gap between neighbours.
    fn across(&self, cut: Cut, kept: &[usize], gap: u16) -> (Vec<i32>, i32) {
        let breadths =
            self.widths(cut, kept).into_iter().zip(kept).map(|(own, &place)| match cut.form {
                TreeForm::Lying => 1,
                TreeForm::Textbook if cut.is_named => own.max(width(&self.names[place]) as u16),
                _ => own,
            });
        let nodes: Vec<_> = self.parents(kept).zip(breadths.map(i32::from)).collect();
        let over = if cut.form.is_centred() { Over::Middle } else { Over::First };
        pack(&nodes, over, gap.into())
    }

    /// What a level takes, and the least gap before each level but the first.
    fn along(&self, cut: Cut, kept: &[usize]) -> (i32, Vec<i32>) {
        let twigs = &self.grown.twigs;
        let level = |index: usize| (twigs[kept[index]].depth - twigs[kept[0]].depth) as usize;
        let (each, gap) = match cut.form {
            TreeForm::Textbook => (self.words[0].len() as i32, 1 + i32::from(cut.is_named)),
            TreeForm::Lying => (self.widths(cut, kept)[0].into(), 1),
            TreeForm::Close | TreeForm::Standing => (1, 0),
        };
        let mut gaps = vec![gap; (0..kept.len()).map(level).max().unwrap_or(0)];
        let mut has_child = vec![false; kept.len()];
        for parent in self.parents(kept).flatten().filter(|_| cut.form == TreeForm::Close) {
            gaps[level(parent)] |= i32::from(std::mem::replace(&mut has_child[parent], true));
        }
        (each, gaps)
    }

    /// The room across and along a tree, once its depths have theirs.
    fn sides(&self, cut: Cut, room: Size) -> [i32; 2] {
        let (columns, lines) = (i32::from(room.width), i32::from(room.height));
        match cut.form {
            TreeForm::Lying => [lines - 1, columns - 2],
            _ => [columns - i32::from(self.axis) - 1, lines],
        }
    }

    /// The least room that these twigs fit in.
    fn size(&self, cut: Cut, kept: &[usize]) -> Size {
        let ((each, gaps), margins) = (self.along(cut, kept), self.sides(cut, Size::ZERO));
        let length = gaps.iter().map(|gap| gap + each).sum::<i32>() + each - margins[1];
        let breadth = self.across(cut, kept, (cut.form != TreeForm::Lying).into()).1 - margins[0];
        let [length, breadth] = [length, breadth].map(|side| side.min(i16::MAX.into()) as u16);
        if cut.form == TreeForm::Lying {
            Size::new(length, breadth)
        } else {
            Size::new(breadth, length)
        }
    }

    fn fits(&self, cut: Cut, kept: &[usize], room: Size) -> bool {
        let size = self.size(cut, kept);
        size.width <= room.width && size.height <= room.height
    }

    /// Spreads these twigs over the room, if they fit in it.
    fn place(&self, cut: Cut, kept: &[usize], room: Rect) -> Option<TreePlan> {
        if kept.is_empty() || !self.fits(cut, kept, room.as_size()) {
            return None;
        }
        let ([breadth, length], (each, least_gaps)) =
            (self.sides(cut, room.as_size()), self.along(cut, kept));
        let is_lying = cut.form == TreeForm::Lying;
        let (gaps, widest_gap): (&[u16], _) = match cut.form {
            TreeForm::Lying => (&[3, 2, 1, 0], 6),
            TreeForm::Standing => (&[5, 3, 2, 1], 4),
            _ => (&[12, 8, 5, 3, 2, 1], 4),
        };
        let (middles, taken) =
            gaps.iter().map(|&gap| self.across(cut, kept, gap)).find(|it| it.1 <= breadth)?;
        // Where each level begins, and where the last one ends.
        let starts = |gap: i32| {
            let mut starts = vec![0];
            for least in &least_gaps {
                starts.push(starts[starts.len() - 1] + each + gap.max(*least));
            }
            (starts[starts.len() - 1] + each, starts)
        };
        let (end, starts) = (0..=widest_gap).rev().map(starts).find(|it| it.0 <= length)?;
        let lead = [breadth - taken, length - end].map(|spare| spare / 2);

        let (twigs, way) = (&self.grown.twigs, Vec::from_iter(self.grown.way()));
        let mut is_folded = vec![false; twigs.len()];
        for place in self.present().into_iter().filter(|place| kept.binary_search(place).is_err()) {
            twigs[place].parent.into_iter().for_each(|parent| is_folded[parent] = true);
        }
        let (widths, top) = (self.widths(cut, kept), twigs[kept[0]].depth);
        let knot = |(index, parent): (usize, Option<usize>)| {
            let (place, width) = (kept[index], widths[index]);
            let across = (lead[0] + middles[index]) as u16;
            let along = (lead[1] + starts[(twigs[place].depth - top) as usize]) as u16;
            let (x, y) = if is_lying {
                (1 + along, 1 + across)
            } else {
                (self.axis + across - width / 2, along)
            };
            let lines = self.lines(cut, place);
            let name = self.names.get(place).filter(|_| cut.is_named && !is_lying);
            Knot {
                twig: twigs[place],
                parent,
                area: Rect::new(room.x + x, room.y + y, width, lines.len() as u16),
                lines,
                name: name.filter(|_| parent.is_some()).cloned(),
                is_on_way: way.contains(&place),
                is_folded: is_folded[place],
            }
        };
        Some(TreePlan {
            form: cut.form,
            knots: self.parents(kept).enumerate().map(knot).collect(),
            focus: twigs[self.grown.focus],
            total: self.grown.total,
        })
    }
}
