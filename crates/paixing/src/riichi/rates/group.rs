//! Lays a table of fitted numbers out as small arrays, each with a name.

/// One fitted factor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Term(u16);

impl Term {
    /// Its place in the table, which has its groups one after another.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// An array of terms with `N` indices.
#[derive(Clone, Copy)]
pub struct Group<const N: usize> {
    start: usize,
    sizes: [usize; N],
}

impl<const N: usize> Group<N> {
    /// The group that is at this `place` among the `groups` of its table.
    pub const fn new(groups: &[(&str, &[usize])], place: usize, sizes: [usize; N]) -> Self {
        let start = start_of(groups, place);
        Group { start, sizes }
    }

    /// One of its terms. An index past its size counts as the last, which so means "or more".
    #[inline]
    pub fn at(self, indices: [usize; N]) -> Term {
        let places = indices.into_iter().zip(self.sizes);
        let offset = places.fold(0, |offset, (at, size)| offset * size + at.min(size - 1));
        Term((self.start + offset) as u16)
    }
}

macro_rules! groups {
    ($($(#[$doc:meta])* $name:ident[$($size:literal),*],)+) => {
        /// The name and the sizes of each group of terms, in the order of the table.
        pub const GROUPS: &[(&str, &[usize])] = &[$((stringify!($name), &[$($size),*])),+];

        #[allow(non_camel_case_types, clippy::upper_case_acronyms, reason = "they are the groups' names")]
        enum Place { $($name),+ }

        $($(#[$doc])* pub const $name: $crate::riichi::rates::Group<{ GROUPS[Place::$name as usize].1.len() }> =
            $crate::riichi::rates::Group::new(GROUPS, Place::$name as usize, [$($size),*]);)+
    };
}
pub(crate) use groups;

const fn start_of(groups: &[(&str, &[usize])], group: usize) -> usize {
    if group == 0 {
        return 0;
    }
    let (sizes, mut terms, mut at) = (groups[group - 1].1, 1, 0);
    while at < sizes.len() {
        terms *= sizes[at];
        at += 1;
    }
    start_of(groups, group - 1) + terms
}
