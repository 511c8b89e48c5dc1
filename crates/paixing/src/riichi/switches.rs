//! The names by which people choose rules: presets, and switches on top of them.

use std::{fmt, str::FromStr};

use super::{Error, Liability, OpenKanDora, Rules, SeveralRon};
use crate::{named_enum, serde_text::serde_as_text};

named_enum! {
    /// A named set of [`Rules`].
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    #[non_exhaustive]
    pub enum Preset {
        /// [`Rules::TENHOU`]
        #[default]
        Tenhou = "tenhou",
        /// [`Rules::MAHJONG_SOUL`]
        MahjongSoul = "mahjong-soul",
        /// [`Rules::M_LEAGUE`]
        MLeague = "m-league",
        /// [`Rules::WRC_2022`]
        Wrc2022 = "wrc-2022",
        /// [`Rules::EMA_2016`]
        Ema2016 = "ema-2016",
    }
}

impl Preset {
    /// Its rules, for four players.
    #[inline]
    pub const fn rules(self) -> Rules {
        match self {
            Preset::Tenhou => Rules::TENHOU,
            Preset::MahjongSoul => Rules::MAHJONG_SOUL,
            Preset::MLeague => Rules::M_LEAGUE,
            Preset::Wrc2022 => Rules::WRC_2022,
            Preset::Ema2016 => Rules::EMA_2016,
        }
    }
}

/// One point of the [`Rules`], by name, which can be allowed or forbidden.
///
/// ```
/// use paixing::riichi::Rules;
///
/// let rules = Rules::TENHOU.amend(&["kiriage-mangan".parse()?], &["red-fives".parse()?])?;
/// assert!(rules.kiriage_mangan && rules.red_fives == [0; 3]);
/// # Ok::<(), paixing::riichi::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Switch(u8);

struct Definition {
    name: &'static str,
    is_on: fn(&Rules) -> bool,
    /// Turns it on from off, or off from on.
    toggle: fn(&mut Rules),
}

/// The switch for a field that is a `bool`.
macro_rules! flag {
    ($name:literal, $field:ident) => {
        Definition {
            name: $name,
            is_on: |rules| rules.$field,
            toggle: |rules| rules.$field ^= true,
        }
    };
}

/// The switch that is on for some values of a field. It sets the first of them, or else `$off`.
macro_rules! choice {
    ($name:literal, $field:ident, [$on:expr $(, $also:expr)*], $off:expr) => {
        Definition {
            name: $name,
            is_on: |rules| [$on $(, $also)*].contains(&rules.$field),
            toggle: |rules| {
                let is_on = [$on $(, $also)*].contains(&rules.$field);
                rules.$field = if is_on { $off } else { $on };
            },
        }
    };
}

const SWITCHES: [Definition; 21] = [
    choice!("red-fives", red_fives, [[1; 3], [1, 2, 1]], [0; 3]),
    choice!("fourth-red-five", red_fives, [[1, 2, 1]], [1; 3]),
    flag!("open-tanyao", open_tanyao),
    flag!("kiriage-mangan", kiriage_mangan),
    flag!("double-wind-pair", double_wind_pair),
    flag!("counted-yakuman", counted_yakuman),
    flag!("yakuman-add-up", yakuman_add_up),
    flag!("double-yakuman", double_yakuman),
    flag!("renhou", renhou),
    choice!(
        "double-ron",
        several_ron,
        [SeveralRon::Two, SeveralRon::All],
        SeveralRon::Nearest
    ),
    choice!(
        "triple-ron",
        several_ron,
        [SeveralRon::All],
        SeveralRon::Two
    ),
    choice!(
        "liability",
        liability,
        [Liability::ThatYakuman, Liability::WholeHand],
        Liability::None
    ),
    choice!(
        "whole-hand-liability",
        liability,
        [Liability::WholeHand],
        Liability::ThatYakuman
    ),
    flag!("four-kans-liability", four_kans_liability),
    choice!(
        "delayed-kan-dora",
        open_kan_dora,
        [OpenKanDora::AfterDiscard],
        OpenKanDora::AtOnce
    ),
    flag!("rob-closed-kan", rob_closed_kan),
    flag!("nagashi-mangan", nagashi_mangan),
    flag!("abortive-draws", abortive_draws),
    flag!("swap-calling", swap_calling),
    flag!("riichi-in-debt", riichi_in_debt),
    flag!("late-riichi", late_riichi),
];

impl Switch {
    /// Every switch.
    pub fn all() -> impl Iterator<Item = Switch> + Clone {
        (0..SWITCHES.len() as u8).map(Switch)
    }

    /// Its name, such as `open-tanyao`.
    pub fn name(self) -> &'static str {
        SWITCHES[usize::from(self.0)].name
    }
}

impl Rules {
    /// Whether a switch is on.
    pub fn allows(&self, switch: Switch) -> bool {
        (SWITCHES[usize::from(switch.0)].is_on)(self)
    }

    /// These rules with some switches turned on and others off.
    ///
    /// # Errors
    ///
    /// If a switch is allowed, and it or one that it needs is forbidden.
    pub fn amend(mut self, allow: &[Switch], forbid: &[Switch]) -> Result<Rules, Error> {
        for (switches, wanted) in [(allow, true), (forbid, false)] {
            for &switch in switches {
                if self.allows(switch) != wanted {
                    (SWITCHES[usize::from(switch.0)].toggle)(&mut self);
                }
            }
        }
        match allow.iter().find(|&&switch| !self.allows(switch)) {
            Some(switch) => Err(Error::ContradictoryRules(switch.name())),
            None => Ok(self),
        }
    }
}

/// The one of `all` that has this name.
fn named<T: Copy>(
    text: &str,
    all: impl Iterator<Item = T> + Clone,
    name: fn(T) -> &'static str,
) -> Result<T, (String, Vec<&'static str>)> {
    let found = all
        .clone()
        .find(|&one| name(one).eq_ignore_ascii_case(text.trim()));
    found.ok_or_else(|| (text.into(), all.map(name).collect()))
}

impl FromStr for Preset {
    type Err = Error;

    fn from_str(text: &str) -> Result<Preset, Error> {
        named(text, Preset::ALL.into_iter(), Preset::name)
            .map_err(|(name, known)| Error::UnknownPreset { name, known })
    }
}

impl FromStr for Switch {
    type Err = Error;

    fn from_str(text: &str) -> Result<Switch, Error> {
        named(text, Switch::all(), Switch::name)
            .map_err(|(name, known)| Error::UnknownSwitch { name, known })
    }
}

impl fmt::Display for Switch {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Debug for Switch {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

serde_as_text!(Preset, Switch);
