//! The numbers of the advice that no rule gives.

/// The numbers of the advice that no rule gives. `training/riichi` fits them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tuning<'a> {
    /// The chance that a hand that is not ready gives up when an opponent gets ready.
    pub give_up: f32,
    /// With nobody in riichi, the share of the present danger that its later discards run.
    pub heed: f32,
    /// The share of the danger from threats to come that such a hand runs.
    pub care_building: f32,
    /// The same for a ready hand that is not in riichi.
    pub care_silent: f32,
    /// The share of the threats to come that still arise once one is in riichi.
    pub riichi_deters: f32,
    /// The share of ippatsu that no call breaks.
    pub ippatsu: f32,
    /// How often a tile can be had by pon, for each time that a silent hand could ron on it.
    pub pon: f32,
    /// The same for chi.
    pub chi: f32,
    /// The share of the turns in which a folding hand uses up one of its held tiles.
    pub fold_use: f32,
    /// How much faster than by its usual widths a far hand comes on, by detours and calls.
    pub far_pace: f32,
    /// The mean width of players' closed hands at each shanten.
    pub widths: [f32; 7],
    /// The weight of each term of the correction.
    pub weights: &'a [f32],
}
