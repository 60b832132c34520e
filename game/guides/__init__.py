"""The guides: their examples, their pages, and the files that describe the site."""
