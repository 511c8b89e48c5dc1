//! Rows with a number for each go-around, which the compiler turns into vector instructions.

/// More than the go-arounds of any round.
pub const LANES: usize = 20;

/// A number for each go-around.
pub type Lanes = [f32; LANES];

/// Less than any hand is worth, for a choice that is not open.
pub const NEVER: f32 = -1e9;

/// Unlike `array::from_fn`, this is always inlined, without which nothing is vectorised.
#[inline(always)]
pub fn lanes(mut of: impl FnMut(usize) -> f32) -> Lanes {
    let mut lanes = [0.0; LANES];
    for (t, lane) in lanes.iter_mut().enumerate() {
        *lane = of(t);
    }
    lanes
}

/// Unlike `f32::max`, which must mind NaN, this is one instruction.
#[inline(always)]
pub fn larger(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}

/// The sum, in an order that suits vectors of four.
#[inline(always)]
pub fn total(lanes: &Lanes) -> f32 {
    let mut sums = [0.0; 4];
    for four in lanes.as_chunks::<4>().0 {
        sums = [
            sums[0] + four[0],
            sums[1] + four[1],
            sums[2] + four[2],
            sums[3] + four[3],
        ];
    }
    (sums[0] + sums[2]) + (sums[1] + sums[3])
}
