"""Scripts for developers: word data, executables and benchmarks."""
