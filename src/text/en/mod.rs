//! English. These files are also the list of phrases that every language must have.

mod bidirectional;
mod browser;
mod check;
mod dialogs;
mod drill;
mod edit;
mod graph;
mod hand;
mod idastar;
mod inspect;
mod jugs;
mod keys;
mod maze;
mod panes;
mod pots;
mod queens;
mod quiz;
mod reading;
mod recording;
mod rules;
mod search;
mod sheet;
mod table;
mod tiles;
mod web;
