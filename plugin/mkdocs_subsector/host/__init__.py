"""MkDocs' settings and files as plain values. The plugin and the command share it."""
