# One tick of a storm, with the state of a player who has been outside since the first.

var minute: float = 0.0
var stage: String = "infancy"  # the key of one of the kind's stages, then "death" and "after"
var intensity: float = 0.0
var sky: float = 0.0
var cumulus: float = 0.0
var rain: float = 0.0
var lightning: float = 0.0
var wind: float = 0.0
var fog: float = 0.0
var surge: float = 0.0
var comfort: float = 100.0
var health: float = 100.0
var own: Dictionary = {}  # by key
