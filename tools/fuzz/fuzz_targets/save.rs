//! Any file is refused, or gives a career that can be used.
#![no_main]

use lianliankan_save::file;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // A mutation would never get past the checksum, so its body is also tried with a right one.
    let text = String::from_utf8_lossy(bytes);
    let (header, body) = text.split_once('\n').unwrap_or(("", &text));
    let format = if header.starts_with("lianliankan-save 4") { file::FORMAT } else { 3 };
    if let Ok(save) =
        file::decode(bytes).or_else(|_| file::decode(file::seal(format, body).as_bytes()))
    {
        lianliankan_fuzz::use_career(save.career);
    }
});
