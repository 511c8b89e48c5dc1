//! Runs every `console` block of the READMEs and the manual. `TRYCMD=overwrite` rewrites them.

#[test]
fn examples() {
    std::env::set_current_dir(crate::ROOT).unwrap();
    trycmd::TestCases::new()
        .case("README*.md")
        .case("docs/**/*.md");
}
