//! Names every fitted factor. A group is a small array, and its comment lists its indices.
//!
//! Several groups share these: a *stance* is riichi, open or silent; a *family* of waits is
//! two-sided, closed or edge, and on a pair or a single tile; a *turn* is the go-arounds so far, 0 to
//! 17, and a *phase* a third of those; an opponent is *unknown* if its discards were not given.

use super::group::groups;

groups! {
    // The weight of one way to wait, beside the number of ways to hold it.

    /// Stance; the shape, with its distance from the end of its suit.
    SHAPE[3, 22],
    /// The same shapes, in a game of three.
    SHAPE_WITH_THREE[22],
    /// The unseen copies of a tile in a part of a run, less one.
    RUN_COPIES[4],
    /// Whether it joins no run; single or pair; its unseen copies, less one.
    PAIR_COPIES[2, 2, 4],
    /// In riichi or not; the copies of a closed or edge wait that lie on the table.
    WAIT_GONE[2, 4],
    /// Three players or not; single or pair; the copies on the table of a tile that joins no run.
    NO_RUN_GONE[2, 2, 4],
    /// In riichi or not; three players or not; a closed or edge wait, or else one on a pair or a
    /// single tile. It holds if its own discards make the wait look safe, as suji.
    TRAP[2, 2, 2],
    /// Family; an early, a later or the last discard from the hand; how far it is from the shape,
    /// from three places towards the end of the suit to four towards its middle.
    NEAR[3, 3, 8],
    /// Open or not; family. It holds if the shape has a dora.
    DORA_HELD[2, 3],
    /// Open or not; whether the river is long; its tiles of the shape's suit.
    SUIT_DISCARDS[2, 2, 4],
    /// How like a flush the melds and discards look; in that suit, an honour, or in another suit.
    FLUSH[2, 3],
    /// Family, beside two or more melds that are all triplets.
    TRIPLETS[3],
    /// Open or not. It holds if a wait has gone by since the hand last changed.
    LET_BY[2],
    /// The middle tiles among the first discards; the family, with honours apart.
    ODD_START[4, 4],
    /// The same middle tiles, for each wait of thirteen orphans.
    ORPHANS[4],
    /// Stance, for an honour or a terminal that joins no run; three players or not.
    NO_RUN[3, 2],

    // How much of a wait's weight is a ron, which a hand with no yaku or in furiten cannot call.

    /// Riichi, silent, unknown, or melds with a yaku, all simples or neither; the tile's category.
    CAN_RON[6, 4],
    /// Stance, or unknown; phase.
    CAN_RON_PHASE[4, 3],
    /// Stance; the tile's category, in a game of three.
    CAN_RON_WITH_THREE[3, 4],

    /// What makes the chances hold for the tiles that players really discard, who choose by clues
    /// that are not read here. Stance; how likely it is to be ready.
    CHOSEN[3, 6],

    // The odds that an opponent with no riichi is ready.

    /// Silent, open or unknown; turn.
    READY[3, 18],
    /// The same three; phase, in a game of three.
    READY_WITH_THREE[3, 3],
    /// Its melds, less one; phase.
    READY_MELDS[4, 3],
    /// Open or not; the drawn tiles that it has just let go in a row.
    READY_STREAK[2, 5],
    /// Whether drawn tiles are marked; open or not; the last discard from the hand, as an honour or
    /// by its distance from the end of its suit.
    READY_LAST[2, 2, 4],
    /// Whether drawn tiles are marked; open or not; the 3s to 7s discarded from the hand.
    READY_MIDDLES[2, 2, 6],
    /// Open or not; the risky tiles among its last discards since another's riichi.
    READY_PUSHES[2, 4],
    /// Open or not. It holds if the last discard came from the hand and was in a riichi's river.
    READY_FOLDS[2],
    /// Open or not. It holds if a dora has been discarded.
    READY_DORA[2],
    /// How like a flush it looks; whether a tile of that suit is among the last discards.
    READY_FLUSH[2, 2],

    // The mean points of a ron, in thousands.

    /// Stance, or unknown; three players or not.
    COST[4, 2],
    /// For the dealer.
    COST_DEALER[],
    /// Within a turn of the riichi.
    COST_IPPATSU[],
    /// Open or not; the dora in its melds, and its norths.
    COST_SHOWN[2, 6],
    /// Open or not. It holds if the winning tile is a dora.
    COST_TILE[2],
    /// Half the dora and red fives that are unseen.
    COST_UNSEEN[6],
    /// In riichi or not; the indicators, less one.
    COST_INDICATORS[2, 3],
    /// How like a flush it looks.
    COST_FLUSH[2],
    /// The han of its melds of honours, less one.
    COST_HONOURS[2],
    /// Two or more melds, all triplets.
    COST_TRIPLETS[],
    /// What one pays for its tsumo, as a share of that. Three players or not; open or not; whether
    /// it deals, one deals oneself, or neither does.
    TSUMO_SHARE[2, 2, 3],

    // The go-arounds to come.

    /// The odds that an opponent with no riichi now is ready then. Open or not; the turn then.
    LATER_READY[2, 18],
    /// How likely it is to be ready now; how far ahead.
    LATER_FROM[6, 5],
    /// Whether somebody is in riichi now; three players or not; how far ahead.
    LATER_TABLE[2, 2, 5],
    /// The odds that a closed hand that is ready then is in riichi. Three players, or not; how far
    /// ahead.
    LATER_RIICHI[2, 5],
    /// The phase then.
    LATER_RIICHI_PHASE[3],
    /// The chance in a go-around that a ready hand wins. By ron on a third seat or by tsumo; in
    /// riichi or not; three players or not; phase.
    WINS[2, 2, 2, 3],
    /// The chance that an unseen tile deals into a riichi. Three players or not.
    PUSH[2],

    // One's own ron.

    /// In riichi or not; a tile that joins no run, or its distance from the end of its suit.
    RON[2, 5],
    /// In riichi or not; three players or not.
    RON_PLAYERS[2, 2],
}
