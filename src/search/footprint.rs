//! What a bookmark of each search costs, so that the viewer knows how many it can keep.

use super::{
    best_first::BestFirst,
    bfs::PlainBfs,
    bfs_variants::{Bfs, Variant},
    container::Container,
    explore::Explorer,
    ids::Ids,
    lifo::Lifo,
    problem::Problem,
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
