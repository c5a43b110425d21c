"""Live updates as server-sent events. docs/streams.md describes them."""
