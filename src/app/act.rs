//! What each action does.

use super::{
    App, Effect, Overlay, Purpose, dialog::Pending, editor::Tool, keymap::Action, stage::Mode,
};
use crate::{
    choice::Choice,
    maze::Cell,
    replay::Stop,
    run::{Move, Puzzle},
    search::Problem,
    setup::Restyle,
};

impl App {
    pub(super) fn act(&mut self, action: Action) -> Option<Effect> {
        let stage = &mut self.stage;
        match action {
            Action::Quit => return self.guarded(Pending::Quit),
            Action::Picture => return Some(Effect::SavePicture),
            Action::Open => return self.guarded(Pending::Menu),
            Action::Help => self.overlay = Some(Overlay::Help { page: 0 }),
            Action::GoTo => self.ask(Purpose::GoTo, ""),
            Action::Save => self.ask_where_to_save(None),

            Action::Forward => return self.forward(),
            Action::Back => return self.back(),
            Action::FinishScene if !stage.is_finished() => {
                stage.go_to(stage.playback.to.unwrap_or(u64::MAX))
            }
            Action::NextScene | Action::FinishScene => return self.turn_scene(1, false),
            Action::LeaveScene => return self.turn_scene(-1, true),
            Action::PreviousScene => return self.turn_scene(-1, false),
            Action::First => stage.go_to(0),
            Action::Last => stage.go_to(u64::MAX),
            Action::Play if stage.playback.playing => {
                stage.pause();
                stage.interrupt();
            }
            Action::Play => stage.play(),
            Action::Reverse => stage.playback.reverse ^= true,
            Action::Faster => stage.playback.faster(),
            Action::Slower => stage.playback.slower(),
            Action::NextStride => stage.playback.stride = stage.playback.stride.after(),
            Action::NextAlgo => stage.next_algo(),

            Action::Numbers => stage.view.numbers ^= true,
            Action::Tree => stage.view.tree ^= true,
            Action::Full => stage.view.full ^= true,
            Action::NextTheme => {
                self.restyle(Restyle { theme: Some(self.look.theme.after()), ..self.looks.1 })
            }
            Action::NextLanguage => {
                self.restyle(Restyle { lang: Some(self.look.lang.after()), ..self.looks.1 })
            }
            Action::Ascii => {
                self.look.ascii ^= true;
                self.looks.1.ascii = self.look.ascii;
            }
            Action::Zoom(levels) => self.zoom(levels),
            Action::Whole | Action::Pan(_) | Action::Follow => self.steer(action),

            Action::Compare => stage.toggle_compare(),
            Action::Leave | Action::Predict | Action::Inspect | Action::ByHand | Action::Edit => {
                self.switch(action)
            }
            Action::NextQuestion => return self.next_question(),
            _ => self.act_in_mode(action),
        }
        None
    }

    /// A mode's key enters it, or leaves it again.
    fn switch(&mut self, action: Action) {
        let is_as_scripted = self.is_as_scripted();
        let stage = &mut self.stage;
        match (action, &stage.mode) {
            // Clickers send Esc at will, and a scene or `potmaze compare` must survive that.
            (Action::Leave, _) if is_as_scripted => stage.pause(),
            (Action::Leave, Mode::Watch) if stage.opened_comparing => stage.pause(),
            (Action::Leave, _)
            | (Action::Predict, Mode::Quiz(_))
            | (Action::Inspect, Mode::Inspect(_))
            | (Action::ByHand, Mode::Hand(_))
            | (Action::Edit, Mode::Edit(_)) => stage.enter(Mode::Watch),
            (Action::Predict, _) => stage.begin_quiz(),
            (Action::Inspect, _) => stage.enter(Mode::Inspect(stage.timeline.main().focus())),
            (Action::ByHand, _) => stage.begin_hand(),
            _ => {
                self.seed = self.seed.wrapping_add(1 << 32);
                stage.begin_edit(self.seed);
            }
        }
    }

    /// A look chosen by key outlasts the scene, like one given on the command line.
    fn restyle(&mut self, chosen: Restyle) {
        (self.look, self.looks.1) = (chosen.over(self.look), chosen);
    }

    /// The actions that belong to one mode.
    fn act_in_mode(&mut self, action: Action) {
        let stage = &mut self.stage;
        if matches!(action, Action::Go(_)) {
            stage.view.camera.centre = None;
        }
        match (&mut stage.mode, &mut stage.subject.puzzle, action) {
            (Mode::Quiz(_), _, Action::Choose(choice)) => stage.answer(Some(choice.into())),

            (Mode::Inspect(state), puzzle, Action::Go(direction)) => {
                *state = puzzle.controls().beside(*state, direction).unwrap_or(*state)
            }
            (&mut Mode::Inspect(state), _, _) => {
                stage.pause();
                match action {
                    Action::FirstReached => stage.timeline.go_to_first(state),
                    Action::NextTouch => stage.timeline.go_ahead(Stop::Touches(state), 1, u64::MAX),
                    _ => stage.timeline.go_back(Stop::Touches(state), 1),
                }
            }

            (Mode::Hand(hand), Puzzle::Maze(maze), Action::Go(direction)) => {
                if let Some(action) = maze.actions().iter().position(|&way| way == direction) {
                    hand.make(action as Move);
                }
            }
            (Mode::Hand(hand), _, Action::Choose(action)) => {
                let is_legal = hand.make(action);
                if is_legal {
                    stage.pour();
                }
            }
            (Mode::Hand(hand), _, Action::Undo) => hand.undo(),
            (Mode::Hand(hand), _, Action::Hint) => hand.ask_for_hint(),

            (Mode::Edit(editor), puzzle @ Puzzle::Maze(_), _) => {
                let next = if let Action::Go(direction) = action {
                    puzzle.controls().beside(editor.cursor.0, direction).unwrap_or(editor.cursor.0)
                } else {
                    editor.cursor.0
                };
                let Puzzle::Maze(maze) = puzzle else { return };
                match action {
                    Action::ToggleWall => editor.tap(maze, editor.opposite(maze)),
                    Action::TogglePen if editor.held.is_some() => editor.release(),
                    Action::TogglePen => editor.hold(maze, editor.opposite(maze)),
                    Action::PlaceStart => editor.tap(maze, Tool::Start),
                    Action::PlaceExit => editor.tap(maze, Tool::Exit),
                    Action::Roll => editor.roll(maze),
                    Action::Undo => editor.undo(maze),
                    _ => editor.move_to(maze, Cell(next)),
                }
            }
            _ => {}
        }
    }
}
