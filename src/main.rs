//! The `gridiff` command.

fn main() -> std::process::ExitCode {
    gridiff::cli::main()
}
