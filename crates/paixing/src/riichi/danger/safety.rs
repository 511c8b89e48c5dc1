//! Why a tile is as safe as it is, in players' words. This is exact.

use crate::{
    Lang,
    mahjong::{Players, Tile, Tiles, analysis::Kinds},
    riichi::neighbours::{joins_runs, near},
};

/// What the discards and the visible tiles rule out for one tile against one opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Safety {
    /// It has discarded the tile or let it pass, and so cannot call ron on it.
    Genbutsu,
    /// Every two-sided wait on the tile would be furiten.
    Suji,
    /// No two-sided wait is left, and one because a tile that it needs is all in sight.
    Kabe,
    /// Each two-sided wait that is left needs the last unseen copy of a tile.
    OneChance,
    /// One of the two two-sided waits on a 4, 5 or 6 would be furiten.
    HalfSuji,
    /// A two-sided wait is open.
    NonSuji,
    /// An honour with no unseen copy, on which only thirteen orphans can wait.
    AllSeen,
    /// Only a single wait is left: it is an honour with one unseen copy, or the hand has four melds.
    SingleWaitOnly,
    /// An honour of which some copy lies on the table.
    Seen,
    /// An honour of which none does (shonpai).
    Live,
}

impl Safety {
    /// `held` are one's own concealed tiles. With three players, `1m` and `9m` count as honours.
    pub(super) fn of(
        tile: Tile,
        safe: Kinds,
        unseen: &Tiles,
        held: &Tiles,
        players: Players,
    ) -> Safety {
        if safe.contains(tile) {
            return Safety::Genbutsu;
        }
        if !joins_runs(tile, players) {
            return match unseen[tile] {
                0 => Safety::AllSeen,
                1 => Safety::SingleWaitOnly,
                copies if copies + held[tile] < 4 => Safety::Seen,
                _ => Safety::Live,
            };
        }
        let near = |steps| near(tile, steps);
        // For each two-sided wait: whether it is furiten, and the copies of its scarcer tile.
        let sides = [-1, 1].into_iter().filter_map(|step| {
            let is_furiten = safe.contains(near(3 * step)?);
            Some((is_furiten, unseen[near(step)?].min(unseen[near(2 * step)?])))
        });
        let open = sides.clone().filter(|&(is_furiten, _)| !is_furiten);
        match open.map(|(_, copies)| copies).max() {
            None => Safety::Suji,
            Some(0) => Safety::Kabe,
            Some(1) => Safety::OneChance,
            Some(_) if sides.into_iter().any(|(is_furiten, _)| is_furiten) => Safety::HalfSuji,
            Some(_) => Safety::NonSuji,
        }
    }

    /// Its name for programs, such as `half-suji`.
    pub const fn id(self) -> &'static str {
        self.names().0
    }

    /// Its name for people.
    pub fn name(self, lang: Lang) -> &'static str {
        let (_, en, zh) = self.names();
        lang.pick(en, zh)
    }

    const fn names(self) -> (&'static str, &'static str, &'static str) {
        match self {
            Safety::Genbutsu => ("genbutsu", "genbutsu", "现物"),
            Safety::Suji => ("suji", "suji", "筋"),
            Safety::Kabe => ("kabe", "kabe", "壁"),
            Safety::OneChance => ("one-chance", "one chance", "薄壁"),
            Safety::HalfSuji => ("half-suji", "half suji", "半筋"),
            Safety::NonSuji => ("non-suji", "not suji", "无筋"),
            Safety::AllSeen => ("all-seen", "all four seen", "四张全见"),
            Safety::SingleWaitOnly => ("single-wait-only", "tanki only", "只可能单骑"),
            Safety::Seen => ("seen", "already out", "熟张"),
            Safety::Live => ("live", "live", "生张"),
        }
    }
}
