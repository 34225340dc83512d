/// The number with each one wrong digit, and with each two neighbours swapped.
pub fn slips(number: u64) -> impl Iterator<Item = u64> {
    let right = number.to_string().into_bytes();
    let mut slips = Vec::new();
    for place in 0..right.len() {
        for digit in b'0'..=b'9' {
            slips.push([&right[..place], &[digit], &right[place + 1..]].concat());
        }
        let mut swapped = right.clone();
        swapped.swap(place, place.saturating_sub(1));
        slips.push(swapped);
    }
    let read = |digits| String::from_utf8(digits).unwrap().parse().unwrap();
    slips.into_iter().map(read).filter(move |&slip| slip != number)
}
