//! Gives the shared library CLBlast's name, and compiles its few lines of C++.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "cxx")]
    {
        let source = "src/api/cxx/containers.cpp";
        println!("cargo::rerun-if-changed={source}");
        cc::Build::new().cpp(true).file(source).warnings_into_errors(true).compile("containers");
    }
    if std::env::var("CARGO_CFG_TARGET_OS").as_deref() == Ok("linux") {
        // The library stays mapped after `dlclose`, since it keeps state for the life of the process.
        let name = if cfg!(feature = "clblast") { "libclblast.so.1" } else { "libclblast_netlib.so.1" };
        println!("cargo::rustc-cdylib-link-arg=-Wl,-soname,{name},-z,nodelete");
    }
}
