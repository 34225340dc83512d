pub fn bake() -> anyhow::Result<()> {
    let sky = crate::svg::document(
        "0 0 2400 1000",
        r##"<rect width="2400" height="1000" fill="light-dark(#BFD8CF,#1C4046)"/>"##,
    );
    crate::files::write_sheet("backdrops", &vec![("sky".to_owned(), sky); 10])
}
