# A cue is a Dictionary. A game's may also be a hold or a release, which a tuning's may not.
# As a row, it also has "seconds", "order", and "kind_index", which is -1 if it names no kind of the plan's.

# In Godot 3, a static function can't see the constants that its script inherits.
const StormbookCommon = preload("common.gd")
const StormbookDigits = preload("saved/digits.gd")
const StormbookReader = preload("reader.gd")

const IN_FILE = StormbookReader.TABLE.rule.members.schedule.members.cues
const NUMBERS = ["minute", "minutes", "intensity", "blendSeconds"]
const RULE = {
	"sort": "group",
	"members":
	{
		"minute": IN_FILE.item.members.minute,
		"action": {"sort": "choice", "options": ["start", "calm", "hold", "release"]},
		"kind": {"sort": "text", "longest": IN_FILE.item.members.kind.longest},
		"seed": IN_FILE.item.members["seed"],
		"minutes": IN_FILE.item.members.minutes,
		"intensity": {"sort": "number", "least": 0.0, "most": StormbookCommon.MAX_HELD},
		"blendSeconds": {"sort": "number", "least": 0.0, "most": StormbookCommon.MAX_BLEND_SECONDS},
	},
}


# A game's cue as a row. If it breaks a limit, the reader says which.
static func read(given, kind_keys: Array, reader: StormbookReader) -> Dictionary:
	var cue: Dictionary = reader.merge({}, RULE, StormbookDigits.applied(given, NUMBERS), "cue")
	for key in IN_FILE.required:
		reader.require(cue.has(key), "cue", "needs a value for " + key)
	reader.require(cue.get("action") != "hold" or cue.has("intensity"), "cue", "needs a value for intensity")
	for key in IN_FILE.blank:
		if cue.get(key) == null:
			cue[key] = IN_FILE.blank[key]
	for key in NUMBERS:
		cue[key] = cue.get(key, 0.0) if reader.problem == "" else 0.0
	cue["is_from_game"] = true
	return looked_up(cue, kind_keys)


static func read_saved(saved, kind_keys: Array, reader: StormbookReader) -> Dictionary:
	return read(StormbookDigits.without_unknown(saved, RULE.members), kind_keys, reader)


static func looked_up(cue: Dictionary, kind_keys: Array) -> Dictionary:
	cue["seconds"] = cue.minute * 60.0
	cue["kind_index"] = StormbookReader.index_of(kind_keys, cue.kind) if cue.kind != "" else -1
	match cue.action:
		"calm":
			cue["order"] = StormbookCommon.CALM_UNTIL
		"hold":
			cue["order"] = StormbookCommon.HOLD_STORM if cue.intensity > 0.0 else StormbookCommon.HOLD_CALM
		"release":
			cue["order"] = StormbookCommon.RELEASE
		_:
			cue["order"] = StormbookCommon.START
	return cue


static func lacks_its_kind(row: Dictionary) -> bool:
	return row.kind_index < 0 and (row.order == StormbookCommon.START or row.order == StormbookCommon.HOLD_STORM)


# As a save has it. A start or a calm has the keys that it would have in a tuning.
static func saved_form(row: Dictionary) -> Dictionary:
	var cue: Dictionary = {}
	for key in IN_FILE.blank:
		cue[key] = row[key]
	if row.action == "hold":
		cue["intensity"] = row.intensity
	if row.order >= StormbookCommon.HOLD_STORM:
		cue["blendSeconds"] = row.blendSeconds
	return StormbookDigits.added(cue, NUMBERS)


# For a cue in a save. It is read in full only where its last bits could matter.
static func falls_before(cue: Dictionary, time: float) -> bool:
	var minute = cue.get("minute")
	if StormbookCommon.is_number(minute) and abs(minute * 60.0 - time) > 1.0:
		return minute * 60.0 < time
	return read_saved(cue, [], StormbookReader.new()).seconds < time


static func are_alike(rows: Array, others: Array) -> bool:
	if rows.size() != others.size():
		return false
	for i in rows.size():
		for key in RULE.members:
			if rows[i][key] != others[i][key]:
				return false
	return true


# Puts a row after all that fall no later.
static func insert(rows: Array, row: Dictionary) -> void:
	var index: int = rows.size()
	while index > 0 and rows[index - 1].minute > row.minute:
		index -= 1
	rows.insert(index, row)


# How many of some rows in order fall before a time.
static func count_before(rows: Array, time: float) -> int:
	var low: int = 0
	var high: int = rows.size()
	while low < high:
		var middle: int = (low + high) >> 1
		if rows[middle].seconds < time:
			low = middle + 1
		else:
			high = middle
	return low


static func why_dropped(minute: float, kind: String) -> String:
	return 'The cue for minute %.1f is dropped, as the tuning has no kind "%s".' % [minute, kind]
