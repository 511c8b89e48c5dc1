//! What advice takes into account.

/// What advice takes into account. The default is the real game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Terms {
    /// Whether the opponents' later discards count, for a ron or a call.
    pub ron: bool,
    /// Whether the opponents can win, and be ready at a draw. Without them nothing is dangerous,
    /// nothing is paid at a draw, and no value is corrected by what players choose.
    pub opponents: bool,
    /// How many draws that do not bring it nearer each discard's hand may keep, up to
    /// [`Terms::MOST_DETOURS`]. By default the search decides.
    pub detours: Option<u8>,
    /// Whether a closed hand is in riichi as soon as it is ready, with no stick and no ippatsu. No
    /// rules are so, but some calculators are.
    pub free_riichi: bool,
    /// Whether to list the likeliest finished hands and their yaku.
    pub reasons: bool,
}

impl Terms {
    /// The most detours that can be asked for.
    pub const MOST_DETOURS: u8 = 3;

    /// One player who only draws.
    pub const ALONE: Terms = Terms {
        ron: false,
        opponents: false,
        detours: None,
        free_riichi: false,
        reasons: true,
    };

    /// Whether every discard gets the whole search, and not just those that could come first.
    pub(super) fn is_thorough(self) -> bool {
        self.detours.is_some() || !self.opponents
    }
}

impl Default for Terms {
    fn default() -> Terms {
        Terms {
            ron: true,
            opponents: true,
            ..Terms::ALONE
        }
    }
}
