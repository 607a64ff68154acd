//! Work that may crash or hang its driver, done in a process of its own.
//!
//! A worker reads one request a line. It writes a reply to each, and a pulse in between. Any other line is its log.

use std::io::{BufRead, BufReader, Write, stdin, stdout};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

const REPLY: &str = "ferroblas worker replies: ";
const PULSE: &str = "ferroblas worker lives";
const PULSE_INTERVAL: Duration = Duration::from_millis(500);
/// A compile or a busy machine slows the work, but not the thread that gives the pulse.
const LONGEST_SILENCE: Duration = Duration::from_secs(10);
const MOST_LOG_LINES: usize = 200;

/// The worker's side. `open` makes the function that answers requests, and may take long.
pub fn serve<F: FnMut(&str) -> Result<String>>(open: impl FnOnce() -> Result<F>) -> Result<()> {
    // A driver may have left a line unfinished.
    let send = |line: &str| stdout().write_all(format!("\n{line}\n").as_bytes());
    std::thread::Builder::new().spawn(move || {
        while send(PULSE).is_ok() {
            std::thread::sleep(PULSE_INTERVAL);
        }
        // Nobody listens any more, and a kernel that hangs must not keep the device.
        ferroblas::os::end_now(1)
    })?;
    let mut answer = open()?;
    stdin().lines().try_for_each(|request| Ok(send(&format!("{REPLY}{}", answer(&request?)?))?))
}

/// Why a worker gave no reply. It is then of no further use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Crashed,
    /// The whole process stands still.
    Hung,
    /// The process lives, but is still compiling or waiting for the device.
    TimedOut,
}

pub struct Worker {
    process: Child,
    lines: Receiver<String>,
}

impl Worker {
    /// `command` must end in [`serve`].
    pub fn start(mut command: Command) -> Result<Self> {
        let (reader, writer) = std::io::pipe()?;
        command.stdin(Stdio::piped()).stdout(writer.try_clone()?).stderr(writer);
        ferroblas::os::shield_from_ctrl_c(&mut command);
        let process = command.spawn().context("cannot start a worker")?;
        let (sender, lines) = sync_channel(MOST_LOG_LINES);
        let mut output = BufReader::new(reader).split(b'\n').map_while(Result::ok).filter(|line| !line.is_empty());
        std::thread::Builder::new()
            .spawn(move || output.try_for_each(|line| sender.send(String::from_utf8_lossy(&line).into_owned())))?;
        Ok(Self { process, lines })
    }

    /// Waits up to `patience` for the reply, and adds to `log` what else the worker prints.
    pub fn ask(&mut self, request: &str, patience: Duration, log: &mut Vec<String>) -> Result<String, Fault> {
        // A worker that has died cannot be written to, but its last words can still be read.
        let _ = self.process.stdin.as_mut().map(|input| writeln!(input, "{request}"));
        await_reply(&self.lines, patience, LONGEST_SILENCE, log)
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        if self.process.kill().is_ok() {
            let _ = self.process.wait();
        }
    }
}

fn await_reply(
    lines: &Receiver<String>,
    patience: Duration,
    silence: Duration,
    log: &mut Vec<String>,
) -> Result<String, Fault> {
    let start = Instant::now();
    loop {
        let line = lines.recv_timeout(silence).map_err(|error| match error {
            RecvTimeoutError::Timeout => Fault::Hung,
            RecvTimeoutError::Disconnected => Fault::Crashed,
        })?;
        match line.strip_prefix(REPLY) {
            Some(reply) => return Ok(reply.into()),
            None if start.elapsed() >= patience => return Err(Fault::TimedOut),
            None if line != PULSE && log.len() < MOST_LOG_LINES => log.push(line),
            None => (),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The worker has printed `lines`, and any silence after them is too long.
    fn outcome(lines: &[&str], patience: Duration, lives: bool) -> (Result<String, Fault>, Vec<String>) {
        let ((sender, receiver), mut log) = (sync_channel(lines.len()), Vec::new());
        lines.iter().for_each(|&line| sender.send(line.into()).unwrap());
        let _open = lives.then_some(sender);
        (await_reply(&receiver, patience, Duration::ZERO, &mut log), log)
    }

    #[test]
    fn a_worker_with_a_pulse_is_never_called_hung() {
        let slow = [PULSE, "a warning", PULSE, &format!("{REPLY}7")];
        assert_eq!(outcome(&slow, Duration::MAX, true), (Ok("7".into()), vec!["a warning".into()]));
        assert_eq!(outcome(&slow, Duration::ZERO, true).0, Err(Fault::TimedOut));
        assert_eq!(outcome(&slow[..3], Duration::MAX, true).0, Err(Fault::Hung));
        assert_eq!(outcome(&slow[..3], Duration::MAX, false).0, Err(Fault::Crashed));
    }
}
