# Every channel on one tick. Each step writes over a tick, so that none makes an object.
extends "common.gd"

const StormbookBackdrop = preload("backdrop.gd")
const StormbookGains = preload("gains.gd")
const StormbookOwnRow = preload("own_row.gd")
const StormbookPlan = preload("plan.gd")

var levels: Array = []
var exposure: float = 0.0
var drive: float = 0.0  # what gusts come from
var unscaled_surge: float = 0.0  # before its gain
var earlier_intensity: float = 0.0  # on the tick before, against which its gusts were worked out
var _plan: StormbookPlan
var _has_fair_weather: bool = false


# It is of no use until it starts or copies.
func _init(plan: StormbookPlan) -> void:
	_plan = plan
	_has_fair_weather = plan.day.fair_slots.size() > 0
	levels = plan.still_air.duplicate()


# Becomes a backdrop's calm row.
func start(backdrop: StormbookBackdrop) -> void:
	for slot in range(FIRST_OWN, levels.size()):
		levels[slot] = backdrop.calm[slot]
	becalm(backdrop)


func copy(other) -> void:
	var others: Array = other.levels
	for slot in levels.size():
		levels[slot] = others[slot]
	exposure = other.exposure
	drive = other.drive
	unscaled_surge = other.unscaled_surge
	earlier_intensity = other.earlier_intensity


# Puts intensity and the seven as they are with no storm. Own channels stay.
func becalm(backdrop: StormbookBackdrop) -> void:
	_calm_the_air(backdrop)
	expose()


func follow_calm(before, backdrop: StormbookBackdrop) -> void:
	_calm_the_air(backdrop)
	var earlier: Array = before.levels
	for each in _plan.own:
		var row: StormbookOwnRow = each
		levels[row.slot] = row.next(levels, earlier, backdrop, 1.0)
	expose()


# Gains and fair weather come last, so that neither reaches another of the seven.
func follow(before, gains: StormbookGains, backdrop: StormbookBackdrop, intensity: float) -> void:
	var earlier: Array = before.levels
	earlier_intensity = earlier[INTENSITY]
	_set_the_air(intensity, before.drive)
	unscaled_surge = (before.unscaled_surge + _plan.surge_fed * levels[RAIN] * levels[RAIN]) * _plan.surge_kept
	_finish_the_air(gains, backdrop)
	var scales: Array = gains.scales
	for each in _plan.own:
		var row: StormbookOwnRow = each
		levels[row.slot] = row.next(levels, earlier, backdrop, scales[row.slot])
	expose()


# Moves only the surge on by a tick. If no own channel has a memory, that is all that the weather remembers, so the
# rest is right again after three whole steps.
func step_surge(intensity: float) -> void:
	var rain: float = _plan.rain.at(intensity)
	unscaled_surge = (unscaled_surge + _plan.surge_fed * rain * rain) * _plan.surge_kept


# Becomes the tick that a hold or a release leads to, a share of a tick later. However far it goes, it brings no
# gust, as it follows a steady tick, for which it needs a spare one.
func follow_in_blend(before, steady, gains: StormbookGains, backdrop, intensity: float, share: float) -> void:
	steady.copy(before)
	steady.levels[INTENSITY] = intensity
	steady.earlier_intensity = intensity
	steady.rework(gains, backdrop)
	follow(steady, gains, backdrop, intensity)
	# What builds up has had only that share of a tick to do so, or a hold on every frame would flood the sea.
	unscaled_surge = lerp(before.unscaled_surge, unscaled_surge, share)
	for row in _plan.own:
		if not row.is_immediate:
			levels[row.slot] = lerp(before.levels[row.slot], levels[row.slot], share)
	rework(gains, backdrop)


# For a fading storm whose kind the tuning has lost. With no gains to go by, each channel falls back to its calm
# in step with the intensity.
func follow_without_kind(before, backdrop: StormbookBackdrop, intensity: float) -> void:
	follow_calm(before, backdrop)
	earlier_intensity = before.levels[INTENSITY]
	var share: float = intensity / earlier_intensity if intensity < earlier_intensity else 0.0
	for slot in levels.size():
		levels[slot] = lerp(levels[slot], before.levels[slot], share)
	levels[INTENSITY] = intensity
	levels[SURGE] = before.levels[SURGE] * _plan.surge_kept
	unscaled_surge = before.unscaled_surge * _plan.surge_kept
	expose()


# Becomes the instant some share of the way back to the tick before, to go on from there.
func go_back(before, share: float) -> void:
	for slot in levels.size():
		levels[slot] = lerp(levels[slot], before.levels[slot], share)
	unscaled_surge = lerp(unscaled_surge, before.unscaled_surge, share)
	earlier_intensity = levels[INTENSITY]
	expose()


# Works out again all of a storm's tick that has no memory. Under the plan that made it, no bit changes.
func rework(gains: StormbookGains, backdrop: StormbookBackdrop) -> void:
	_set_the_air(levels[INTENSITY], _plan.drive_at(earlier_intensity))
	_finish_the_air(gains, backdrop)
	rework_own_channels(gains, backdrop)


func rework_own_channels(gains: StormbookGains, backdrop: StormbookBackdrop) -> void:
	for row in _plan.own:
		if not row.has_memory:
			levels[row.slot] = row.next(levels, levels, backdrop, gains.scales[row.slot])
	expose()


func scale_surge(gains: StormbookGains) -> void:
	levels[SURGE] = positive(gains.scales[SURGE] * unscaled_surge)


func expose() -> void:
	var sum: float = levels[RAIN] + levels[WIND]
	for row in _plan.harmful:
		sum += row.exposure * levels[row.slot]
	exposure = sum if sum > 0.0 else 0.0


# Whether it is near enough to a calm row. An angle doesn't count.
func has_settled(calm: Array) -> bool:
	for row in _plan.own:
		if not row.wraps and abs(levels[row.slot] - calm[row.slot]) > 0.01 * (row.most - row.least):
			return false
	return levels[SURGE] < 0.1


func _calm_the_air(backdrop: StormbookBackdrop) -> void:
	var still_air: Array = _plan.still_air
	for slot in FIRST_OWN:
		levels[slot] = still_air[slot]
	if _has_fair_weather:
		backdrop.add_fair_weather(levels)
	drive = _plan.calm_drive
	unscaled_surge = 0.0
	earlier_intensity = 0.0


# Sets intensity and the seven but for surge, all before gains and fair weather.
func _set_the_air(intensity: float, drive_before: float) -> void:
	var cumulus: float = _plan.cumulus.at(intensity)
	var rain: float = _plan.rain.at(intensity)
	drive = (rain if intensity < _plan.rain.last_x else _plan.rain.continued(intensity)) + cumulus
	var change: float = abs(drive - drive_before)
	levels[INTENSITY] = intensity
	levels[SKY] = _plan.sky.at(intensity)
	levels[CUMULUS] = cumulus
	levels[RAIN] = rain
	levels[LIGHTNING] = _plan.lightning.at(rain)
	levels[WIND] = _plan.wind_per_cloud * cumulus + _plan.wind_per_change * change
	levels[FOG] = _plan.fog_per_cloud * cumulus + _plan.fog_per_change * change


# Gives the seven their gains, and then their fair weather.
func _finish_the_air(gains: StormbookGains, backdrop: StormbookBackdrop) -> void:
	levels[SURGE] = unscaled_surge
	for slot in gains.scaled_slots:
		var scaled: float = _plan.still_air[slot] + gains.scales[slot] * (levels[slot] - _plan.still_air[slot])
		levels[slot] = between(scaled, 0.0, 1.0 if slot <= CUMULUS else INF)
	if _has_fair_weather:
		backdrop.add_fair_weather(levels)
