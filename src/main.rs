fn main() -> std::process::ExitCode {
    lastlawn::run()
}
