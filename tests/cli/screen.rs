//! `watch` in a terminal of a given size.

use std::fs::File;
use std::io::{Read, Write};
use std::os::fd::{AsRawFd, FromRawFd};
use std::os::unix::process::CommandExt;
use std::process::Child;
use std::ptr;
use std::sync::{Arc, Mutex};

use unicode_width::UnicodeWidthStr;

use crate::support::{Desk, changed, sample, wait_until};

const CLEAR_SCREEN: &str = "\x1b[H\x1b[2J";
const COLUMNS: u16 = 80;

struct Terminal {
    watch: Child,
    keyboard: File,
    printed: Arc<Mutex<Vec<u8>>>,
}

fn size(rows: u16) -> libc::winsize {
    libc::winsize { ws_row: rows, ws_col: COLUMNS, ws_xpixel: 0, ws_ypixel: 0 }
}

impl Terminal {
    fn watching(desk: &Desk, flags: &str, rows: u16) -> Self {
        let size = size(rows);
        let (mut ours, mut theirs) = (0, 0);
        // SAFETY: the pointers are valid or null, and each new descriptor gets one owner.
        let (keyboard, device) = unsafe {
            assert_eq!(
                libc::openpty(&mut ours, &mut theirs, ptr::null_mut(), ptr::null(), &size),
                0
            );
            (File::from_raw_fd(ours), File::from_raw_fd(theirs))
        };
        let mut command = desk.command(&format!("watch repo --color never {flags}"));
        command.stdin(device.try_clone().unwrap()).stdout(device);
        // SAFETY: `setsid` is safe between `fork` and `exec`. It leaves the tests' own terminal.
        unsafe { command.pre_exec(|| Ok(_ = libc::setsid())) };
        let watch = command.spawn().unwrap();

        let printed = Arc::<Mutex<Vec<u8>>>::default();
        let (mut output, kept) = (keyboard.try_clone().unwrap(), printed.clone());
        std::thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(length @ 1..) = output.read(&mut buffer) {
                kept.lock().unwrap().extend(&buffer[..length]);
            }
        });
        Self { watch, keyboard, printed }
    }

    /// The next screen, once its keys have been printed.
    fn screen(&self) -> String {
        let mut screen = String::new();
        wait_until(|| {
            let printed = String::from_utf8_lossy(&self.printed.lock().unwrap()).into_owned();
            screen = printed.rsplit(CLEAR_SCREEN).next().unwrap().replace('\r', "");
            screen.ends_with('\n') && screen.lines().last().unwrap().contains("   q ")
        });
        self.printed.lock().unwrap().clear();
        screen
    }

    /// A key waits for Enter until the watch has taken the keyboard.
    fn wait_for_the_keyboard(&self) {
        wait_until(|| {
            // SAFETY: all zeros are a valid `termios`, and the pointer is to one.
            unsafe {
                let mut modes = std::mem::zeroed();
                libc::tcgetattr(self.keyboard.as_raw_fd(), &mut modes);
                modes.c_lflag & libc::ICANON == 0
            }
        });
    }

    fn press(&mut self, key: &str) -> String {
        self.wait_for_the_keyboard();
        self.keyboard.write_all(key.as_bytes()).unwrap();
        self.screen()
    }

    fn resize(&mut self, rows: u16) -> String {
        self.wait_for_the_keyboard();
        // SAFETY: the pointer is to a `winsize`, and the process is our child, not yet waited for.
        unsafe {
            libc::ioctl(self.keyboard.as_raw_fd(), libc::TIOCSWINSZ, &size(rows));
            libc::kill(self.watch.id().try_into().unwrap(), libc::SIGWINCH);
        }
        self.screen()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.watch.kill().and_then(|()| self.watch.wait());
    }
}

/// The cursor needs a row too.
#[track_caller]
fn assert_fits(screen: &str, rows: usize) {
    let is_narrow = screen.lines().all(|line| line.width() <= COLUMNS.into());
    assert!(is_narrow && screen.lines().count() < rows, "{screen}");
}

#[test]
fn the_fault_and_the_board_fit_24_rows_and_a_key_shows_the_rest() {
    let desk = Desk::new();
    desk.write("repo/ex1.py", sample("ex1/bugs/one-diagonal.py"));
    for (flags, key) in [("--lang en", "f"), ("--lang ko", "ㄹ")] {
        let mut terminal = Terminal::watching(&desk, flags, 24);
        let short = terminal.screen();
        assert_fits(&short, 24);
        for part in ["[one-diagonal]", "ex1.py:", "^^^", "1  X .", "0/3"] {
            assert!(short.contains(part), "{part}: {short}");
        }
        let full = terminal.press(key);
        assert!(full.contains("8×8") && full.contains("grade replay") && !short.contains("8×8"));
        assert_eq!(terminal.press(key), short);
    }
}

#[test]
fn a_tall_terminal_has_it_all_and_a_tiny_one_does_not_scroll() {
    let desk = Desk::new();
    desk.write("repo/ex1.py", sample("ex1/bugs/one-diagonal.py"));
    let tall = Terminal::watching(&desk, "", 70).screen();
    assert!(tall.contains("8×8") && tall.contains("total"), "{tall}");
    assert_fits(&Terminal::watching(&desk, "", 8).screen(), 8);
}

#[test]
fn the_screen_is_drawn_again_for_another_size() {
    let desk = Desk::new();
    desk.write("repo/ex1.py", sample("ex1/bugs/one-diagonal.py"));
    let mut terminal = Terminal::watching(&desk, "", 70);
    let tall = terminal.screen();
    // Once a key has been heard, so is a change of size.
    terminal.press("f");
    terminal.press("f");
    assert_fits(&terminal.resize(24), 24);
    assert_eq!(terminal.resize(70), tall);
}

#[test]
fn the_first_of_many_compile_errors_fits() {
    let desk = Desk::new();
    let slips = "let a: u8 = \"\";\nlet b: u8 = c;\nlet d: u8 = 1.5;\nlet _ = n;";
    desk.write("repo/ex1.rs", changed(&sample("ex1/starter.rs"), "let _ = n;", slips));
    let screen = Terminal::watching(&desk, "", 16).screen();
    assert_fits(&screen, 16);
    assert!(screen.contains("COMPILE ERROR") && screen.contains("^"), "{screen}");
}
