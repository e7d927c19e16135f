# Every release must build this campaign the same. Add to it, but change nothing that is here.
# Words that begin say- are for the players, and words that begin hush- are secrets.
site_name: Stored campaign
theme: {name: material, font: false}
plugins:
  - search
  - subsector:
      edition: player
      today: 1105-150
      party:
        - {at: Harrow, date: 1105-098}
        - {at: Tern, date: 1105-119}
      handouts: true
      paper: letter
      templates: templates
      publish_referee_edition: false
