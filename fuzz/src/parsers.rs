#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    static TARGET: std::sync::LazyLock<fn(&str)> =
        std::sync::LazyLock::new(|| fuzz::target(&std::env::var("FUZZ_TARGET").expect("scripts/fuzz names a target")));
    TARGET(text);
});
