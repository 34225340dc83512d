use lianliankan_rules::Deal;

pub fn describe(deal: &Deal) -> String {
    format!("{} {}", deal.shift, deal.board.one_line())
}

/// FNV-1a, since the standard library's hash may change.
pub fn fingerprint(deals: impl Iterator<Item = Deal>) -> u32 {
    let bytes = deals.flat_map(|deal| describe(&deal).into_bytes());
    bytes.fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
