//! A review as one HTML page. The template escapes all that it is given, and the page has no script.

use std::{fs, io, path::Path};

use askama::Template;
use paixing::{
    Explain, Lang,
    mahjong::MeldKind,
    riichi::{round::Seat, sight::Side},
};
use paixing_api::riichi::review::{Place, Reviewed, Tally, Verdict, Weighed, percent};

use super::report::{WORST, signed};
use crate::{
    draft,
    riichi::logs::{cut_off, inert},
};

/// How many of a decision's best moves are listed beside the one played.
const OPTIONS: usize = 5;

/// A loss from which a decision is marked as a serious one.
const SERIOUS: f64 = 500.0;

#[derive(Template)]
#[template(path = "review.html")]
struct Page<'a> {
    reviewed: &'a Reviewed,
    lang: Lang,
}

/// Whether a page may be written there. In `--html *.mjlog` the name is a log's, which must not be
/// lost.
pub fn may_write(path: &Path) -> bool {
    let is_page = |name: &str| {
        path.extension()
            .is_some_and(|own| own.eq_ignore_ascii_case(name))
    };
    let is_ours = || {
        fs::read(path).is_ok_and(|bytes| bytes.is_empty() || bytes.starts_with(b"<!doctype html>"))
    };
    !path.exists() || path.is_file() && (is_page("html") || is_page("htm") || is_ours())
}

/// Writes the page, which replaces any that is there only once it is whole.
pub fn write(path: &Path, reviewed: &Reviewed, lang: Lang) -> io::Result<()> {
    let text = Page { reviewed, lang }.render().map_err(io::Error::other)?;
    // A link is written through, and not replaced.
    let path = &fs::canonicalize(path).unwrap_or_else(|_| path.into());
    draft::replace(path, &text)
}

impl Page<'_> {
    fn t(&self, en: &'static str, zh: &'static str) -> &'static str {
        self.lang.pick(en, zh)
    }

    /// The file's name without its folders, since the page may be passed on.
    fn file(&self) -> String {
        let path = Path::new(self.reviewed.game.file.as_deref().unwrap_or_default());
        inert(&path.file_name().unwrap_or_default().to_string_lossy())
    }

    fn name(&self, seat: &Seat) -> String {
        let name = self.reviewed.name(*seat);
        name.chars().filter(|sign| !sign.is_control()).collect()
    }

    /// What a reader should know of the file.
    fn notes(&self) -> Vec<String> {
        let cut = cut_off(&self.reviewed.game, self.lang);
        let cut =
            Some(cut.trim_start_matches([';', '；', ' ']).to_owned()).filter(|cut| !cut.is_empty());
        let differences = self.reviewed.game.replay.differences.iter();
        (cut.into_iter()
            .chain(differences.map(|difference| difference.explain(self.lang))))
        .collect()
    }

    fn agreement(&self, tally: &Tally) -> usize {
        (100 * tally.agreed() + tally.0.len() / 2) / tally.0.len().max(1)
    }

    /// The length of a round's bar, in percent of the seat's longest.
    fn bar(&self, tally: &Tally, longest: &f64) -> f64 {
        (100.0 * tally.loss() / longest).round()
    }

    fn worst_round(&self, seat: &Seat) -> f64 {
        let rounds = self.reviewed.rounds(*seat);
        (rounds.iter().map(|round| round.tally.loss())).fold(1.0, f64::max)
    }

    fn grade(&self, verdict: &Verdict) -> &'static str {
        match verdict.loss() {
            SERIOUS.. => "serious",
            0.0 => "agreed",
            _ => "slight",
        }
    }

    /// The best few moves and the one played, each with its rank.
    fn options<'v>(&self, verdict: &'v Verdict) -> Vec<(usize, &'v Weighed)> {
        let all = verdict.options.iter().enumerate();
        (all.filter(|&(rank, _)| rank < OPTIONS || rank == verdict.rank)).collect()
    }

    /// Whether the last discard of a place is the one on offer.
    fn is_offering(&self, verdict: &Verdict, place: &Place) -> bool {
        (verdict.position.sight.offer).is_some_and(|offer| Some(offer.from) == place.side)
    }

    fn side(&self, place: &Place) -> &'static str {
        place.side.map_or("self", Side::id)
    }
}
