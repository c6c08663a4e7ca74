//! A budget for memory, counted by the allocator.
//!
//! No limit on a single option can bound a lesson, since copies, repeats and sizes multiply. So the loops that keep
//! what they make ask how much their thread has taken. This counts the bytes asked for, which no other thread and no
//! system changes.

use std::alloc::{GlobalAlloc, Layout};
use std::cell::Cell;
use std::marker::PhantomData;

use crate::diagnostic::{Fault, Span};

thread_local! {
    /// The bytes that this thread has allocated, less those that it has freed.
    static HELD: Cell<isize> = const { Cell::new(0) };
}

/// An allocator that counts for the budgets. Without it they are never spent.
pub struct Metered<A>(pub A);

#[inline]
fn count(bytes: isize) {
    HELD.set(HELD.get().wrapping_add(bytes));
}

// SAFETY: every call is passed on unchanged, and counting allocates nothing.
unsafe impl<A: GlobalAlloc> GlobalAlloc for Metered<A> {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count(layout.size() as isize);
        unsafe { self.0.alloc(layout) }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        count(layout.size() as isize);
        unsafe { self.0.alloc_zeroed(layout) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        count(size as isize - layout.size() as isize);
        unsafe { self.0.realloc(block, layout, size) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        count(-(layout.size() as isize));
        unsafe { self.0.dealloc(block, layout) }
    }
}

/// What one piece of work on one thread may hold, from when this is made.
#[derive(Clone, Copy)]
pub(crate) struct MemoryBudget {
    start: isize,
    megabytes: usize,
    /// It means nothing on another thread.
    not_send: PhantomData<*const ()>,
}

impl MemoryBudget {
    /// For a lesson's values and figures, with those of all its copies.
    pub(crate) fn for_lesson() -> Self {
        Self::of(300)
    }

    /// For the words and drawings of one document or pool, which are copied several times on their way to a file.
    pub(crate) fn for_document() -> Self {
        Self::of(100)
    }

    fn of(megabytes: usize) -> Self {
        Self { start: HELD.get(), megabytes, not_send: PhantomData }
    }

    /// 1 is all of it.
    pub(crate) fn share_spent(&self) -> f64 {
        HELD.get().wrapping_sub(self.start) as f64 / (self.megabytes as f64 * 1e6)
    }

    pub(crate) fn check(&self, span: Span) -> Result<(), Fault> {
        if self.share_spent() <= 1.0 {
            return Ok(());
        }
        let message = format!("this needs more memory than the limit of {} MB", self.megabytes);
        Err(Fault::error(span, message).hint("use smaller lists and figures, or fewer repeats and copies"))
    }
}
