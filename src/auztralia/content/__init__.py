"""Private: content packs, from a TOML file to checked data."""
