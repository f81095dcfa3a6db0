//! Taking over the terminal, and giving it back whatever happens.

use std::{
    io::{self, BufWriter, Stdout},
    mem::ManuallyDrop,
    panic,
    sync::atomic::{AtomicBool, Ordering},
};

use crossterm::{
    cursor::Show,
    event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture},
    execute,
    style::{ResetColor, force_color_output},
    terminal::{EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode},
};
use ratatui::{Terminal, backend::CrosstermBackend, buffer::Buffer};

/// So that the terminal is restored once, by whichever of the panic hook and `Drop` comes first.
static IS_TAKEN: AtomicBool = AtomicBool::new(false);

/// ratatui's own clean-up is not run, because it panics if the terminal has gone.
pub struct Screen(ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>);

impl Screen {
    pub fn enter() -> io::Result<Self> {
        // Under NO_COLOR crossterm would drop bold and reverse too, which the mono theme needs.
        force_color_output(true);
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
        }));
        let screen = Self(ManuallyDrop::new(Terminal::new(CrosstermBackend::new(
            BufWriter::with_capacity(1 << 16, io::stdout()),
        ))?));
        take()?;
        Ok(screen)
    }

    pub fn draw(&mut self, paint: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        self.0.draw(|frame| paint(frame.buffer_mut())).map(drop)
    }

    /// Returns to the shell until the job is resumed.
    pub fn suspend(&mut self) -> io::Result<()> {
        restore();
        // The whole job must stop, or the shell goes on waiting for a wrapper such as `cargo run`.
        #[cfg(unix)]
        rustix::process::kill_current_process_group(rustix::process::Signal::TSTP)?;
        self.retake()
    }

    pub fn retake(&mut self) -> io::Result<()> {
        disable_raw_mode()?;
        take()?;
        self.wipe()
    }

    /// Resizing forgets what was on screen, so the next frame is drawn whole.
    pub fn wipe(&mut self) -> io::Result<()> {
        let size = self.0.size()?;
        self.0.resize(size.into())
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        restore();
    }
}

fn take() -> io::Result<()> {
    enable_raw_mode()?;
    IS_TAKEN.store(true, Ordering::SeqCst);
    // The old Windows console cannot mark a paste.
    execute!(io::stdout(), EnableBracketedPaste).ok();
    execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture)
}

fn restore() {
    if IS_TAKEN.swap(false, Ordering::SeqCst) {
        // If the terminal has gone, there is nobody to tell.
        execute!(io::stdout(), DisableBracketedPaste).ok();
        execute!(io::stdout(), DisableMouseCapture, ResetColor, LeaveAlternateScreen, Show).ok();
        disable_raw_mode().ok();
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    /// The test runs itself again in a pseudo-terminal, and that copy panics.
    #[test]
    fn a_panic_is_reported_on_a_restored_terminal() {
        const IS_COPY: &str = "POTMAZE_TEST_PANIC";
        if std::env::var_os(IS_COPY).is_some() {
            let _screen = super::Screen::enter().unwrap();
            panic!("on purpose");
        }
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut copy = CommandBuilder::new(std::env::current_exe().unwrap());
        copy.args(["a_panic_is_reported", "--nocapture"]);
        copy.env(IS_COPY, "1");
        let mut child = pair.slave.spawn_command(copy).unwrap();
        drop(pair.slave);
        let mut output = String::new();
        pair.master.try_clone_reader().unwrap().read_to_string(&mut output).unwrap();
        assert!(!child.wait().unwrap().success());
        let [entered, left, reported] =
            ["\x1b[?1049h", "\x1b[?1049l", "on purpose\r\n"].map(|text| output.find(text).unwrap());
        assert!(entered < left && left < reported, "{output:?}");
    }
}
