//! The keys that a learner presses while `watch` waits.

use std::io::{IsTerminal, Write};
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use crossterm::terminal;

use crate::render::screen::Room;
use crate::support::error::{Error, Result};
use crate::support::interrupt;

const TICK: Duration = Duration::from_millis(50);

#[derive(Clone, Copy)]
pub enum Key {
    Full,
    Hint,
    Run,
    Replay,
    /// No key: the window has another size.
    Resize,
}

/// While it lives, the terminal hands each key over at once, and nothing else should print.
pub struct Keyboard(());

impl Keyboard {
    pub fn is_there() -> bool {
        std::io::stdin().is_terminal() && std::io::stdout().is_terminal()
    }

    /// The rows and columns of the terminal, if it tells them.
    pub fn room() -> Option<Room> {
        let (columns, rows) = terminal::size().ok()?;
        (columns > 0 && rows > 0).then(|| Room { columns: columns.into(), rows: rows.into() })
    }

    pub fn take() -> Option<Self> {
        (Self::is_there() && terminal::enable_raw_mode().is_ok()).then(|| Self(()))
    }

    /// The key that waits, if any. With a Korean input mode on, the same keys type other letters.
    pub fn pressed(&self) -> Result<Option<Key>> {
        let letter = match next(Duration::ZERO)? {
            Some(Event::Resize(..)) => return Ok(Some(Key::Resize)),
            Some(Event::Key(KeyEvent { code: KeyCode::Char(letter), .. })) => letter,
            _ => return Ok(None),
        };
        Ok(match letter.to_ascii_lowercase() {
            'f' | 'ㄹ' => Some(Key::Full),
            'h' | 'ㅗ' => Some(Key::Hint),
            'r' | 'ㄱ' => Some(Key::Run),
            'p' | 'ㅔ' => Some(Key::Replay),
            'q' | 'ㅂ' => return Err(Error::Interrupted),
            _ => None,
        })
    }

    /// A line that is typed after the prompt, or `None` if Escape ends it.
    pub fn line(&self, prompt: &str) -> Result<Option<String>> {
        let mut typed = String::new();
        echo(prompt);
        let is_entered = loop {
            interrupt::check()?;
            match next(TICK)?.and_then(|event| Some(event.as_key_event()?.code)) {
                Some(KeyCode::Enter) => break true,
                Some(KeyCode::Esc) => break false,
                Some(KeyCode::Backspace) => drop(typed.pop()),
                Some(KeyCode::Char(letter)) => typed.push(letter),
                _ => continue,
            }
            echo(&format!("\r\x1b[2K{prompt}{typed}"));
        };
        echo("\r\n\r\n");
        Ok(is_entered.then_some(typed))
    }
}

impl Drop for Keyboard {
    fn drop(&mut self) {
        let _ = terminal::disable_raw_mode();
    }
}

/// Ctrl-C comes as a key here, and not as a signal.
fn next(patience: Duration) -> Result<Option<Event>> {
    if !event::poll(patience).map_err(Error::host)? {
        return Ok(None);
    }
    match event::read().map_err(Error::host)? {
        Event::Key(key) if key.kind == KeyEventKind::Release => Ok(None),
        Event::Key(key) if key.modifiers == KeyModifiers::CONTROL => match key.code {
            KeyCode::Char('c') => Err(Error::Interrupted),
            _ => Ok(None),
        },
        event => Ok(Some(event)),
    }
}

fn echo(text: &str) {
    let mut out = std::io::stdout();
    let _ = out.write_all(text.as_bytes()).and_then(|()| out.flush());
}
