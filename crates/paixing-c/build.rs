//! Lets the shared library be moved. On macOS it would otherwise carry the path that it was built
//! at, and every program that links it would look for it there.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if std::env::var("CARGO_CFG_TARGET_VENDOR").is_ok_and(|vendor| vendor == "apple") {
        println!("cargo::rustc-link-arg-cdylib=-Wl,-install_name,@rpath/libpaixing_c.dylib");
    }
}
