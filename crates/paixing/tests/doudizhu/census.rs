//! Solves every hand of a size, and compares the totals.

use paixing::doudizhu::{Cards, Rank, Rules, fewest_plays};

use crate::common::rows;

fn each_hand(counts: &mut [u8; 15], ranks: &[Rank], size: u8, visit: &mut impl FnMut(Cards)) {
    let Some((rank, rest)) = ranks.split_last() else {
        return visit(Cards::from_counts(*counts).unwrap());
    };
    let room = rest.iter().map(|rank| rank.copies()).sum();
    for count in size.saturating_sub(room)..=size.min(rank.copies()) {
        counts[rank.index()] = count;
        each_hand(counts, rest, size - count, visit);
    }
}

fn check(sizes: impl IntoIterator<Item = u8>) {
    let census = rows("doudizhu-census.tsv");
    for size in sizes {
        let mut totals = [0_u64; 14];
        each_hand(
            &mut [0; 15],
            &Rank::all().collect::<Vec<_>>(),
            size,
            &mut |hand| {
                totals[usize::from(fewest_plays(hand, Rules::CONTEST))] += 1;
            },
        );
        let expected: Vec<u64> = census[usize::from(size) - 1][2..]
            .iter()
            .map(|cell| cell.parse().unwrap())
            .collect();
        assert_eq!(totals[1..], expected, "{size} cards");
    }
}

#[test]
fn small_and_huge_hands() {
    check((1..=10).chain(49..=54));
}

#[test]
#[ignore = "solves 490 million hands"]
fn dealt_sizes() {
    check([17, 20, 23]);
}
