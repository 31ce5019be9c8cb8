"""Games as they arrive: files, zips, links, and texts and tables of links."""
