# A save, checked and read under a plan, for a clock to take. One with no state is of the first form: it is played
# from time 0, in the clock's own world and place and from its start. Any lead is left for the clock to play.
extends "../common.gd"

const StormbookCues = preload("../cues.gd")
const StormbookDigits = preload("digits.gd")
const StormbookMoment = preload("../moment.gd")
const StormbookPlan = preload("../plan.gd")
const StormbookReader = preload("../reader.gd")
const StormbookScheduleRows = preload("../schedule_rows.gd")
const StormbookStart = preload("../start.gd")
const StormbookStateReader = preload("read.gd")
const StormbookWords = preload("words.gd")

# How far a JSON writer that rounds may have moved a save's seconds, or a cue, from the exact time in its state.
const ROUNDING_SECONDS = 0.001
const SECONDS_RULE = {"sort": "number", "least": 0.0, "most": MAX_SECONDS}

var problem: String = ""  # why it is refused. The rest is then of no use
var has_state: bool = false
var seconds: float = 0.0  # the time to go on from. It is that of the state, unless a game has edited it
var world_seed: int = 0
var start: StormbookStart
var place: String = ""
var rows: StormbookScheduleRows
var now: StormbookMoment
var dropped: Array = []


func _init(plan: StormbookPlan, saved, own_seed: int, own_start, own_place: String, shared_cues: Array = []) -> void:
	problem = _fault_in_version(saved)
	if problem == "":
		problem = _fault_in_members(saved)
	if problem != "":
		return
	world_seed = int(saved.worldSeed) if has_state else own_seed
	place = saved.place if has_state else own_place
	var here = plan.find_place(place)
	if here == null:
		dropped.append('The weather goes on in no place, as the tuning has no place "%s".' % place)
	rows = StormbookScheduleRows.new(plan, plan.anywhere if here == null else here, world_seed, own_start)
	now = StormbookMoment.new(rows)
	now.start_before_lead()
	if has_state:
		_read_state(saved.state)
	start = rows.calendar.start
	for cue in saved.get("cues", []):
		if problem == "":
			_add_cue(cue)
	for cue in shared_cues:
		if problem == "" and not StormbookCues.falls_before(cue, now.seconds):
			_add_cue(cue)
	if problem == "":
		now.playhead.find_cues(now.seconds)


func _fault_in_version(saved) -> String:
	if typeof(saved) != TYPE_DICTIONARY:
		return "The saved weather is refused: it is not what save gives."
	var version = saved.get("version", 1)
	if not _is_whole(version, 1):
		return StormbookWords.damaged("version")
	if version > SAVE_VERSION:
		var newer: String = "The saved weather has version %d, from a newer Stormbook. This one reads up to %d."
		return newer % [version, SAVE_VERSION]
	has_state = version > 1
	return "" if has_state or str(saved.get("state", "")) == "" else StormbookWords.damaged("version")


func _fault_in_members(saved: Dictionary) -> String:
	for key in ["seconds", "worldSeed", "place", "cues", "state"] if has_state else ["seconds"]:
		if not saved.has(key):
			return StormbookWords.cut_short(key)
	var is_sound: Dictionary = {
		"worldSeed": not has_state or _is_whole(saved.worldSeed, 0),
		"place": not has_state or typeof(saved.place) == TYPE_STRING,
		"cues": typeof(saved.get("cues", [])) == TYPE_ARRAY,
		"state": not has_state or typeof(saved.state) == TYPE_STRING,
	}
	for key in is_sound:
		if not is_sound[key]:
			return StormbookWords.damaged(key)
	var reader: StormbookReader = StormbookReader.new()
	seconds = reader.merge(0.0, SECONDS_RULE, saved.seconds, "seconds")
	reader.require(saved.get("cues", []).size() <= MAX_CUES_IN_ALL, "cues", "are more than the 16384 of a clock")
	return _refusal_of(reader)


func _is_whole(value, least: int) -> bool:
	return is_number(value) and value >= least and value <= MASK and value == int(value)


func _refusal_of(reader: StormbookReader) -> String:
	return "" if reader.problem == "" else "The saved weather is refused: %s." % reader.problem


func _read_state(text: String) -> void:
	var reader: StormbookStateReader = StormbookStateReader.new()
	reader.read_into(now, rows, text)
	problem = reader.problem
	dropped += reader.dropped
	if abs(seconds - now.seconds) <= ROUNDING_SECONDS or StormbookDigits.is_rounding_of(seconds, now.seconds):
		seconds = now.seconds


func _add_cue(cue) -> void:
	var reader: StormbookReader = StormbookReader.new()
	var row: Dictionary = StormbookCues.read_saved(cue, rows.plan.kind_keys, reader)
	if reader.problem != "":
		problem = _refusal_of(reader)
	elif StormbookCues.lacks_its_kind(row):
		dropped.append(StormbookCues.why_dropped(row.minute, row.kind))
	elif row.seconds < now.seconds - ROUNDING_SECONDS:
		problem = StormbookWords.damaged("cue")
	else:
		if row.seconds < now.seconds:
			row.minute = minute_after(now.seconds)
			row.seconds = row.minute * 60.0
		rows.add_game_cue(row)
