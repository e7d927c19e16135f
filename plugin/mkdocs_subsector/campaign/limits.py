"""How much input we take. Each limit is far above real use, and the manual lists them."""

PAGE_BYTES = 2_000_000  # a page, a note or an included file
FRONT_MATTER_CHARACTERS = 20_000
BLOCK_CHARACTERS = 1_000_000
NESTING = 12  # of a block's lists and keys, and of includes
MARKDOWN_NESTING = 40  # of quotes, lists and admonitions
INCLUDES_PER_PAGE = 500
COMMENTS_PER_LINE = 100
NAME_CHARACTERS = 100
NAMES_IN_LIST = 50_000
HEXES_PER_SITE = 64 * 1280  # sixty-four sectors
BLOCKS_PER_SITE = 2_000
POLITIES_PER_MAP = 200
CHART_SUBSECTORS = 1_000  # how far `at` may be from [0, 0]
REACH = 60
