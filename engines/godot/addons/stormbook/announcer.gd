extends RefCounted
## Keeps what the clock on show tells of until the frame's weather is worked out, and then emits the node's signals.

const StormbookPlaces := preload("places.gd")

## What has yet to be emitted, in order.
var waiting: Array[Callable] = []

var _node: Node
var _is_announcing := false


func _init(node: Node) -> void:
	_node = node


func listen_to(places: StormbookPlaces) -> void:
	places.struck.connect(_on_struck)
	places.storm_changed.connect(_on_storm_changed)
	places.state_changed.connect(_on_state_changed)


## Signals that a handler causes join the end of the queue, so every listener hears all in one order.
func announce() -> void:
	if _is_announcing:
		return
	_is_announcing = true
	for emit in waiting:
		emit.call()
	waiting.clear()
	_is_announcing = false


func _on_struck(at: float, storm_seed: int, storm_second: int) -> void:
	_add(_node.struck, [at, storm_seed, storm_second])


func _on_storm_changed(_at: float, change: String, kind: String, storm_seed: int, stage: String) -> void:
	if change == "newStage":
		_add(_node.stage_changed, [stage])
	else:
		_add(_node.storm_started if change == "began" else _node.storm_ended, [kind, storm_seed])


func _on_state_changed(_at: float, change: String, key: String) -> void:
	_add(_node.state_started if change == "began" else _node.state_ended, [key])


func _add(news: Signal, arguments: Array) -> void:
	waiting.append(news.emit.bindv(arguments))
