//! The `paixing` command.

fn main() -> std::process::ExitCode {
    paixing_cli::run(std::env::args_os()).into()
}
