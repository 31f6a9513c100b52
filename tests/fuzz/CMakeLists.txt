# libFuzzer targets; tests/fuzz/run builds and runs them.
