"""The parts of `game_files`: zips, encodings, links, tables, names and limits."""
