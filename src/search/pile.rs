//! A stack whose clones share all but the top page, so that a bookmark of a deep search is cheap.

use std::{mem, sync::Arc};

const PAGE: usize = 2048;

/// Like a `Vec`, but changed only at the top.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pile<T> {
    full: Vec<Arc<Vec<T>>>,
    /// Empty only when the whole pile is.
    top: Vec<T>,
}

impl<T> Default for Pile<T> {
    fn default() -> Self {
        Self { full: Vec::new(), top: Vec::new() }
    }
}

impl<T: Clone> Pile<T> {
    pub fn with_capacity(expected: usize) -> Self {
        Self { full: Vec::new(), top: Vec::with_capacity(expected.min(PAGE)) }
    }

    pub fn len(&self) -> usize {
        self.full.len() * PAGE + self.top.len()
    }

    pub fn push(&mut self, item: T) {
        if self.top.len() == PAGE {
            self.turn_page();
        }
        self.top.push(item);
    }

    #[cold]
    fn turn_page(&mut self) {
        self.full.push(Arc::new(mem::replace(&mut self.top, Vec::with_capacity(PAGE))));
    }

    pub fn pop(&mut self) -> Option<T> {
        let item = self.top.pop();
        if self.top.is_empty() {
            self.turn_back();
        }
        item
    }

    #[cold]
    fn turn_back(&mut self) {
        if let Some(page) = self.full.pop() {
            self.top = Arc::unwrap_or_clone(page);
        }
    }

    pub fn last(&self) -> Option<&T> {
        self.top.last()
    }

    pub fn last_mut(&mut self) -> Option<&mut T> {
        self.top.last_mut()
    }

    pub fn get(&self, index: usize) -> Option<&T> {
        match self.full.get(index / PAGE) {
            Some(page) => page.get(index % PAGE),
            None => self.top.get(index - self.full.len() * PAGE),
        }
    }

    /// From the bottom to the top.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &T> {
        self.full.iter().flat_map(|page| page.iter()).chain(&self.top)
    }

    /// The bytes it holds, with each page's cost split among the clones that share it.
    pub fn footprint(&self) -> usize {
        let share = |page| PAGE * size_of::<T>() / Arc::strong_count(page) + size_of::<usize>();
        self.full.iter().map(share).sum::<usize>() + size_of_val(self.top.as_slice())
    }
}

#[cfg(test)]
mod tests {
    use proptest::{collection::vec, prelude::*};

    use super::*;
    use crate::tests::seeded;

    proptest! {
        #![proptest_config(seeded(64))]

        #[test]
        fn a_pile_is_a_stack_that_its_clones_do_not_disturb(changes in vec(-3000..3000_i32, 1..12)) {
            let (mut pile, mut plain, mut kept) = (Pile::default(), Vec::new(), Vec::new());
            for change in changes {
                for item in 0..change.abs() {
                    if change > 0 {
                        pile.push(item);
                        plain.push(item);
                    } else {
                        prop_assert_eq!(pile.pop(), plain.pop());
                    }
                }
                pile.last_mut().into_iter().chain(plain.last_mut()).for_each(|top| *top += 1);
                kept.push((pile.clone(), plain.clone()));
            }
            for (pile, plain) in kept {
                prop_assert!(pile.iter().eq(&plain));
                prop_assert!((0..=plain.len()).all(|index| pile.get(index) == plain.get(index)));
            }
        }
    }
}
