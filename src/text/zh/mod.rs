//! Simplified Chinese, in the terms of the data-structures textbooks.

pub mod bidirectional;
pub mod browser;
pub mod check;
pub mod dialogs;
pub mod drill;
pub mod edit;
pub mod graph;
pub mod hand;
pub mod idastar;
pub mod inspect;
pub mod jugs;
pub mod keys;
pub mod maze;
pub mod panes;
pub mod pots;
pub mod queens;
pub mod quiz;
pub mod reading;
pub mod recording;
pub mod rules;
pub mod search;
pub mod sheet;
pub mod table;
pub mod tiles;
pub mod web;
