extends RefCounted
## A save of every place. It is the save of the clock on show, with those of the others under "elsewhere".
## Its cues to come are every place's, so each of the others lists only those that it has yet to catch up with.
## A plain clock's save will do too, and so will one of the first form, which has only a time and cues.

const StormbookCues := preload("generator/cues.gd")
const StormbookOpened := preload("generator/saved/opened.gd")
const StormbookPlan := preload("generator/plan.gd")
const StormbookStart := preload("generator/start.gd")
const StormbookWords := preload("generator/saved/words.gd")

var has_state := false
var seconds: float
var world_seed: int
var start: StormbookStart
## The key of the place that the player had gone to, if it was not yet on show. Else null.
var heading_for: Variant
## The cues that every place shares, as they were saved and as rows.
var shared_cues := []
var shared_rows := []
## Earlier cues, for the places that it has no save of.
var cues_for_the_rest := []

var _problem := ""
var _plan: StormbookPlan
var _is_whole := false
var _shared_from := 0.0
var _keys := []
var _saves := []


static func joined(shown: Dictionary, elsewhere: Array, wanted_key: String) -> Dictionary:
	shown.elsewhere = elsewhere
	shown.checksum = _checksum_of(elsewhere)
	if wanted_key.nocasecmp_to(shown.place) != 0:
		shown.headingFor = wanted_key
	return shown


# It outlasts a trip through JSON, which turns whole numbers into floats.
static func _checksum_of(elsewhere: Array) -> String:
	return JSON.stringify(elsewhere).replace(".0,", ",").replace(".0}", "}").md5_text()


func _init(plan: StormbookPlan, saved: Dictionary, own_world_seed: int, own_start: StormbookStart) -> void:
	_plan = plan
	var top := StormbookOpened.new(plan, saved, own_world_seed, own_start, "")
	_problem = top.problem
	if _problem:
		return
	has_state = top.has_state
	seconds = top.seconds
	world_seed = top.world_seed
	start = top.start
	heading_for = saved.headingFor if saved.get("headingFor") is String else null
	_is_whole = not has_state or saved.has("elsewhere")
	shared_cues = saved.get("cues", [])
	shared_rows = top.rows.game_cues
	_shared_from = top.now.seconds
	if has_state:
		_keys.append(top.place)
		_saves.append(saved.merged({"cues": []}, true))
	if saved.has("elsewhere"):
		_read_elsewhere(saved.elsewhere, str(saved.get("checksum")))


## If not, it pushes the reason as an error.
func is_sound() -> bool:
	if _problem:
		push_error(_problem)
	return _problem.is_empty()


## A plain clock's save knows nothing of other places.
func tells_of(key: String) -> bool:
	return _is_whole or _plan.index_of(_keys, key) >= 0


## A copy of a place's save, without the shared cues. For one that has none, it is time 0 with no state.
func save_of(key: String) -> Dictionary:
	var index := _plan.index_of(_keys, key)
	if index < 0:
		return {"seconds": 0.0, "cues": cues_for_the_rest.duplicate(true)}
	var saved: Dictionary = _saves[index]
	var own_cues: Array = saved.get("cues", []).filter(StormbookCues.falls_before.bind(_shared_from))
	var copy := {"seconds": 0.0, "cues": own_cues.duplicate(true)}
	if saved.get("state"):
		for member: String in ["version", "seconds", "worldSeed", "place", "state"]:
			copy[member] = saved[member]
	return copy


# Reading each state would make a long frame where there are many. Those that are just as they were saved are spared.
func _read_elsewhere(elsewhere: Variant, checksum: String) -> void:
	if elsewhere is not Array:
		_problem = StormbookWords.damaged("elsewhere")
		return
	var is_untouched := checksum == _checksum_of(elsewhere)
	for index: int in elsewhere.size():
		var saved: Variant = elsewhere[index]
		if saved is Dictionary and not saved.get("state") and not saved.get("seconds"):
			# It is still at time 0. An engine that saves a struct gives it blanks for a version and a state.
			saved = {"seconds": 0.0, "place": saved.get("place"), "cues": saved.get("cues", [])}
		_problem = "" if is_untouched else StormbookOpened.new(_plan, saved, world_seed, start, "").problem
		if _problem.is_empty() and (saved.get("place") is not String or _keys.has(saved.place)):
			_problem = StormbookWords.damaged("place")
		elif _problem.is_empty() and saved.get("state") and saved.worldSeed != world_seed:
			_problem = StormbookWords.damaged("worldSeed")
		if _problem:
			_problem += " That is in elsewhere.%d." % index
			return
		_keys.append(saved.place)
		_saves.append(saved)
