//! For tests that need something besides Rust: `public_data`, `gnugo`, `pg_ctl`, `katago`, or the
//! folder of KataGo's small `networks`.
//!
//! Rust's test runner can't skip a test that has started, so the choice is made at compile time.

use proc_macro::TokenStream;

/// Marks a test as ignored, with the reason, when its input is missing. When `CI` is set the test
/// always runs, and fails in [`path_to!`]. Write `#[needs(gnugo)]` above `#[test]`.
#[proc_macro_attribute]
pub fn needs(name: TokenStream, test: TokenStream) -> TokenStream {
    match find(name) {
        Err(reason) if option_env!("CI").is_none() => {
            tokens(&format!("#[ignore = {reason:?}]")).into_iter().chain(test).collect()
        }
        _ => test,
    }
}

/// The input's `&'static Path`, or a panic if it is missing.
#[proc_macro]
pub fn path_to(name: TokenStream) -> TokenStream {
    tokens(&format!("Result::<&str, &str>::map({:?}, std::path::Path::new).unwrap()", find(name)))
}

fn find(name: TokenStream) -> Result<&'static str, &'static str> {
    let (path, reason) = match name.to_string().as_str() {
        "public_data" => (env!("DANGO_FOUND_PUBLIC_DATA"), "../shared/data is missing"),
        "gnugo" => (env!("DANGO_FOUND_GNUGO"), "GNU Go (gnugo) is not installed"),
        "pg_ctl" => (env!("DANGO_FOUND_PG_CTL"), "PostgreSQL (pg_ctl) is not installed"),
        "katago" => (env!("DANGO_FOUND_KATAGO"), "KataGo is missing; scripts/test installs it"),
        "networks" => (
            env!("DANGO_FOUND_NETWORKS"),
            "KataGo's networks are missing; scripts/test installs them",
        ),
        other => panic!("{other} is not one of public_data, gnugo, pg_ctl, katago and networks"),
    };
    if path.is_empty() { Err(reason) } else { Ok(path) }
}

fn tokens(code: &str) -> TokenStream {
    code.parse().expect("the code is valid Rust")
}
