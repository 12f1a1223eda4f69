//! Large art that is in memory only while a scene holds it.

use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::thread::{self, JoinHandle};

pub struct Loan<T> {
    make: fn() -> T,
    lent: Mutex<Weak<T>>,
}

impl<T> Loan<T> {
    pub const fn new(make: fn() -> T) -> Self {
        let lent = Mutex::new(Weak::new());
        Self { make, lent }
    }

    /// Makes it unless another scene holds it, so call this on opening a scene and not in play.
    pub fn take(&self) -> Arc<T> {
        let mut lent = self.lent.lock().unwrap_or_else(PoisonError::into_inner);
        let held = lent.upgrade().unwrap_or_else(|| Arc::new((self.make)()));
        *lent = Arc::downgrade(&held);
        held
    }
}

impl<T: Send + Sync> Loan<T> {
    /// Makes it on another thread, for a scene that must open in mid-play.
    pub fn reserve(&'static self) -> Reservation<T> {
        Reservation(Some(thread::spawn(|| self.take())))
    }
}

/// Holds a loan from when it is made.
pub struct Reservation<T>(Option<JoinHandle<Arc<T>>>);

impl<T> Drop for Reservation<T> {
    fn drop(&mut self) {
        self.0.take().map(JoinHandle::join);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_shared_while_held_and_freed_after() {
        let loan = Loan::new(|| vec![7]);
        let (first, second) = (loan.take(), loan.take());
        assert!(Arc::ptr_eq(&first, &second));
        let watch = Arc::downgrade(&first);
        drop((first, second));
        assert_eq!(watch.strong_count(), 0);
        assert_eq!(*loan.take(), [7]);
    }

    #[test]
    fn what_is_reserved_is_made_elsewhere_and_held() {
        static LOAN: Loan<thread::ThreadId> = Loan::new(|| thread::current().id());
        let reservation = LOAN.reserve();
        while !reservation.0.as_ref().unwrap().is_finished() {
            thread::yield_now();
        }
        assert_ne!(*LOAN.take(), thread::current().id());
        drop(reservation);
        assert_eq!(*LOAN.take(), thread::current().id());
    }
}
