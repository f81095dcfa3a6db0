//! Threads that turn keys, the mouse and signals into messages, so that a paused viewer just sleeps.

use std::{io, sync::mpsc::Sender, thread, time::Duration};

use crossterm::event::{
    self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};

use super::message::Message;
use crate::app::{Input, Key, Mouse};

pub fn watch_input(sender: Sender<Message>) -> io::Result<()> {
    // crossterm starts to listen for resizes when first polled, which must be before the first frame.
    event::poll(Duration::from_millis(1))?;
    thread::spawn(move || {
        loop {
            let event = match event::read() {
                Ok(event) => event,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                Err(error) => return sender.send(Message::Broken(error)).ok(),
            };
            for input in translate(&event) {
                sender.send(Message::Input(input)).ok()?;
            }
        }
    });
    Ok(())
}

#[cfg(unix)]
pub fn watch_signals(sender: Sender<Message>) -> io::Result<()> {
    use rustix::event::{PollFd, PollFlags, poll};
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    let mut signals =
        signal_hook::iterator::Signals::new([SIGTERM, SIGINT, SIGQUIT, SIGHUP, SIGCONT])?;
    let message =
        |signal| if signal == SIGCONT { Message::Resumed } else { Message::Signal(signal) };
    let watcher = sender.clone();
    thread::spawn(move || {
        signals.forever().try_for_each(|signal| sender.send(message(signal)).ok())
    });
    // A terminal can go away and no signal come. Reading it then spins, and never fails.
    thread::spawn(move || {
        let terminal = io::stdout();
        let mut watched = [PollFd::new(&terminal, PollFlags::empty())];
        rustix::io::retry_on_intr(|| poll(&mut watched, None)).ok()?;
        watched[0]
            .revents()
            .contains(PollFlags::HUP)
            .then(|| watcher.send(Message::Signal(SIGHUP)).ok())
    });
    Ok(())
}

#[cfg(not(unix))]
pub fn watch_signals(_: Sender<Message>) -> io::Result<()> {
    Ok(())
}

fn translate(event: &Event) -> Vec<Input> {
    match *event {
        // Windows reports releases too.
        Event::Key(press) if press.kind != KeyEventKind::Release => {
            // Esc and a quick second key arrive as Alt with that key.
            let escape =
                (press.modifiers - KeyModifiers::SHIFT == KeyModifiers::ALT).then_some(Key::Esc);
            escape.into_iter().chain(key(press)).map(Input::Key).collect()
        }
        Event::Mouse(event) => {
            let mouse = match event.kind {
                MouseEventKind::Down(MouseButton::Left) => Mouse::Press,
                MouseEventKind::Drag(MouseButton::Left) => Mouse::Drag,
                MouseEventKind::Up(MouseButton::Left) => Mouse::Release,
                MouseEventKind::ScrollUp => Mouse::WheelUp,
                MouseEventKind::ScrollDown => Mouse::WheelDown,
                _ => return Vec::new(),
            };
            vec![Input::Mouse(mouse, event.column, event.row)]
        }
        Event::Resize(columns, lines) => vec![Input::Resize(columns, lines)],
        _ => Vec::new(),
    }
}

fn key(press: KeyEvent) -> Option<Key> {
    Some(match press.code {
        KeyCode::Char('h') if press.modifiers == KeyModifiers::CONTROL => Key::Backspace,
        KeyCode::Char('j') if press.modifiers == KeyModifiers::CONTROL => Key::Enter,
        KeyCode::Char(c) if press.modifiers == KeyModifiers::CONTROL => Key::Ctrl(c),
        KeyCode::Char(c) => Key::Char(c),
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Tab => Key::Tab,
        KeyCode::BackTab => Key::BackTab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::F(5) => Key::F5,
        _ => return None,
    })
}
