# Reads a state's text: name=value words in a fixed order, each ended by a space, and then "end". A fraction is x
# and the digits of its bits. After a problem, each call gives the least that it could have read.
extends "../common.gd"

const StormbookDigits = preload("digits.gd")
const StormbookSpelling = preload("../spelling.gd")

const END = "end"
const LONGEST_KEY = 32

var problem: String = ""
var _words: Array = []
var _rest: String = ""  # what follows the last whole word
var _next: int = 0
var _buffer: StreamPeerBuffer = StreamPeerBuffer.new()


static func cut_short(field: String) -> String:
	return "The saved weather is cut short: it ends before its %s." % field


static func damaged(field: String) -> String:
	return "The saved weather is damaged: its %s is missing or out of range." % field


func begin(text: String) -> void:
	_words = Array(text.split(" "))
	_rest = _words.pop_back() if _words.size() > 0 else ""


func require(holds: bool, field: String) -> bool:
	if not holds and problem == "":
		problem = damaged(field)
	return problem == ""


# The next word's value.
func word(field: String) -> String:
	if problem == "" and _next < _words.size() and _words[_next].begins_with(field + "="):
		_next += 1
		return _words[_next - 1].substr(field.length() + 1)
	if problem == "":
		problem = cut_short(field) if _next == _words.size() else damaged(field)
	return ""


func whole(field: String, least: int, most: int) -> int:
	var text: String = word(field)
	var is_whole: bool = text != "" and text.length() <= 10 and text.lstrip(StormbookSpelling.DIGITS) == ""
	var value: int = int(text) if is_whole else -1
	return value if require(value >= least and value <= most and is_whole, field) else least


func number(field: String, least: float, most: float) -> float:
	var text: String = word(field)
	var value: float = StormbookDigits.number_of(text.substr(1), _buffer) if text.begins_with("x") else NAN
	return value if require(value >= least and value <= most, field) else least


func key(field: String) -> String:
	var text: String = key_if_any(field)
	require(text != "", field)
	return text


func key_if_any(field: String) -> String:
	var text: String = word(field)
	var is_key: bool = text == "" or (StormbookSpelling.is_key(text) and text.length() <= LONGEST_KEY)
	return text if require(is_key, field) else ""


func luck(field: String) -> Array:
	var state: Array = []
	for _i in 4:
		state.append(whole(field, 0, MASK))
	# A generator never comes to four zeros, and would never leave them.
	require(state != [0, 0, 0, 0], field)
	return state


func finish() -> void:
	var is_last: bool = _next == _words.size()
	if problem == "" and is_last and _rest != END and END.substr(0, _rest.length()) == _rest:
		problem = cut_short(END)
	require(is_last and _rest == END, END)
