//! How widely a search with detours looks.

/// Which of the exchanges are tried for each draw.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Breadth {
    /// All of them.
    Full,
    /// Of those that leave a detour, only the ones that would do best without it.
    Screened,
    /// For each draw only the discard that leaves the most tiles accepted, and a detour only if it
    /// widens the hand. That finds nearly as good a play in a small part of the time.
    Greedy,
}
