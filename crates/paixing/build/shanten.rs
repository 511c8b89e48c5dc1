//! The shanten tables.
//!
//! A *goal* is a number of sets, with or without the pair, and a hand of one suit is written as a
//! number in base 5. The *fit* of some tiles says, for each goal, how many of them can go towards
//! that goal. So few fits occur that a byte, the *class*, names one.

#[path = "../src/mahjong/analysis/layout.rs"]
#[allow(dead_code, reason = "the library uses the rest")]
mod layout;

use std::{array, collections::HashMap, fs, io, path::Path};

use layout::{
    CLASSES_LEN, DIGIT, Fit, GOALS, Group, HONOURS, SUIT, TERMINALS, goal, is_part, join,
};

/// A full hand and a tile that it might draw.
const MOST_TILES: usize = 15;

/// The fits met so far, in order of class.
#[derive(Default)]
struct Classes {
    fits: Vec<Fit>,
    known: HashMap<Fit, u8>,
}

impl Classes {
    fn of(&mut self, fit: Fit) -> u8 {
        *self.known.entry(fit).or_insert_with(|| {
            self.fits.push(fit);
            u8::try_from(self.fits.len() - 1).expect("a class fits a byte")
        })
    }
}

pub fn write(out: &Path) -> io::Result<()> {
    let mut classes = Classes::default();
    let mut class_of_hand = vec![0; CLASSES_LEN];
    for group in [SUIT, HONOURS, TERMINALS] {
        classify(group, &mut classes, &mut class_of_hand[group.start..]);
    }

    // Joining two classes can give a new one, which has to be joined with the others in turn.
    let mut joined = vec![[0; 256]; 256];
    let mut a = 0;
    while a < classes.fits.len() {
        for (b, other) in classes.fits.clone().into_iter().enumerate() {
            let both = classes.of(join(classes.fits[a], other));
            (joined[a][b], joined[b][a]) = (both, both);
        }
        a += 1;
    }

    let mut fits = classes.fits;
    fits.resize(256, [0; GOALS]);
    let whole_fits = (0..GOALS / 2).flat_map(|sets| {
        let (both, fits) = (joined.as_flattened().iter(), &fits);
        both.map(move |&class| fits[usize::from(class)][goal(sets, 1)])
    });
    fs::write(out.join("shanten-whole-fits"), Vec::from_iter(whole_fits))?;
    fs::write(out.join("shanten-classes"), class_of_hand)?;
    fs::write(out.join("shanten-joined"), joined.as_flattened())?;
    fs::write(out.join("shanten-fits"), fits.as_flattened())
}

/// Finds the class of every hand of one group.
fn classify(group: Group, classes: &mut Classes, class_of_hand: &mut [u8]) {
    // For each hand, a bit for each goal that all of its tiles can go towards.
    let mut wholly_fits = vec![0; DIGIT[group.kinds]];
    mark_finished(&blocks(group), 0, 0, &mut wholly_fits);
    // If all of a hand goes towards a goal, so does all of it less a tile.
    for hand in (0..wholly_fits.len()).rev() {
        let goals = wholly_fits[hand];
        if goals != 0 {
            one_fewer(hand).for_each(|smaller| wholly_fits[smaller] |= goals);
        }
    }

    // Either all of a hand goes towards a goal, or some tile can be left out at no loss.
    for (hand, goals) in wholly_fits.into_iter().enumerate() {
        let size: usize = (0..9).map(|rank| count(hand, rank)).sum();
        if size > MOST_TILES {
            continue;
        }
        let mut fit: Fit = array::from_fn(|goal| (goals >> goal & 1) as u8 * size as u8);
        for smaller in one_fewer(hand) {
            let other = classes.fits[usize::from(class_of_hand[smaller])];
            fit = array::from_fn(|goal| fit[goal].max(other[goal]));
        }
        class_of_hand[hand] = classes.of(fit);
    }
}

/// Every set and pair of a group, as a hand and the goal that it meets.
fn blocks(group: Group) -> Vec<(usize, usize)> {
    let digits = &DIGIT[..group.kinds];
    let pairs = digits.iter().map(|digit| (2 * digit, goal(0, 1)));
    let triplets = digits.iter().map(|digit| (3 * digit, goal(1, 0)));
    let runs = digits.windows(3).filter(|_| group.has_runs);
    let runs = runs.map(|run| (run.iter().sum(), goal(1, 0)));
    pairs.chain(triplets).chain(runs).collect()
}

/// Marks `hand`, whose blocks meet the goal `met`, and every hand that further blocks make of it.
///
/// Such a hand also goes wholly towards any larger goal, even one that its group is too small for:
/// a hand never uses up the other groups, so they can supply the rest.
fn mark_finished(blocks: &[(usize, usize)], hand: usize, met: usize, wholly_fits: &mut [u16]) {
    for larger in (0..GOALS).filter(|&larger| is_part(met, larger)) {
        wholly_fits[hand] |= 1 << larger;
    }
    for (at, &(block, adds)) in blocks.iter().enumerate() {
        let no_fifth = (0..9).all(|rank| count(hand, rank) + count(block, rank) <= 4);
        if no_fifth && is_part(adds, GOALS - 1 - met) {
            mark_finished(&blocks[at..], hand + block, met + adds, wholly_fits);
        }
    }
}

fn count(hand: usize, rank: usize) -> usize {
    hand / DIGIT[rank] % 5
}

/// The hands that one tile less leaves.
fn one_fewer(hand: usize) -> impl Iterator<Item = usize> {
    let held = (0..9).filter(move |&rank| count(hand, rank) > 0);
    held.map(move |rank| hand - DIGIT[rank])
}
