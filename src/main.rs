fn main() -> std::process::ExitCode {
    potmaze::internal::main()
}
