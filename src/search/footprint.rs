//! What a bookmark of each search costs, so that the viewer knows how many it can keep.

use super::{
    best_first::BestFirst,
    bfs::PlainBfs,
    bfs_variants::{Bfs, Variant},
    bidirectional::{Bidirectional, Wave},
    container::Container,
    explore::Explorer,
    idastar::IdaStar,
    ids::Ids,
    lifo::Lifo,
    problem::{Problem, Reversible},
    stack::StackSearch,
};

pub trait Footprint {
    /// Roughly the bytes that keeping this clone costs.
    fn footprint(&self) -> usize;
}

impl<P: Problem> Footprint for PlainBfs<P> {
    fn footprint(&self) -> usize {
        self.marked.footprint() + self.parents.footprint() + Container::<P>::footprint(&self.queue)
    }
}

impl<P: Problem, C: Container<P>> Footprint for Explorer<P, C> {
    fn footprint(&self) -> usize {
        self.marked.footprint() + self.parents.footprint() + self.container.footprint()
    }
}

impl<P: Problem> Footprint for Bfs<P> {
    fn footprint(&self) -> usize {
        match &self.variant {
            Variant::Plain(search) => search.footprint(),
            Variant::Late(search) => search.footprint(),
        }
    }
}

impl<P: Problem> Footprint for Lifo<P> {
    fn footprint(&self) -> usize {
        self.0.footprint()
    }
}

impl<P: Problem> Footprint for BestFirst<P> {
    fn footprint(&self) -> usize {
        self.0.footprint()
    }
}

impl<P: Problem> Footprint for StackSearch<P> {
    fn footprint(&self) -> usize {
        self.marked.footprint() + self.stack.footprint()
    }
}

impl<P: Problem> Footprint for Ids<P> {
    fn footprint(&self) -> usize {
        self.round.footprint()
    }
}

impl<P: Problem> Footprint for IdaStar<P> {
    fn footprint(&self) -> usize {
        self.on_path.footprint() + size_of_val(self.below.as_slice())
    }
}

impl<P: Reversible> Footprint for Bidirectional<P> {
    fn footprint(&self) -> usize {
        let wave = |it: &Wave<_>| it.marked.footprint() + Container::<P>::footprint(&it.queue);
        self.waves.iter().map(wave).sum::<usize>() + self.added.footprint()
    }
}
