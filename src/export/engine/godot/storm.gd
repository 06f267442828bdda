# Stormbook's weather in GDScript: single storms and the running clock. It keeps to what Godot 3 and 4
# have in common. A tuning is the Dictionary of tuning.json. This file is the same for every tuning.
# Godot 3 does min, max, clamp and float(int) in 32 bits, which is why none of them is used.

const MAX_SECONDS = 360000000.0
const MAX_TAILS = 128
# Integers have 64 bits here, and the generator needs 32.
const MASK = 0xFFFFFFFF


# xoshiro128++. Stream 0 is a storm's walk, 1 a timeline's gaps and seeds, 2 a storm's strikes.
class Luck:
	var _a = 0
	var _b = 0
	var _c = 0
	var _d = 0

	func start(number, stream):
		var key = _mix(int(number), 0)
		_a = _mix(key, 4 * stream + 1)
		_b = _mix(key, 4 * stream + 2)
		_c = _mix(key, 4 * stream + 3)
		_d = _mix(key, 4 * stream + 4)

	func word():
		var sum = (_a + _d) & MASK
		var result = (((sum << 7) | (sum >> 25)) + _a) & MASK
		var shifted = (_b << 9) & MASK
		_c ^= _a
		_d ^= _b
		_b ^= _c
		_a ^= _d
		_c ^= shifted
		_d = ((_d << 11) | (_d >> 21)) & MASK
		return result

	func unit():
		return word() / 4294967296.0

	func length_of(stage):
		return int(stage.minTicks) + int(unit() * (stage.maxTicks - stage.minTicks + 1))

	func _mix(key, position):
		var bits = (key + 0x9E3779B9 * position) & MASK
		bits = ((bits ^ (bits >> 16)) * 0x85EBCA6B) & MASK
		bits = ((bits ^ (bits >> 13)) * 0xC2B2AE35) & MASK
		return bits ^ (bits >> 16)


# One tick of a storm, with the state of a player who has been outside since the first.
class Sample:
	var minute = 0.0
	var stage = "infancy"  # then "front", "culmination", "death" and "after"
	var intensity = 0.0
	var sky = 0.0
	var cumulus = 0.0
	var rain = 0.0
	var lightning = 0.0
	var wind = 0.0
	var fog = 0.0
	var surge = 0.0
	var comfort = 100.0
	var health = 100.0


# One storm, a tick at a time.
class Walk:
	var problem = ""  # why the tuning can't be played, if it can't
	var tuning = {}
	var before = Sample.new()
	var now = Sample.new()
	var tick = 0
	var died = false
	var minutes = 0.0  # in a tick
	var surge_kept = 0.0  # after a tick
	var _luck = Luck.new()
	var _front_end = 0
	var _culmination_end = 0
	var _drive = 0.0

	func _init(values):
		problem = _problem_with(values)
		if problem != "":
			problem = "This is not a whole Stormbook tuning: %s." % problem
			push_error(problem)
			return
		tuning = values.duplicate(true)
		minutes = tuning.storm.tickSeconds / 60.0
		surge_kept = 1.0 / (1.0 + minutes / tuning.channels.surge.decayMinutes)

	func start(storm_seed):
		_luck.start(storm_seed, 0)
		_front_end = int(tuning.storm.infancy.ticks) + _luck.length_of(tuning.storm.front)
		_culmination_end = _front_end + _luck.length_of(tuning.storm.culmination)
		tick = 0
		died = false
		_follow("infancy", 0.0)
		now.surge = 0.0
		now.comfort = 100.0
		now.health = 100.0

	# False, with nothing changed, if the storm is on its last tick.
	func step():
		if died or tick == 2000:
			return false
		var stage = "death"
		if tick < tuning.storm.infancy.ticks:
			stage = "infancy"
		elif tick < _front_end:
			stage = "front"
		elif tick < _culmination_end:
			stage = "culmination"
		var rule = tuning.storm[stage]
		var kill = tuning.storm.death.killPerTick * positive(tick + 1 - _culmination_end)
		# Keep this order of operations: one rounding can decide a storm's last tick.
		move_by(stage, (rule.bias + rule.spread * (2.0 * _luck.unit() - 1.0)) - kill)
		return true

	func move_by(stage, change):
		# The two samples take turns, so that a tick makes no object.
		var spare = before
		before = now
		now = spare
		tick += 1
		died = died or before.intensity + change < 0.0
		_follow(stage, positive(before.intensity + change))
		var fed = tuning.channels.surge.gain * minutes * now.rain * now.rain
		now.surge = (before.surge + fed) * surge_kept

		var player = tuning.player
		var exposure = now.rain + now.wind
		var level = 100.0 - player.comfortLoss * exposure
		var pace = minutes / (player.comfortLagMinutes + minutes)
		now.comfort = positive(before.comfort + (level - before.comfort) * pace)
		var damage = player.damagePerMinute * minutes * exposure if now.comfort == 0.0 else 0.0
		now.health = positive(before.health - damage)

	# Sets the channels that follow from intensity. Gusts come from changes in rain and cloud.
	func _follow(stage, intensity):
		var channels = tuning.channels
		now.minute = tick * minutes
		now.stage = stage
		now.intensity = intensity
		now.sky = _held(channels.sky, intensity)
		now.cumulus = _held(channels.cumulus, intensity)
		now.rain = _held(channels.rain, intensity)
		now.lightning = _held(channels.lightning, now.rain)
		var drive = _continued(channels.rain, intensity) + now.cumulus
		var change = abs(drive - _drive) if tick > 0 else 0.0
		_drive = drive
		now.wind = channels.wind.cloudGain * now.cumulus + channels.wind.gustGain / minutes * change
		now.fog = channels.fog.cloudGain * now.cumulus + channels.fog.gustGain / minutes * change

	func positive(value):
		return value if value > 0.0 else 0.0

	func _held(curve, x):
		return 1.0 * curve[-1].y if x >= curve[-1].x else _continued(curve, x)

	# The curve with its last segment going on for ever.
	func _continued(curve, x):
		var i = 0
		while i + 2 < curve.size() and x >= curve[i + 1].x:
			i += 1
		var slope = 1.0 * (curve[i + 1].y - curve[i].y) / (curve[i + 1].x - curve[i].x)
		return curve[i].y + positive(x - curve[i].x) * slope

	func _problem_with(values):
		var sections = ["formatVersion", "storm", "channels", "player", "timeline"]
		if typeof(values) != TYPE_DICTIONARY or not values.has_all(sections):
			return "it needs the keys %s" % [sections]
		var gaps = values.timeline
		var rules = {
			"formatVersion must be 1": values.formatVersion == 1,
			"storm.tickSeconds must be at least 1": values.storm.tickSeconds >= 1,
			"channels.surge.decayMinutes must be more than 0": values.channels.surge.decayMinutes > 0,
			"timeline.tidePeriodMinutes must be more than 0": values.timeline.tidePeriodMinutes > 0,
			"timeline.minGapMinutes must be from 0 to maxGapMinutes":
			gaps.minGapMinutes >= 0 and gaps.maxGapMinutes >= gaps.minGapMinutes,
		}
		for channel in ["sky", "cumulus", "rain", "lightning"]:
			var curve = values.channels.get(channel, [])
			var rises = curve.size() >= 2
			for i in range(1, curve.size()):
				rises = rises and curve[i].x > curve[i - 1].x
			rules["channels.%s needs at least 2 points, with x rising" % channel] = rises
		for rule in rules:
			if not rules[rule]:
				return rule
		return ""


# Hours of weather. It depends on the time alone, so a saved game stores `seconds` and nothing else.
# A frame makes no object. A move returns false, and changes nothing, if it is refused.
class Clock:
	# Emitted during advance_to for each strike after the time before, up to and including the new one.
	signal struck(strike_seconds, seed_of_storm, storm_second)

	# The weather now. In a calm, storm_seed is the storm to come and storm_seconds counts up to 0.
	var seconds = 0.0
	var stage = "calm"
	var storm_seed = 0
	var storm_seconds = 0.0
	var intensity = 0.0
	var sky = 0.0
	var cumulus = 0.0
	var rain = 0.0
	var lightning = 0.0
	var wind = 0.0
	var fog = 0.0
	var surge = 0.0  # metres
	var tide = 0.0
	var sea_level = 0.0
	var rip_current = 0.0  # metres a second
	var must_shelter = false

	var _walk = null
	var _world_seed = 0
	var _tick_seconds = 0.0
	var _schedule = Luck.new()
	var _strike_luck = Luck.new()
	var _start_minute = 0.0
	var _second = 0
	# Past storms' surges, as a ring: when each storm ended, and its surge then.
	var _tail_since = []
	var _tail_metres = []
	var _oldest = 0
	var _tails = 0

	func _init(tuning, world_seed):
		_walk = Walk.new(tuning)
		if _walk.problem == "":
			_world_seed = world_seed
			_tick_seconds = 1.0 * tuning.storm.tickSeconds
			_tail_since.resize(MAX_TAILS)
			_tail_metres.resize(MAX_TAILS)
			_rewind()
			_read()

	# Moves to a time, in seconds since the world began. An earlier one is reached as by jump_to.
	func advance_to(time):
		return _move_to(1.0 * time, time >= seconds)

	# Moves with no strikes on the way, as when a game is loaded.
	func jump_to(time):
		return _move_to(1.0 * time, false)

	func _move_to(time, striking):
		if _walk.problem != "":
			push_error(_walk.problem)
			return false
		if is_nan(time) or time < 0.0 or time > MAX_SECONDS:
			push_error("The time must be from 0 to 360000000 seconds, not %s." % time)
			return false
		if time < seconds:
			_rewind()
		seconds = time
		# A jump skips the draws of storms that it passes.
		while _start_minute * 60.0 + _walk.tick * _tick_seconds < time:
			if striking:
				_draw_strikes(true)
			_pass_tick()
		_draw_strikes(striking)
		_read()
		return true

	# Each whole second of a storm draws once.
	func _draw_strikes(striking):
		var start = _start_minute * 60.0
		while _second + 1 <= _walk.tick * _tick_seconds and start + (_second + 1) <= seconds:
			_second += 1
			var rate = lerp(_walk.now.lightning, _walk.before.lightning, _ahead(_second))
			if _strike_luck.unit() < rate / 60.0 and striking:
				emit_signal("struck", start + _second, storm_seed, _second)

	func _rewind():
		_schedule.start(_world_seed, 1)
		_start_minute = 0.0
		_tails = 0
		_begin_calm()

	func _begin_calm():
		var gaps = _walk.tuning.timeline
		var extra = _schedule.unit() * (gaps.maxGapMinutes - gaps.minGapMinutes)
		_start_minute += gaps.minGapMinutes + extra
		storm_seed = _schedule.word() >> 1
		_walk.start(storm_seed)
		_strike_luck.start(storm_seed, 2)
		_second = 0

	func _pass_tick():
		if _walk.step():
			return
		var end = _start_minute * 60.0 + _walk.tick * _tick_seconds
		while _tails == MAX_TAILS or (_tails > 0 and _drained(_oldest, end) == 0.0):
			# All tails decay at one rate, so when space runs out the oldest can ride on the next.
			var next = (_oldest + 1) % MAX_TAILS
			if _drained(_oldest, end) > 0.0:
				_tail_metres[next] += _drained(_oldest, _tail_since[next])
			_oldest = next
			_tails -= 1
		_tail_since[(_oldest + _tails) % MAX_TAILS] = end
		_tail_metres[(_oldest + _tails) % MAX_TAILS] = _walk.now.surge
		_tails += 1
		_start_minute += _walk.now.minute
		_begin_calm()

	# A past storm's surge decays on that storm's own ticks. Unlike the other generators this one
	# calls pow, since a loop in script would cost most of the frame.
	func _drained(tail, time):
		var ticks = _walk.positive((time - _tail_since[tail]) / _tick_seconds)
		var metres = _tail_metres[tail] * pow(_walk.surge_kept, floor(ticks))
		if metres < 1e-12:
			return 0.0
		return lerp(metres, metres * _walk.surge_kept, ticks - floor(ticks))

	# How much of a tick lies between a second of the storm and the tick ahead.
	func _ahead(storm_second):
		var ahead = _walk.positive(_walk.tick - storm_second / _tick_seconds)
		return ahead if ahead < 1.0 else 1.0

	func _read():
		var after = _walk.now
		var before = _walk.before if _walk.tick > 0 else after
		stage = after.stage if _walk.tick > 0 else "calm"
		storm_seconds = seconds - _start_minute * 60.0
		var ahead = _ahead(storm_seconds)
		intensity = lerp(after.intensity, before.intensity, ahead)
		sky = lerp(after.sky, before.sky, ahead)
		cumulus = lerp(after.cumulus, before.cumulus, ahead)
		rain = lerp(after.rain, before.rain, ahead)
		lightning = lerp(after.lightning, before.lightning, ahead)
		wind = lerp(after.wind, before.wind, ahead)
		fog = lerp(after.fog, before.fog, ahead)
		surge = lerp(after.surge, before.surge, ahead)
		for i in _tails:
			surge += _drained((_oldest + i) % MAX_TAILS, seconds)

		var sea = _walk.tuning.timeline
		var periods = seconds / (sea.tidePeriodMinutes * 60.0)
		var x = 2.0 * (periods - floor(periods)) - 1.0
		tide = sea.tideMetres * 4.0 * x * (1.0 - abs(x))
		sea_level = tide + surge
		rip_current = sea.ripGain * _walk.positive(surge - sea.ripThresholdMetres)
		must_shelter = _walk.tuning.player.comfortLoss * (rain + wind) >= 100.0


# Every tick of one storm as a Sample, then those in which its surge drains. Empty if the tuning is refused.
static func generate(tuning, storm_seed):
	var walk = Walk.new(tuning)
	if walk.problem != "":
		return []
	walk.start(storm_seed)
	var samples = [walk.now]
	# Each sample is kept, so the walk gets a fresh one to fill.
	while walk.step():
		samples.append(walk.now)
		walk.before = Sample.new()
	var last_tick = walk.tick + 200
	while walk.died and walk.now.surge >= 0.1 and walk.tick < last_tick:
		walk.move_by("after", 0.0)
		samples.append(walk.now)
		walk.before = Sample.new()
	return samples
