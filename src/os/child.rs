//! Runs a program so that, to whoever started this process, it is as if the program had taken its place. Linux only.

use std::ffi::c_int;
use std::fs::File;
use std::io;
use std::mem::zeroed;
use std::os::fd::{AsRawFd, FromRawFd};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::PathBuf;
use std::process::{Command, ExitStatus};
use std::ptr::null_mut;

/// A shell stops and continues this process together with the program.
const JOB_CONTROL: [c_int; 4] = [libc::SIGTSTP, libc::SIGTTIN, libc::SIGTTOU, libc::SIGCONT];
/// A terminal sends these to the program itself.
const FROM_THE_TERMINAL: [c_int; 3] = [libc::SIGINT, libc::SIGQUIT, libc::SIGWINCH];

/// Turns this process into the program, and returns only if that fails.
pub fn exec(command: &mut Command) -> io::Error {
    command.exec()
}

/// A file in memory, and a path by which the user's other processes can open it while this one lives.
pub fn shared_file() -> io::Result<(File, PathBuf)> {
    // SAFETY: the name ends in a NUL. Older C libraries have no wrapper for this call.
    let descriptor = unsafe { libc::syscall(libc::SYS_memfd_create, c"ferroblas".as_ptr(), libc::MFD_CLOEXEC) };
    if descriptor < 0 {
        return Err(io::Error::last_os_error());
    }
    // SAFETY: the descriptor is new, and nothing else owns it.
    let file = unsafe { File::from_raw_fd(descriptor as c_int) };
    let path = format!("/proc/{}/fd/{}", std::process::id(), file.as_raw_fd());
    Ok((file, path.into()))
}

/// Waits for the program's end, and passes on every signal meanwhile. This process must have no other thread.
pub fn run_to_end(command: &mut Command) -> io::Result<ExitStatus> {
    // SAFETY: zeros are an empty set, and these calls change only this process's own signals.
    let (awaited, mask, on_child_end) = unsafe {
        let (mut awaited, mut mask) = (zeroed(), zeroed());
        libc::sigfillset(&mut awaited);
        for signal in JOB_CONTROL {
            libc::sigdelset(&mut awaited, signal);
        }
        libc::sigprocmask(libc::SIG_BLOCK, &awaited, &mut mask);
        // The status of a child is lost while this signal is ignored.
        (awaited, mask, libc::signal(libc::SIGCHLD, libc::SIG_DFL))
    };
    // SAFETY: the closure makes only system calls, which are allowed after a fork.
    unsafe {
        command.pre_exec(move || {
            // SIGKILL cannot be passed on, so the kernel is asked to.
            libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL);
            libc::signal(libc::SIGCHLD, on_child_end);
            libc::sigprocmask(libc::SIG_SETMASK, &mask, null_mut());
            Ok(())
        })
    };
    let mut child = command.spawn()?;
    let id = child.id() as libc::pid_t;
    loop {
        if let Some(status) = child.try_wait()? {
            return Ok(status);
        }
        // SAFETY: `info` is ours to fill, and the child has not been waited for, so its id is still its own.
        unsafe {
            let mut info: libc::siginfo_t = zeroed();
            let signal = libc::sigwaitinfo(&awaited, &mut info);
            let has_it =
                if info.si_code == libc::SI_KERNEL { FROM_THE_TERMINAL.contains(&signal) } else { info.si_pid() == id };
            if signal > 0 && !has_it {
                libc::kill(id, signal);
            }
        }
    }
}

/// Ends this process as the program ended: with its status, or by its signal.
pub fn end_like(status: ExitStatus) -> ! {
    if let Some(signal) = status.signal() {
        // SAFETY: these calls change only this process. Its core dump would replace the program's.
        unsafe {
            libc::prctl(libc::PR_SET_DUMPABLE, 0);
            libc::signal(signal, libc::SIG_DFL);
            let mut set = zeroed();
            libc::sigaddset(&mut set, signal);
            libc::sigprocmask(libc::SIG_UNBLOCK, &set, null_mut());
            libc::raise(signal);
        }
    }
    // The first process of a container cannot be ended by its own signal, so that gets a shell's status.
    std::process::exit(status.code().unwrap_or(128 + status.signal().unwrap_or(0)))
}
