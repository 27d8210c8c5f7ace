//! The `grade` program.

fn main() -> std::process::ExitCode {
    grade::main()
}
