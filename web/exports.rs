//! The three functions that the WebAssembly module exports. They are here, and not in the library,
//! because that forbids `unsafe`, which a fixed name needs.

use std::cell::RefCell;

use potmaze::internal::Tab;

thread_local! {
    static TAB: RefCell<Tab> = RefCell::new(Tab::new().expect("the menu opens"));
    /// The request, and then its answer.
    static MESSAGE: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Makes room for a request, and returns where to write it.
#[unsafe(no_mangle)]
pub extern "C" fn room(length: usize) -> *mut u8 {
    MESSAGE.with_borrow_mut(|message| {
        *message = vec![0; length];
        message.as_mut_ptr()
    })
}

/// Answers the request, and returns where the answer is.
#[unsafe(no_mangle)]
pub extern "C" fn answer() -> *const u8 {
    MESSAGE.with_borrow_mut(|message| {
        *message = TAB.with_borrow_mut(|tab| tab.answer(message)).expect("the page's own request");
        message.as_ptr()
    })
}

/// The length of the answer.
#[unsafe(no_mangle)]
pub extern "C" fn length() -> usize {
    MESSAGE.with_borrow(Vec::len)
}
