//! The weights file: its header, where each layer lies in it, and what can be wrong with one.
//!
//! The file is used where it lies, so loading it copies and converts nothing.

use std::ops::Range;

use super::{
    inputs::{CHOICE_WORDS, STATE_WORDS},
    layer::{Float, LARGEST_FACTOR, Layer, TILE},
};
use crate::explain;

const MAGIC: &[u8; 8] = b"paixing\0";
const VERSION: u32 = 1;
/// The magic, the version and the checksum. The checksum covers all that follows them.
const UNCHECKED_BYTES: usize = 16;
const HEADER_BYTES: usize = 64;
/// Which of the header's 32-bit numbers are the calibration.
const CALIBRATION: Range<usize> = 8..16;
/// The most units in a layer.
pub(super) const MOST_UNITS: usize = 1024;
const MOST_BLOCKS: usize = 32;
/// Five counts for each rank, and for one rank more that is not used.
pub(super) const BELIEFS: usize = 80;

/// The sizes of a network.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Sizes {
    /// The units of each layer of the trunk, which reads the state.
    pub width: usize,
    /// The trunk's residual blocks.
    pub depth: usize,
    /// The units of each layer of the head, which reads a choice.
    pub head: usize,
}

/// The header's `index`th 32-bit number.
const fn number(file: &[u8], index: usize) -> u32 {
    let (_, rest) = file.split_at(4 * index);
    u32::from_le_bytes(*rest.first_chunk().expect("the header is whole"))
}

/// The two numbers that correct the chances of a farmer or the landlord, for a forced move or
/// another.
pub(super) fn calibration(file: &[u8], is_farmer: bool, is_forced: bool) -> [f32; 2] {
    let start = CALIBRATION.start + 4 * usize::from(is_farmer) + 2 * usize::from(is_forced);
    [start, start + 1].map(|index| f32::from_bits(number(file, index)))
}

impl Sizes {
    /// The sizes that a file's header states.
    pub(super) const fn stated(file: &[u8]) -> Sizes {
        Sizes {
            width: number(file, 4) as usize,
            depth: number(file, 5) as usize,
            head: number(file, 6) as usize,
        }
    }

    /// The sizes of a file, once the whole of it has been checked.
    pub(super) fn checked(file: &[u8]) -> Result<Sizes, WeightsError> {
        if !file.starts_with(MAGIC) {
            return Err(WeightsError::Foreign);
        }
        if file.len() < HEADER_BYTES {
            return Err(WeightsError::Damaged);
        }
        if number(file, 2) != VERSION {
            return Err(WeightsError::Version(number(file, 2)));
        }
        if number(file, 3) != adler2::adler32_slice(&file[UNCHECKED_BYTES..]) {
            return Err(WeightsError::Damaged);
        }
        let sizes = Sizes::stated(file);
        let fits = |units| (1..=MOST_UNITS).contains(&units);
        if !(fits(sizes.width) && fits(sizes.head) && sizes.depth <= MOST_BLOCKS) {
            return Err(WeightsError::Sizes(sizes));
        }
        let is_mild = |index| f32::from_bits(number(file, index)).abs() <= 1.0;
        let is_sound = CALIBRATION.into_iter().all(is_mild)
            && Layers::of(file, sizes).is_some_and(|layers| layers.are_in_range());
        is_sound.then_some(sizes).ok_or(WeightsError::Damaged)
    }
}

/// The layers of a file, in their order there.
pub(super) struct Layers<'a> {
    pub input: Layer<'a>,
    blocks: Cursor<'a>,
    sizes: Sizes,
    pub belief: Layer<'a>,
    pub context: Layer<'a>,
    pub action: Layer<'a>,
    pub hidden: Layer<'a>,
    /// The last layer has two outputs, too few for a tile, so its weights stay floats.
    pub logit: &'a [Float],
    pub value: &'a [Float],
    pub output_biases: &'a [Float],
}

impl<'a> Layers<'a> {
    /// `None` if the file is not as long as these sizes make it.
    pub fn of(file: &'a [u8], sizes: Sizes) -> Option<Layers<'a>> {
        let (Sizes { width, depth, head }, mut rest) = (sizes, Cursor(&file[HEADER_BYTES..]));
        let input = rest.layer_of_bits(STATE_WORDS, width)?;
        let blocks = rest;
        for _ in 0..2 * depth {
            rest.layer(width, width)?;
        }
        let layers = Layers {
            input,
            blocks,
            sizes,
            belief: rest.layer(width, BELIEFS)?,
            context: rest.layer(width, head)?,
            action: rest.layer_of_bits(CHOICE_WORDS, head)?,
            hidden: rest.layer(head, head)?,
            logit: rest.floats(head)?,
            value: rest.floats(head)?,
            output_biases: rest.floats(2)?,
        };
        rest.0.is_empty().then_some(layers)
    }

    /// The two layers of each residual block.
    pub fn blocks(&self) -> impl Iterator<Item = [Layer<'a>; 2]> + use<'a> {
        let (Sizes { width, depth, .. }, mut rest) = (self.sizes, self.blocks);
        (0..depth).map_while(move |_| Some([rest.layer(width, width)?, rest.layer(width, width)?]))
    }

    /// Whether every float is finite, the outputs that pad a tile are always zero, and every factor
    /// is small enough for the sums.
    fn are_in_range(&self) -> bool {
        let Sizes { width, head, .. } = self.sizes;
        let are_sound = |floats: &[Float], used: usize| {
            let is_finite = |&float: &Float| f32::from_le_bytes(float).is_finite();
            floats.iter().all(is_finite) && floats[used..].iter().all(|&float| float == [0; 4])
        };
        let is_small =
            |&factor: &[u8; 2]| (0..=LARGEST_FACTOR).contains(&i16::from_le_bytes(factor));
        let is_sound = |layer: Layer, outputs| {
            are_sound(layer.scales, outputs)
                && are_sound(layer.biases, outputs)
                && layer.factors.iter().all(is_small)
        };
        let mut trunk = self.blocks().flatten().chain([self.input]);
        trunk.all(|layer| is_sound(layer, width))
            && is_sound(self.belief, BELIEFS)
            && [self.context, self.action, self.hidden]
                .into_iter()
                .all(|layer| is_sound(layer, head))
            && are_sound(self.logit, head)
            && are_sound(self.value, head)
            && are_sound(self.output_biases, 2)
    }
}

/// What is left of a file.
#[derive(Clone, Copy)]
struct Cursor<'a>(&'a [u8]);

impl<'a> Cursor<'a> {
    fn take<const N: usize>(&mut self, count: usize) -> Option<&'a [[u8; N]]> {
        Some(self.0.split_off(..N * count)?.as_chunks().0)
    }

    fn floats(&mut self, count: usize) -> Option<&'a [Float]> {
        self.take(count.next_multiple_of(TILE))
    }

    fn layer(&mut self, inputs: usize, outputs: usize) -> Option<Layer<'a>> {
        Some(Layer {
            factors: &[],
            lines: self.take(inputs * outputs.div_ceil(TILE))?,
            scales: self.floats(outputs)?,
            biases: self.floats(outputs)?,
        })
    }

    fn layer_of_bits(&mut self, words: usize, outputs: usize) -> Option<Layer<'a>> {
        Some(Layer {
            factors: self.take(64 * words)?,
            ..self.layer(64 * words, outputs)?
        })
    }
}

/// Why some bytes are not a network.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum WeightsError {
    /// They are some other kind of file.
    Foreign,
    /// They are in this version of the format, which this release does not read.
    Version(u32),
    /// They have been cut short or changed.
    Damaged,
    /// They are of a network with these sizes, which are past the limits.
    Sizes(Sizes),
}

explain! {
    WeightsError in lang;

    Self::Foreign => "foreign-weights",
        "this is not a paixing weights file; training writes one as weights.bin, and training/doudizhu/export.py makes one from a safetensors file",
        "这不是 paixing 的权重文件；训练程序写出的权重文件叫 weights.bin，也可以用 training/doudizhu/export.py 从 safetensors 文件导出";
    Self::Version(version) => "weights-version",
        "the weights file is of version {version}, and this release reads version {VERSION}; export it again",
        "权重文件的版本是 {version}，本程序只能读版本 {VERSION}；请重新导出";
    Self::Damaged => "damaged-weights",
        "the weights file is damaged or cut short; copy or export it again",
        "权重文件已损坏或不完整；请重新复制或导出";
    Self::Sizes(Sizes { width, depth, head }) => "weights-too-large",
        "the network has width {width}, head {head} and depth {depth}; the limits are 1 to {MOST_UNITS} units and {MOST_BLOCKS} blocks",
        "网络的宽度为 {width}、头部宽度为 {head}、深度为 {depth}；每层只能有 1 到 {MOST_UNITS} 个单元，最多 {MOST_BLOCKS} 个残差块";
}
