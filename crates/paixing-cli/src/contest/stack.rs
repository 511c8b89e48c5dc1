//! A stack as large as a judge gives: all of the problem's memory, where a shell gives 8 MiB.

#[cfg(unix)]
use nix::sys::resource::{Resource::RLIMIT_STACK, getrlimit, rlim_t, setrlimit};

/// As much memory as judges give either problem. No limit at all would be worse: endless recursion
/// would use up the machine, and glibc would give new threads only 2 MiB.
#[cfg(unix)]
const JUDGES_BYTES: u64 = 1 << 30;

/// Raises this process's stack limit, which the programs that it starts inherit, until it is
/// dropped. On Windows a program's own file sets its stack, so this does nothing.
#[derive(Debug, Default)]
pub struct LargeStack {
    /// The soft and the hard limit, if the soft one was below a judge's.
    #[cfg(unix)]
    before: Option<(rlim_t, rlim_t)>,
    shortfall: Option<u64>,
}

impl LargeStack {
    /// Goes as far as the hard limit allows, and never lowers the limit.
    pub fn raise() -> LargeStack {
        #[cfg(unix)]
        if let Ok((soft, hard)) = getrlimit(RLIMIT_STACK)
            && soft < JUDGES_BYTES as rlim_t
        {
            let wanted = hard.min(JUDGES_BYTES as rlim_t);
            let granted = setrlimit(RLIMIT_STACK, wanted, hard).map_or(soft, |()| wanted);
            return LargeStack {
                before: Some((soft, hard)),
                shortfall: Some(granted as _).filter(|&bytes| bytes < JUDGES_BYTES),
            };
        }
        LargeStack::default()
    }

    /// The stack in bytes, if the system allows less than a judge would.
    pub fn shortfall(&self) -> Option<u64> {
        self.shortfall
    }
}

#[cfg(unix)]
impl Drop for LargeStack {
    fn drop(&mut self) {
        if let Some((soft, hard)) = self.before {
            let _ = setrlimit(RLIMIT_STACK, soft, hard);
        }
    }
}
