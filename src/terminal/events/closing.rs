//! Windows sends no signal when a console is closed. It calls a handler, and then ends the process.

use std::{
    io,
    sync::{Mutex, mpsc::Sender},
    thread,
    time::Duration,
};

use signal_hook::consts::SIGTERM;
use windows_sys::{Win32::System::Console::SetConsoleCtrlHandler, core::BOOL};

use crate::terminal::message::Message;

/// How long Windows lets a handler take.
const GRACE: Duration = Duration::from_secs(5);

static VIEWER: Mutex<Option<Sender<Message>>> = Mutex::new(None);

#[expect(unsafe_code)]
pub fn watch_signals(sender: Sender<Message>) -> io::Result<()> {
    if VIEWER.lock().is_ok_and(|mut viewer| viewer.replace(sender).is_some()) {
        return Ok(());
    }
    // SAFETY: the handler is a plain function, which lasts as long as the process.
    match unsafe { SetConsoleCtrlHandler(Some(on_close), true.into()) } {
        0 => Err(io::Error::last_os_error()),
        _ => Ok(()),
    }
}

/// Called on a thread of its own, also for Ctrl-Break. It waits while the viewer rescues any edits
/// and ends the process.
extern "system" fn on_close(_event: u32) -> BOOL {
    let viewer = VIEWER.lock().ok().and_then(|viewer| viewer.clone());
    if viewer.is_some_and(|viewer| viewer.send(Message::Signal(SIGTERM)).is_ok()) {
        thread::sleep(GRACE);
    }
    // The next handler is the one that ends the process.
    false.into()
}
