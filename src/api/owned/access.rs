//! What a view may do with its elements, and which of them it may take.

use std::fmt::Debug;
use std::ops::{Bound, Range, RangeBounds};

use crate::types::{Error, Result};

/// Marks a view that only reads. Like `&T`, such a view is `Copy`.
#[derive(Clone, Copy, Debug)]
pub enum Shared {}

/// Marks a view that may be an output. Like `&mut T`, it is the only way to its elements.
#[derive(Debug)]
pub enum Exclusive {}

/// Resolves a range of `count` things, which an error calls `name`.
pub fn range_within(range: impl RangeBounds<usize> + Debug, count: usize, name: &str) -> Result<Range<usize>> {
    let start = match range.start_bound() {
        Bound::Included(&first) => first,
        Bound::Excluded(before) => before.saturating_add(1),
        Bound::Unbounded => 0,
    };
    let end = match range.end_bound() {
        Bound::Included(last) => last.saturating_add(1),
        Bound::Excluded(&end) => end,
        Bound::Unbounded => count,
    };
    if start <= end && end <= count {
        Ok(start..end)
    } else {
        Err(Error::InvalidDimension(format!("{range:?} is not a range within {count} {name}")))
    }
}

/// The same for one index.
pub fn index_within(index: usize, count: usize, name: &str) -> Result<usize> {
    if index < count {
        Ok(index)
    } else {
        Err(Error::InvalidDimension(format!("{index} is not an index of {count} {name}")))
    }
}

/// Lets routines take a reference to an owner or to a view where they take a view.
macro_rules! conversions {
    ($owner:ident, $view:ident) => {
        impl<'a, T: Element> From<&'a $owner<T>> for $view<'a, T, Shared> {
            fn from(owner: &'a $owner<T>) -> Self {
                owner.view()
            }
        }

        impl<'a, T: Element> From<&'a mut $owner<T>> for $view<'a, T, Exclusive> {
            fn from(owner: &'a mut $owner<T>) -> Self {
                owner.view_mut()
            }
        }

        impl<'a, T: Element, A> From<&'a $view<'_, T, A>> for $view<'a, T, Shared> {
            fn from(view: &'a $view<'_, T, A>) -> Self {
                view.view()
            }
        }

        impl<'a, T: Element> From<&'a mut $view<'_, T, Exclusive>> for $view<'a, T, Exclusive> {
            fn from(view: &'a mut $view<'_, T, Exclusive>) -> Self {
                view.view_mut()
            }
        }

        impl<'a, T: Element> From<$view<'a, T, Exclusive>> for $view<'a, T, Shared> {
            fn from(view: $view<'a, T, Exclusive>) -> Self {
                Self::of(view.memory, view.view)
            }
        }
    };
}
pub(super) use conversions;
