"""A host's own edition, made from a folder of pictures. docs/editions.md is its manual."""
