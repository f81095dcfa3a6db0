//! The compact containers, against plain ones.

use proptest::{collection::vec, prelude::*};

use super::seeded;
use crate::search::{bits::Bits, pile::Pile};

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

    #[test]
    fn ranges_of_bits_hold_just_their_members(members in vec(0..300_usize, 0..6), start in 0..300_usize, length in 1..200_usize) {
        let (mut bits, mut projected, range) = (Bits::new(300), Bits::new(length), start..start + length);
        for &member in &members {
            bits.insert(member);
        }
        bits.project(range.clone(), &mut projected);
        prop_assert_eq!(bits.any(range.clone()), members.iter().any(|member| range.contains(member)));
        for offset in 0..length + 64 {
            prop_assert_eq!(projected.contains(offset), offset < length && members.contains(&(start + offset)));
        }
    }
}
