//! Makes cargo notice new and removed files in the folders that are built into the binary.

fn main() {
    for folder in ["templates", "static", "licences", "src/starter"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
