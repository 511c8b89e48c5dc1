//! The forms that the parts of a win take in a batch.

use std::borrow::Cow;

use paixing::{
    mahjong::{self, Face, KINDS, Meld, MeldKind, Players, Tile, Tiles},
    riichi::{Indicators, Wind},
};
use paixing_api::riichi::or_none;
use pyo3::{
    prelude::*,
    types::{PyList, PyString},
};

use crate::{
    array,
    error::{Misfit, bad_option, in_row, refuse, wrong_type},
    input::{Argument, Column, Item},
};

/// A hand's melds. As numbers, each is its kind from 1, its lowest tile and its red fives, and
/// three zeros are no meld.
#[derive(Clone, Copy)]
pub struct Melds {
    melds: [Meld; 4],
    len: u8,
}

impl Melds {
    #[inline]
    pub fn as_slice(&self) -> &[Meld] {
        &self.melds[..self.len.into()]
    }
}

impl Default for Melds {
    fn default() -> Melds {
        let filler = Meld::new(MeldKind::Pon, Tile::ALL[0]).expect("any tile makes a pon");
        Melds {
            melds: [filler; 4],
            len: 0,
        }
    }
}

/// A short list that a row of numbers fills in place. Moving one that has just been written byte by
/// byte would stall the processor.
trait List: Copy + Default + Send + Sync {
    const WIDTH: usize;

    fn parse(text: &str) -> PyResult<Self>;

    fn fill(&mut self, row: &[u8]) -> PyResult<()>;

    fn is_one_tile(&self) -> bool;
}

impl<T: List> Item for T {
    const WIDTHS: &[usize] = &[T::WIDTH];

    fn from_text(text: &str) -> PyResult<T> {
        T::parse(or_none(text))
    }

    fn from_row(row: &[u8]) -> PyResult<T> {
        T::from_rows(row, T::WIDTH).map(|lists| lists[0])
    }

    fn from_rows(bytes: &[u8], _: usize) -> PyResult<Cow<'_, [T]>> {
        let mut lists = vec![T::default(); bytes.len() / T::WIDTH];
        for (list, row) in lists.iter_mut().zip(bytes.chunks_exact(T::WIDTH)) {
            list.fill(row)?;
        }
        Ok(lists.into())
    }

    fn is_single(&self) -> bool {
        self.is_one_tile()
    }

    fn from_none() -> PyResult<T> {
        Ok(T::default())
    }
}

impl List for Melds {
    const WIDTH: usize = 12;

    fn parse(text: &str) -> PyResult<Melds> {
        let (given, mut melds) = (Meld::parse_list(text).map_err(refuse)?, Melds::default());
        let too_many = || refuse(mahjong::Error::TooManyMelds(given.len()));
        melds
            .melds
            .get_mut(..given.len())
            .ok_or_else(too_many)?
            .copy_from_slice(&given);
        melds.len = given.len() as u8;
        Ok(melds)
    }

    #[inline]
    fn fill(&mut self, row: &[u8]) -> PyResult<()> {
        let meld = |[kind, first, reds]: [u8; 3]| {
            let kind = *MeldKind::ALL.get(usize::from(kind).checked_sub(1)?)?;
            Meld::new(kind, *Tile::ALL.get(usize::from(first))?)?.with_red_fives(reds)
        };
        for &numbers in row
            .as_chunks()
            .0
            .iter()
            .filter(|&&numbers| numbers != [0; 3])
        {
            let wanted = "a kind (1 chi, 2 pon, 3 kan, 4 ankan), its lowest tile and its red fives";
            let bad = || bad_option("a meld", format!("{numbers:?}"), wanted);
            self.melds[usize::from(self.len)] = meld(numbers).ok_or_else(bad)?;
            self.len += 1;
        }
        Ok(())
    }

    fn is_one_tile(&self) -> bool {
        false
    }
}

impl List for Indicators {
    const WIDTH: usize = KINDS;

    fn parse(text: &str) -> PyResult<Indicators> {
        text.parse().map_err(refuse)
    }

    #[inline]
    fn fill(&mut self, row: &[u8]) -> PyResult<()> {
        let mut tiles = Tiles::EMPTY;
        if tiles
            .set_counts(row.try_into().expect("the width was checked"))
            .is_none()
        {
            return Tiles::from_row(row).map(drop);
        }
        for (tile, copies) in tiles.kinds() {
            for _ in 0..copies {
                self.push(tile.into()).map_err(refuse)?;
            }
        }
        Ok(())
    }

    fn is_one_tile(&self) -> bool {
        self.len() == 1
    }
}

/// How many of a hand's concealed `5m`, `5p` and `5s` are red.
#[derive(Clone, Copy)]
pub struct Reds(pub [u8; 3]);

impl Item for Reds {
    const WIDTHS: &[usize] = &[3];

    fn from_text(text: &str) -> PyResult<Reds> {
        let reds: mahjong::RedFives = text.parse().map_err(refuse)?;
        Ok(Reds(reds.counts()))
    }

    #[inline]
    fn from_row(row: &[u8]) -> PyResult<Reds> {
        Ok(Reds(row.try_into().expect("the width was checked")))
    }
}

/// Something of which a row has just one, as a word or as a small number.
pub trait Scalar: Copy {
    fn from_number(number: u8) -> Option<Self>;

    fn from_word(_: &str) -> PyResult<Self> {
        Err(wrong_type("a number", "str"))
    }
}

impl Scalar for u8 {
    fn from_number(number: u8) -> Option<u8> {
        Some(number)
    }
}

impl Scalar for bool {
    fn from_number(number: u8) -> Option<bool> {
        (number <= 1).then_some(number == 1)
    }
}

impl Scalar for Players {
    fn from_number(number: u8) -> Option<Players> {
        number.try_into().ok()
    }
}

impl Scalar for Wind {
    fn from_number(number: u8) -> Option<Wind> {
        Wind::ALL.get(usize::from(number)).copied()
    }

    fn from_word(word: &str) -> PyResult<Wind> {
        word.parse().map_err(refuse)
    }
}

impl Scalar for Face {
    fn from_number(number: u8) -> Option<Face> {
        Tile::ALL.get(usize::from(number)).map(|&tile| tile.into())
    }

    fn from_word(word: &str) -> PyResult<Face> {
        word.parse().map_err(refuse)
    }
}

/// One value for each row of a batch, or one for all.
pub struct Scalars<T> {
    values: Vec<T>,
    shape: Vec<usize>,
}

impl<T: Scalar> Scalars<T> {
    /// Reads an argument, for which `usual` stands if it is left out.
    pub fn read(argument: Argument, usual: T) -> PyResult<Scalars<T>> {
        let one = |value| Scalars {
            values: vec![value],
            shape: Vec::new(),
        };
        let Some(object) = argument else {
            return Ok(one(usual));
        };
        if let Ok(word) = object.cast::<PyString>() {
            return T::from_word(word.to_str()?).map(one);
        }
        let is_word = |item: Bound<PyAny>| item.is_instance_of::<PyString>();
        if let Ok(list) = object.cast::<PyList>()
            && list.get_item(0).is_ok_and(is_word)
        {
            let word = |item: Bound<PyAny>| T::from_word(item.cast::<PyString>()?.to_str()?);
            return Scalars::collect(object.py(), vec![list.len()], list.iter().map(word));
        }
        Scalars::read_array(object)
    }

    fn read_array(object: &Bound<PyAny>) -> PyResult<Scalars<T>> {
        use numpy::prelude::*;
        let array = array::as_array(object)?;
        let (shape, flat) = (array.shape().to_vec(), array.call_method0("ravel")?);
        if matches!(array.dtype().kind(), b'O' | b'U' | b'T') {
            let value = |item: PyResult<Bound<PyAny>>| {
                let item = item?;
                match item.cast::<PyString>() {
                    Ok(word) => T::from_word(word.to_str()?),
                    Err(_) => Scalars::number(item.extract()?),
                }
            };
            return Scalars::collect(object.py(), shape, flat.try_iter()?.map(value));
        }
        let numbers = array::vector(flat.cast()?)?;
        Scalars::collect(object.py(), shape, numbers.into_iter().map(Scalars::number))
    }

    #[inline]
    fn number(number: u8) -> PyResult<T> {
        T::from_number(number).ok_or_else(|| refuse(Misfit::Number(number.to_string())))
    }

    fn collect(
        py: Python,
        shape: Vec<usize>,
        items: impl Iterator<Item = PyResult<T>>,
    ) -> PyResult<Scalars<T>> {
        let mut values = Vec::with_capacity(shape.iter().product());
        for item in items {
            match item {
                Ok(value) => values.push(value),
                Err(error) if shape.is_empty() => return Err(error),
                Err(error) => return Err(in_row(py, error, values.len())),
            }
        }
        Ok(Scalars { values, shape })
    }

    #[inline]
    pub fn get(&self, row: usize) -> T {
        self.values[row.min(self.values.len() - 1)]
    }
}

impl<T> Column for Scalars<T> {
    fn shape(&self) -> Vec<usize> {
        self.shape.clone()
    }
}
