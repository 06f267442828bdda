# A checked copy of a tuning, with every key looked up. What is worked out from an item is kept beside its members.
# Any number of clocks can share one.
extends "common.gd"

const StormbookCues = preload("cues.gd")
const StormbookCurve = preload("curve.gd")
const StormbookDayRows = preload("day_rows.gd")
const StormbookGains = preload("gains.gd")
const StormbookOwnRow = preload("own_row.gd")
const StormbookReader = preload("reader.gd")
const StormbookStateRow = preload("state_row.gd")

var problem: String = ""  # why it can't be played, if it can't
var values: Dictionary = {}
var tick_seconds: float = 0.0
var minutes: float = 0.0  # in a tick
var sky: StormbookCurve
var cumulus: StormbookCurve
var rain: StormbookCurve
var lightning: StormbookCurve
var wind_per_cloud: float = 0.0
var fog_per_cloud: float = 0.0
# The rates, for one tick.
var wind_per_change: float = 0.0
var fog_per_change: float = 0.0
var surge_fed: float = 0.0
var surge_kept: float = 0.0
var comfort_ease: float = 0.0
var comfort_loss: float = 0.0
var damage: float = 0.0
var still_air: Array = []  # every channel with no storm, before any fair weather. Own channels are at 0
var calm_drive: float = 0.0
var no_gains: StormbookGains  # those of a calm
var first_minute: float = 0.0  # at which the world begins. It is 0 unless there is a lead
var day: StormbookDayRows
var kinds: Array = []
var own: Array = []
var harmful: Array = []  # the own channels that add to exposure
var angles: Array = []  # those that wrap
var states: Array = []
var has_memory: bool = false  # whether it has states, or an own channel that depends on a tick before its own
var cues: Array = []  # in the order in which they apply
var anywhere: Dictionary = {}  # what stands for no season, and for no place
var channel_keys: Array = []
var kind_keys: Array = []
var season_keys: Array = []
var state_keys: Array = []


# What from_json has just given is checked already.
func _init(tuning, is_checked: bool = false) -> void:
	var reader: StormbookReader = StormbookReader.new()
	values = tuning.duplicate(true) if is_checked else reader.read_tuning(tuning)
	problem = reader.problem
	if problem == "":
		_compile()


func index_of(keys: Array, key: String) -> int:
	return StormbookReader.index_of(keys, key)


# Adds a cue as if the tuning ended with it. Only for a plan that no clock plays yet.
func add_cue(cue: Dictionary) -> void:
	StormbookCues.insert(cues, StormbookCues.looked_up(cue.duplicate(), kind_keys))


# Null if there is no such place. An empty key is no place, which plays as "anywhere".
func find_place(key: String):
	var keys: Array = place_keys()
	var index: int = index_of(keys, key)
	if index < 0:
		return null
	return anywhere if index == 0 else values.schedule.places[index - 1]


# The empty key comes first.
func place_keys() -> Array:
	var keys: Array = [""]
	for place in values.schedule.places:
		keys.append(place.key)
	return keys


# The gains of each kind in a place. They are worked out when first needed, as a tuning may have many places.
func gains_in(place: Dictionary) -> Array:
	var owner: Dictionary = place if place.gains.size() > 0 else anywhere
	if not owner.has("gains_of_kinds"):
		owner["gains_of_kinds"] = []
		for kind in kinds:
			owner.gains_of_kinds.append(StormbookGains.new(channel_keys, kind.gains + owner.gains, values.off))
	return owner.gains_of_kinds


# A player's comfort after a tick of some exposure, or after a share of one.
func comfort_after(comfort: float, exposure: float, share: float) -> float:
	return positive(comfort + (100.0 - comfort_loss * exposure - comfort) * comfort_ease * share)


func health_after(health: float, comfort: float, exposure: float, share: float) -> float:
	return health if comfort > 0.0 else positive(health - damage * exposure * share)


# What gusts come from. Its rain goes on rising where the channel holds.
func drive_at(intensity: float) -> float:
	return rain.continued(intensity) + cumulus.at(intensity)


func _compile() -> void:
	_compile_rates(values.channels, values.player)
	var cloud: float = cumulus.at(0.0)
	still_air = [0.0, sky.at(0.0), cloud, rain.at(0.0), lightning.at(rain.at(0.0))]
	still_air += [wind_per_cloud * cloud, fog_per_cloud * cloud, 0.0]
	calm_drive = drive_at(0.0)
	channel_keys = [] + CHANNEL_KEYS
	for key in values.off:
		still_air[index_of(channel_keys, key)] = 0.0
	day = StormbookDayRows.new(values, minutes)
	for channel in values.ownChannels:
		_add_channel(channel)
	for state in values.states:
		states.append(StormbookStateRow.new(state, channel_keys, day.keys))
		state_keys.append(state.key)
		has_memory = true
	no_gains = StormbookGains.new(channel_keys, [], [])
	for kind in values.kinds if values.kinds.size() > 0 else [_only_kind()]:
		_add_kind(kind)
	day.find_what_moves(own + states, kinds, values.schedule)
	_compile_schedule(values.schedule)


func _compile_schedule(schedule: Dictionary) -> void:
	first_minute = 0.0 - schedule.leadMinutes
	anywhere = _schedule_rule("seasons").blank.duplicate(true)
	_copy_members(_schedule_rule("places").blank, anywhere)
	var end: float = 0.0
	for season in schedule.seasons:
		season["beginning"] = end
		end += season.minutes
		season["end"] = end
		season_keys.append(season.key)
	for climate in schedule.seasons + schedule.places + [anywhere]:
		climate["factors"] = _factors_of(climate.odds)
	for kind in kinds:
		kind["factors_after"] = _factors_of(kind.after)
	for cue in schedule.cues:
		add_cue(cue)


func _compile_rates(channels: Dictionary, player: Dictionary) -> void:
	tick_seconds = values.storm.tickSeconds
	minutes = tick_seconds / 60.0
	sky = StormbookCurve.new(channels.sky)
	cumulus = StormbookCurve.new(channels.cumulus)
	rain = StormbookCurve.new(channels.rain)
	lightning = StormbookCurve.new(channels.lightning)
	wind_per_cloud = channels.wind.cloudGain
	fog_per_cloud = channels.fog.cloudGain
	wind_per_change = channels.wind.gustGain / minutes
	fog_per_change = channels.fog.gustGain / minutes
	surge_fed = channels.surge.gain * minutes
	surge_kept = 1.0 / (1.0 + minutes / channels.surge.decayMinutes)
	comfort_ease = minutes / (player.comfortLagMinutes + minutes)
	comfort_loss = player.comfortLoss
	damage = player.damagePerMinute * minutes


func _schedule_rule(key: String) -> Dictionary:
	return StormbookReader.TABLE.rule.members.schedule.members[key]


func _copy_members(from: Dictionary, to: Dictionary) -> Dictionary:
	for key in from:
		to[key] = from[key]
	return to


# One for each kind.
func _factors_of(all_odds: Array) -> Array:
	var factors: Array = filled(kinds.size(), 1.0)
	for odds in all_odds:
		factors[index_of(kind_keys, odds.key)] = odds.factor
	return factors


func _add_channel(channel: Dictionary) -> void:
	var row: StormbookOwnRow = StormbookOwnRow.new(channel, own, channel_keys, day.keys, minutes)
	still_air.append(0.0)
	channel_keys.append(row.key)
	own.append(row)
	if row.exposure != 0.0:
		harmful.append(row)
	if row.wraps:
		angles.append(row)
	has_memory = has_memory or row.has_memory


func _add_kind(kind: Dictionary) -> void:
	kind.stages.append(_stage_of("death", kind.death))
	kind["by_hour"] = StormbookCurve.new(kind.hours) if kind.hours.size() > 0 else null
	kind["stage_keys"] = []
	for stage in kind.stages:
		kind.stage_keys.append(stage.key)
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
