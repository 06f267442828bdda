# A tuning, checked and with every key looked up.
extends "common.gd"

const StormbookReader = preload("reader.gd")
const StormbookShape = preload("shape.gd")

var problem: String = ""  # why it can't be played, if it can't
var values: Dictionary = {}
var tick_seconds: float = 0.0
var minutes: float = 0.0  # in a tick
var surge_kept: float = 0.0  # after a tick
var calm: Array = []  # tick 0 of a storm alone
var calm_drive: float = 0.0
var kinds: Array = []
var own: Array = []
var anywhere: Dictionary = {}  # what stands for no season, and for no place
var channel_keys: Array = []
var kind_keys: Array = []
var _reader: StormbookReader = StormbookReader.new()


# Unless it is strict it takes format 1's values past the notebook's limits, as a game may set them.
func _init(tuning, strict: bool = false) -> void:
	_reader.refuses_other_keys = strict
	_read(tuning, strict)
	if _reader.problem == "":
		_compile()
	if _reader.problem != "":
		problem = "This is not a whole Stormbook tuning: %s." % _reader.problem


func index_of(keys: Array, key: String) -> int:
	for i in keys.size():
		if keys[i].nocasecmp_to(key) == 0:
			return i
	return -1


# A cue with all five fields, and under "row" the index of its kind, or -1 for a calm.
func read_cue(given, reader: StormbookReader) -> Dictionary:
	var cue: Dictionary = reader.read(given, StormbookShape.CUE, "cue")
	if reader.problem == "":
		var starts: bool = cue.action.to_lower() == "start"
		cue["row"] = index_of(kind_keys, cue.kind) if starts else -1
		reader.require(starts or cue.action.to_lower() == "calm", "a cue's action must be start or calm")
		reader.require(not starts or cue.row >= 0, 'there is no kind "%s" among %s' % [cue.kind, kind_keys])
	return cue


func season_at(minute: float) -> Dictionary:
	var seasons: Array = values.schedule.seasons
	if seasons.size() == 0:
		return anywhere
	var into: float = minute - floor(minute / seasons[-1].end) * seasons[-1].end
	for season in seasons:
		if season.end > into:
			return season
	return seasons[-1]


func input(row: Dictionary, now: Array, before: Array) -> float:
	var sum: float = 0.0
	for term in row.terms:
		var x: float = now[term.source_slot]
		var y: float = held(term.curve, (x - before[term.source_slot]) * (1.0 / minutes) if term.change else x)
		sum += y if term.times_slot < 0 else y * now[term.times_slot]
	return sum


# A player's comfort after a tick of some exposure, or after a share of one.
func comfort_after(comfort: float, exposure: float, share: float) -> float:
	var pace: float = minutes / (values.player.comfortLagMinutes + minutes)
	return positive(comfort + (100.0 - values.player.comfortLoss * exposure - comfort) * pace * share)


func health_after(health: float, comfort: float, exposure: float, share: float) -> float:
	return health if comfort > 0.0 else positive(health - values.player.damagePerMinute * minutes * exposure * share)


func held(curve: Array, x: float) -> float:
	return curve[-1].y if x >= curve[-1].x else continued(curve, x)


# The curve with its last segment going on for ever.
func continued(curve: Array, x: float) -> float:
	var i: int = 0
	while i + 2 < curve.size() and x >= curve[i + 1].x:
		i += 1
	var from: Dictionary = curve[i]
	var to: Dictionary = curve[i + 1]
	return from.y + (x - from.x) * ((to.y - from.y) / (to.x - from.x)) if x > from.x else from.y


func _read(tuning, strict: bool) -> void:
	var sections: Array = ["formatVersion", "storm", "channels", "player", "timeline"]
	if not _reader.require(
		typeof(tuning) == TYPE_DICTIONARY and tuning.has_all(sections), "it needs the keys %s" % [sections]
	):
		return
	_reader.read(tuning.formatVersion, ["whole", 1, 2], "formatVersion")
	values = _reader.read(tuning, StormbookShape.FORMAT_2, "")
	_reader.keeps_limits = strict
	for key in StormbookShape.FORMAT_1:
		values[key] = _reader.read(tuning.get(key), StormbookShape.FORMAT_1[key], key)
	var shape: Dictionary = (
		StormbookShape.ONE_STORM if values.kinds.size() == 0 else {"tickSeconds": StormbookShape.ONE_STORM.tickSeconds}
	)
	values["storm"] = _reader.read(tuning.storm, shape, "storm")
	_reader.keeps_limits = true
	if _reader.problem != "":
		return
	var sea: Dictionary = values.timeline
	_reader.require(values.storm.tickSeconds >= 1, "storm.tickSeconds must be at least 1")
	_reader.require(values.channels.surge.decayMinutes > 0, "channels.surge.decayMinutes must be more than 0")
	_reader.require(sea.tidePeriodMinutes > 0, "timeline.tidePeriodMinutes must be more than 0")
	_reader.require(
		sea.minGapMinutes >= 0 and sea.maxGapMinutes >= sea.minGapMinutes,
		"timeline.minGapMinutes must be from 0 to maxGapMinutes"
	)


func _compile() -> void:
	var channels: Dictionary = values.channels
	tick_seconds = values.storm.tickSeconds
	minutes = tick_seconds / 60.0
	surge_kept = 1.0 / (1.0 + minutes / channels.surge.decayMinutes)
	var cumulus: float = held(channels.cumulus, 0.0)
	var rain: float = held(channels.rain, 0.0)
	calm = [0.0, held(channels.sky, 0.0), cumulus, rain, held(channels.lightning, rain)]
	calm += [channels.wind.cloudGain * cumulus, channels.fog.cloudGain * cumulus, 0.0]
	calm_drive = continued(channels.rain, 0.0) + cumulus
	channel_keys = [] + CHANNEL_KEYS
	for key in values.off:
		calm[_slot_of(key, INTENSITY)] = 0.0
	for channel in values.ownChannels:
		_add_channel(channel)
	for kind in values.kinds if values.kinds.size() > 0 else [_only_kind()]:
		_add_kind(kind)
	_reader.require(values.kind == "" or index_of(kind_keys, values.kind) >= 0, "kind names no kind")
	anywhere = {"key": "", "calm": 1.0, "luck": 0, "odds": []}
	var end: float = 0.0
	for season in values.schedule.seasons:
		end += season.minutes
		season["end"] = end
	for climate in values.schedule.seasons + values.schedule.places + [anywhere]:
		climate["factors"] = _ones(kinds.size())
		for odds in climate.odds:
			if _reader.require(index_of(kind_keys, odds.key) >= 0, '"%s" names no kind' % odds.key):
				climate.factors[index_of(kind_keys, odds.key)] = odds.factor
	for i in values.schedule.cues.size():
		values.schedule.cues[i] = read_cue(values.schedule.cues[i], _reader)


func _slot_of(key: String, barred: int) -> int:
	var slot: int = index_of(channel_keys, key)
	return (
		slot
		if _reader.require(slot >= 0 and slot != barred, '"%s" names no channel that can be used there' % key)
		else 0
	)


func _ones(count: int) -> Array:
	var ones: Array = []
	for _i in count:
		ones.append(1.0)
	return ones


func _add_channel(row: Dictionary) -> void:
	_reader.require(
		["", "follow", "store"].has(row.mode.to_lower()), "the mode of %s must be follow or store" % row.key
	)
	_reader.require(row["min"] < row["max"], "the min of %s must be under its max" % row.key)
	row["stores"] = row.mode.to_lower() == "store"
	row["pace"] = 1.0
	if row.minutes > 0.0:
		row.pace = 1.0 / (1.0 + minutes / row.minutes) if row.stores else minutes / (row.minutes + minutes)
	for term in row.terms:
		term["source_slot"] = _slot_of(term.source, SURGE)
		term["times_slot"] = -1 if term.times == "" else _slot_of(term.times, SURGE)
	row["calm_input"] = input(row, calm, calm)
	calm.append(between(0.0 if row.stores else row.calm_input, row["min"], row["max"]))
	channel_keys.append(row.key)
	own.append(row)


func _add_kind(kind: Dictionary) -> void:
	for stage in kind.stages:
		var may_be_odd: bool = values.kinds.size() == 0 and not _reader.refuses_other_keys
		_reader.require(
			may_be_odd or stage.minTicks <= stage.maxTicks,
			"the minTicks of %s must be at most its maxTicks" % stage.key
		)
	kind.stages.append({"key": "death", "bias": kind.death.bias, "spread": kind.death.spread, "canEnd": true})
	kind["scales"] = _ones(calm.size())
	for gain in kind.gains:
		kind.scales[_slot_of(gain.key, INTENSITY)] = gain.gain
	for key in values.off:
		kind.scales[_slot_of(key, INTENSITY)] = 0.0
	kind_keys.append(kind.key)
	kinds.append(kind)


func _only_kind() -> Dictionary:
	var stages: Array = []
	for key in ["infancy", "front", "culmination"]:
		var span: Dictionary = values.storm[key]
		var stage: Dictionary = {
			"key": key,
			"bias": span.bias,
			"spread": span.spread,
			"aim": 0.0,
			"level": 0.0,
			"canEnd": true,
			"minTicks": span.get("minTicks", span.get("ticks")),
			"maxTicks": span.get("maxTicks", span.get("ticks")),
		}
		stages.append(stage)
	return {
		"key": "storm",
		"weight": 1.0,
		"earliestMinutes": 0.0,
		"cooldownMinutes": 0.0,
		"variety": 0.0,
		"stages": stages,
		"death": values.storm.death,
		"gains": [],
	}
