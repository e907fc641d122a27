"""What `./play`, `./check` and the wheel's build do. Runs before anything is installed."""
