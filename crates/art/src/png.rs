//! Writes an opaque PNG. The `png` crate's encoder would link two more compressors into the game.

const SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";
/// Eight bits each of red, green and blue, with no interlacing.
const FORMAT: [u8; 5] = [8, 2, 0, 0, 0];
/// The filter that gives each byte as its difference from the one above.
const UP: u8 = 2;

/// The alpha of `rgba` is dropped.
pub fn encode(rgba: &[u8], width: u32, height: u32) -> Vec<u8> {
    let mut above = vec![[0; 4]; width as usize];
    let mut filtered = Vec::with_capacity(rgba.len());
    for row in rgba.as_chunks::<4>().0.chunks(above.len()) {
        filtered.push(UP);
        for (pixel, above) in row.iter().zip(&mut above) {
            filtered.extend([0, 1, 2].map(|channel| pixel[channel].wrapping_sub(above[channel])));
            *above = *pixel;
        }
    }
    let header = [&width.to_be_bytes()[..], &height.to_be_bytes(), &FORMAT].concat();
    let data = miniz_oxide::deflate::compress_to_vec_zlib(&filtered, 6);
    [SIGNATURE, &chunk(b"IHDR", &header), &chunk(b"IDAT", &data), &chunk(b"IEND", &[])].concat()
}

fn chunk(kind: &[u8], data: &[u8]) -> Vec<u8> {
    let (length, checked) = (data.len() as u32, [kind, data].concat());
    [&length.to_be_bytes()[..], &checked, &crc32fast::hash(&checked).to_be_bytes()].concat()
}
