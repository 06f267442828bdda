# Every parameter's default and limits, written by Stormbook.

const TABLE = {
# TABLE
}
