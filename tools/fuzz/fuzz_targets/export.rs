//! Any text is refused, or imports once and gives a career that can be used.
#![no_main]

use lianliankan_career::Career;
use lianliankan_save::export;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // A mutation would never get past the checksum, so the bytes are also tried inside a code.
    let sealed = (1..=export::FORMAT).map(|format| export::seal(format, bytes));
    for text in sealed.chain([String::from_utf8_lossy(bytes).into()]) {
        let Ok(found) = export::decode(&text) else { continue };
        let mut career = Career::new(0);
        career.import(found.clone());
        let once = career.clone();
        career.import(found);
        assert_eq!(career, once);
        lianliankan_fuzz::use_career(career);
    }
});
