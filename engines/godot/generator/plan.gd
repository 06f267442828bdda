# A checked copy of a tuning, with every key looked up. What is worked out from an item is kept beside its members.
extends "common.gd"

const StormbookReader = preload("reader.gd")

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


func _init(tuning) -> void:
	var reader: StormbookReader = StormbookReader.new()
	values = reader.read_tuning(tuning)
	problem = reader.problem
	if problem == "":
		_compile()


func index_of(keys: Array, key: String) -> int:
	return StormbookReader.index_of(keys, key)


# A cue with every member, and under "row" the index of its kind, or -1 for a calm.
func read_cue(given, reader: StormbookReader) -> Dictionary:
	var cue: Dictionary = reader.read_item(_schedule_rule("cues"), given, "cue")
	cue["row"] = index_of(kind_keys, cue.kind) if cue.action == "start" else -1
	reader.require(cue.action != "start" or cue.row >= 0, "cue.kind", "names no kind among %s" % [kind_keys])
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
		calm[index_of(channel_keys, key)] = 0.0
	for channel in values.ownChannels:
		_add_channel(channel)
	for kind in values.kinds if values.kinds.size() > 0 else [_only_kind()]:
		_add_kind(kind)
	anywhere = _schedule_rule("seasons").blank.duplicate(true)
	_copy_members(_schedule_rule("places").blank, anywhere)
	var end: float = 0.0
	for season in values.schedule.seasons:
		end += season.minutes
		season["end"] = end
	for climate in values.schedule.seasons + values.schedule.places + [anywhere]:
		climate["factors"] = _ones(kinds.size())
		for odds in climate.odds:
			climate.factors[index_of(kind_keys, odds.key)] = odds.factor
	for i in values.schedule.cues.size():
		values.schedule.cues[i] = read_cue(values.schedule.cues[i], StormbookReader.new())


func _schedule_rule(key: String) -> Dictionary:
	return StormbookReader.TABLE.rule.members.schedule.members[key]


func _copy_members(from: Dictionary, to: Dictionary) -> Dictionary:
	for key in from:
		to[key] = from[key]
	return to


func _ones(count: int) -> Array:
	var ones: Array = []
	for _i in count:
		ones.append(1.0)
	return ones


func _add_channel(row: Dictionary) -> void:
	row["stores"] = row.mode == "store"
	row["pace"] = 1.0
	if row.minutes > 0.0:
		row.pace = 1.0 / (1.0 + minutes / row.minutes) if row.stores else minutes / (row.minutes + minutes)
	for term in row.terms:
		term["source_slot"] = index_of(channel_keys, term.source)
		term["times_slot"] = index_of(channel_keys, term.times)
	row["calm_input"] = input(row, calm, calm)
	calm.append(between(0.0 if row.stores else row.calm_input, row["min"], row["max"]))
	channel_keys.append(row.key)
	own.append(row)


func _add_kind(kind: Dictionary) -> void:
	kind.stages.append(_stage_of("death", kind.death))
	kind["scales"] = _ones(calm.size())
	for gain in kind.gains:
		kind.scales[index_of(channel_keys, gain.key)] = gain.gain
	for key in values.off:
		kind.scales[index_of(channel_keys, key)] = 0.0
	kind_keys.append(kind.key)
	kinds.append(kind)


# One of the article's stages, in any of which a storm can end.
func _stage_of(key: String, members: Dictionary) -> Dictionary:
	var blank: Dictionary = StormbookReader.TABLE.rule.members.kinds.item.members.stages.blank
	return _copy_members({"key": key, "canEnd": true}, _copy_members(members, blank.duplicate(true)))


func _only_kind() -> Dictionary:
	var kind: Dictionary = _copy_members(values.storm, StormbookReader.TABLE.rule.members.kinds.blank.duplicate(true))
	kind.key = "storm"
	for key in ["infancy", "front", "culmination"]:
		kind.stages.append(_stage_of(key, values.storm[key]))
	kind.stages[0].minTicks = values.storm.infancy.ticks
	kind.stages[0].maxTicks = values.storm.infancy.ticks
	return kind
