site_name: mkdocs-subsector
site_description: Star maps, world pages and handouts for science-fiction referees

theme:
  name: material
  font: false
  features: [navigation.tabs, navigation.sections, navigation.footer, content.code.copy]
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: black
      toggle: {icon: material/weather-night, name: Switch to dark}
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: black
      toggle: {icon: material/weather-sunny, name: Switch to light}

markdown_extensions:
  - admonition
  - pymdownx.superfences
  - toc: {permalink: true}

plugins:
  - search
  - subsector
