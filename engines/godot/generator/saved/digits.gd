# A number's exact bits as text. Godot's JSON and text formats round numbers, and a last bit can decide whether a
# cue falls before a tick. So a saved cue or player has its numbers a second time, under "digits".
extends "../common.gd"

const StormbookReader = preload("../reader.gd")

const KEY = "digits"


# Sixteen hexadecimal digits. The buffer is for working in.
static func of(number: float, buffer: StreamPeerBuffer) -> String:
	buffer.seek(0)
	buffer.put_double(number)
	buffer.seek(0)
	var low: int = buffer.get_u32()
	return "%08x%08x" % [buffer.get_u32(), low]


# NaN if they are no such digits.
static func number_of(digits: String, buffer: StreamPeerBuffer) -> float:
	if digits.length() != 16 or digits.lstrip("0123456789abcdefABCDEF") != "":
		return NAN
	buffer.seek(0)
	# Godot 3 reads no more than 31 bits at a time.
	for i in 4:
		buffer.put_u16(("0x" + digits.substr(12 - 4 * i, 4)).hex_to_int())
	buffer.seek(0)
	return buffer.get_double()


# Gives a Dictionary the digits of some of its numbers. A dash stands for one that is 0 or missing.
static func added(saved: Dictionary, keys: Array) -> Dictionary:
	var buffer: StreamPeerBuffer = StreamPeerBuffer.new()
	var text: String = ""
	for key in keys:
		text += " -" if saved.get(key, 0.0) == 0.0 else " " + of(saved[key], buffer)
	saved[KEY] = text.trim_prefix(" ")
	return saved


# A saved cue or player without the keys that another language or a game has added.
static func without_unknown(saved, members: Dictionary):
	if typeof(saved) != TYPE_DICTIONARY:
		return saved
	var known: Dictionary = {}
	for key in saved:
		if str(key) == KEY or members.has(key) or StormbookReader.index_of(members.keys(), str(key)) >= 0:
			known[key] = saved[key]
	return known


# A copy with the exact numbers, and without its digits. A number that a game has edited stays as it is.
static func applied(saved, keys: Array):
	if typeof(saved) != TYPE_DICTIONARY or not saved.has(KEY):
		return saved
	var buffer: StreamPeerBuffer = StreamPeerBuffer.new()
	var exact: Dictionary = saved.duplicate()
	var words: Array = Array(str(saved[KEY]).split(" "))
	exact.erase(KEY)
	for i in keys.size() if words.size() == keys.size() else 0:
		var number: float = number_of(words[i], buffer)
		if is_number(saved.get(keys[i])) and is_rounding_of(1.0 * saved[keys[i]], number):
			exact[keys[i]] = number
	return exact


# Godot 3's JSON keeps six decimals. Its var2str and ConfigFile keep just six significant digits.
static func is_rounding_of(plain: float, exact: float) -> bool:
	var error: float = abs(plain - exact)
	if error <= 1e-6:
		return true
	if not (error <= 5.001e-6 * abs(exact)):
		return false
	var unit: float = pow(10.0, floor(log(abs(exact)) / log(10.0)) - 5.0)
	return abs(plain / unit - round(plain / unit)) < 1e-6 and error <= 0.5001 * unit
