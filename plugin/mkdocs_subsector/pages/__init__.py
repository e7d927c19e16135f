"""A campaign as Markdown pages, from templates."""
