# A recursive descent parser of JSON5: JSON with comments, trailing commas, single quotes and bare keys.
# Godot's own reader refuses most of that, and takes a key that is given twice.
extends "spelling.gd"

const RUN_STRIDE = 32
const SPACE_OR_COMMENT = SPACES + "/"
const IN_A_WORD = DIGITS + "+-." + LATIN
const FENCE = "```"
const CONTROLS = {"b": "\b", "t": "\t", "n": "\n", "v": "\v", "f": "\f", "r": "\r"}
const WORDS = {"null": null, "true": true, "false": false}

var problem: String = ""  # why the text is no JSON, if it isn't
var _text: String = ""
var _at: int = 0


func parse(text: String, most_levels: int):
	_text = text.trim_prefix(char(0xFEFF))
	_at = 0
	# JSON that is pasted from a chat often still has its Markdown fence.
	var inner: String = _text.lstrip(SPACES).rstrip(SPACES)
	if inner.begins_with(FENCE) and inner.ends_with(FENCE):
		_text = inner.trim_prefix(FENCE).trim_suffix(FENCE).lstrip(LATIN + DIGITS)
	var root = _value(most_levels)
	_skip_space()
	if _at < _text.length():
		_fail("there is more after its end")
	return root


# Moves to the end, which stops every loop.
func _fail(reason: String) -> void:
	if problem == "":
		var line: int = _text.substr(0, _at).split("\n").size()
		problem = "%s at line %d" % [reason if _at < _text.length() else "it is cut short", line]
	_at = _text.length()


func _is_next_among(letters: String) -> bool:
	return _at < _text.length() and _text[_at] in letters


func _eat(expected: String) -> bool:
	if _text.substr(_at, expected.length()) != expected:
		return false
	_at += expected.length()
	return true


# The longest run of some letters. The engine measures it, as a loop over letters in script is slow.
func _run(letters: String) -> String:
	var start: int = _at
	var count: int = RUN_STRIDE
	while count == RUN_STRIDE and _at < _text.length():
		var stride: String = _text.substr(_at, RUN_STRIDE)
		count = stride.length() - stride.lstrip(letters).length()
		_at += count
	return _text.substr(start, _at - start)


func _skip_space() -> void:
	if _at < _text.length() and not _text[_at] in SPACE_OR_COMMENT:
		return
	_run(SPACES)
	while _is_next_among("/"):
		if _eat("//"):
			while _at < _text.length() and not _text[_at] in LINE_ENDS:
				_at += 1
		elif _eat("/*") and _text.find("*/", _at) >= 0:
			_at = _text.find("*/", _at) + 2
		else:
			_fail("a comment is not whole")
		_run(SPACES)


func _value(levels_left: int):
	_skip_space()
	var first: String = _text.substr(_at, 1)
	if first == "{" or first == "[":
		if levels_left == 0:
			_fail("it nests too deeply")
			return null
		_at += 1
		return _group(levels_left - 1) if first == "{" else _list(levels_left - 1)
	if first == '"' or first == "'":
		return _quoted()
	var word: String = _run(IN_A_WORD)
	var value = WORDS[word] if WORDS.has(word) else _number(word)
	if typeof(value) == TYPE_NIL and word != "null":
		_fail("a value is expected")
	return value


func _list(levels_left: int) -> Array:
	var items: Array = []
	while _has_item("]", items.size()):
		items.append(_value(levels_left))
	return items


func _group(levels_left: int) -> Dictionary:
	var entries: Dictionary = {}
	var seen: Dictionary = {}
	while _has_item("}", entries.size()):
		var is_quoted: bool = _is_next_among("\"'")
		if not is_quoted and not _is_next_among("_$" + LATIN):
			_fail("a key is expected")
		var key: String = _quoted() if is_quoted else _run(LATIN + DIGITS + "_$")
		var folded_key: String = folded(key)
		if seen.has(folded_key):
			_fail("a key is given twice")
		seen[folded_key] = true
		_skip_space()
		if not _eat(":"):
			_fail("a colon is expected")
		entries[key] = _value(levels_left)
	return entries


# Passes the comma after an item, and the closing bracket if that is next.
func _has_item(close: String, count: int) -> bool:
	_skip_space()
	if count > 0 and not _eat(",") and not _is_next_among(close):
		_fail("a comma is expected")
	_skip_space()
	return problem == "" and not _eat(close)


func _number(word: String):
	var short = short_decimal(word)
	if short != null and not (word.length() > 1 and word[0] == "0" and word[1] != "."):
		return short
	var digits: String = without_sign(word)
	var unit: float = -1.0 if word.begins_with("-") else 1.0
	if digits == "Infinity" or digits == "NaN":
		return NAN if digits == "NaN" else unit * INF
	if digits.to_lower().begins_with("0x"):
		return null if _hex(digits.substr(2)) < 0.0 else unit * _hex(digits.substr(2))
	return null if digits.length() > 1 and digits[0] == "0" and digits[1] in DIGITS else decimal(word)


# Negative if they are no such digits.
func _hex(digits: String) -> float:
	var value: float = -1.0 if digits == "" else 0.0
	for digit in digits.to_lower():
		if not digit in "0123456789abcdef":
			return -1.0
		value = value * 16.0 + "0123456789abcdef".find(digit)
	return value


func _quoted() -> String:
	var stops: String = _text[_at] + "\\\n\r"
	_at += 1
	var end: int = _text.find(stops[0], _at)
	var plain: String = _text.substr(_at, end - _at) if end >= 0 else stops
	if not ("\\" in plain or "\n" in plain or "\r" in plain):
		_at = end + 1
		return plain
	var letters: String = ""
	while problem == "" and not _eat(stops[0]):
		var start: int = _at
		while _at < _text.length() and not _text[_at] in stops:
			_at += 1
		letters += _text.substr(start, _at - start)
		if _eat("\\"):
			letters += _escaped()
		elif not _is_next_among(stops[0]):
			_fail("a line ends within quotes")
	return letters


func _escaped() -> String:
	if _at == _text.length() or _eat("\r\n"):
		return ""
	var letter: String = _text[_at]
	_at += 1
	if not letter in "xu" + DIGITS:
		return "" if letter in LINE_ENDS else CONTROLS.get(letter, letter)
	var code: int = 0 if letter == "0" and not _is_next_among(DIGITS) else -1
	if letter in "xu":
		code = _code(2 if letter == "x" else 4)
	if is_surrogate(code) and _eat("\\u"):
		code = paired(code, _code(4))
	if code < 0 or is_surrogate(code):
		_fail("an escape is wrong")
		return ""
	# Godot's text can't hold a zero.
	return char(0xFFFD if code == 0 else code)


func _code(count: int) -> int:
	var digits: String = _text.substr(_at, count)
	_at += digits.length()
	return int(_hex(digits))
