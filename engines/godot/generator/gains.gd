# How much of each channel a storm has: its kind's gains, times those of its place.
extends "common.gd"

const StormbookSpelling = preload("spelling.gd")

var scales: Array = []  # for each slot. A channel that is off has 0
var scaled_slots: Array = []  # those of the seven whose gain isn't 1
var scales_own: bool = false  # whether that of any own channel isn't


func _init(channel_keys: Array, gains: Array, off: Array) -> void:
	scales = filled(channel_keys.size(), 1.0)
	for gain in gains:
		scales[StormbookSpelling.index_of(channel_keys, gain.key)] *= gain.gain
	for key in off:
		scales[StormbookSpelling.index_of(channel_keys, key)] = 0.0
	for slot in scales.size():
		if scales[slot] != 1.0 and slot < FIRST_OWN:
			scaled_slots.append(slot)
		elif scales[slot] != 1.0:
			scales_own = true
