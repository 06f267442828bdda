# Letters, keys and numbers, in every way that a file may spell them.

const DIGITS = "0123456789"
const LATIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
const LINE_ENDS = "\n\r\u2028\u2029"
const SPACES = (
	LINE_ENDS
	+ " \t\v\f\u00A0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200A\u202F\u205F\u3000"
)


# What tickSeconds, TickSeconds and tick_seconds have in common.
static func folded(key: String) -> String:
	return key.to_lower().replace("_", "").replace("-", "").replace(" ", "")


# Where the same key stands among some, or -1.
static func index_of(keys: Array, key: String) -> int:
	var index: int = keys.find(key)
	if index >= 0:
		return index
	var wanted: String = folded(key)
	for i in keys.size():
		if folded(str(keys[i])) == wanted:
			return i
	return -1


# Whether a value is a Dictionary that has a key, in any spelling.
static func has_entry(group, key: String) -> bool:
	return typeof(group) == TYPE_DICTIONARY and (group.has(key) or index_of(group.keys(), key) >= 0)


# What it has there, or null.
static func entry_of(group, key: String):
	return group.values()[index_of(group.keys(), key)] if has_entry(group, key) else null


# Up to and including its first dot, as in "peak." of "peak.snow". A text with no dot is given whole.
static func prefix_of(text: String) -> String:
	return text.substr(0, text.find(".") + 1) if "." in text else text


static func joined(path: String, key: String) -> String:
	return key if path == "" else path + "." + key


static func is_made_of(text: String, letters: String) -> bool:
	return text.lstrip(letters) == ""


# A lower-case letter, and then letters and digits.
static func is_key(text: String) -> bool:
	return text != "" and text[0] >= "a" and is_made_of(text, LATIN + DIGITS)


# The text has no type, as Godot 3 and 4 have different names for this.
static func utf8_of(text):
	return text.to_utf8() if Engine.get_version_info().major < 4 else text.to_utf8_buffer()


# The letter of two UTF-16 surrogates. If they are no pair, it is a surrogate itself.
static func paired(high: int, low: int) -> int:
	return 0x10000 + ((high & 0x3FF) << 10 | (low & 0x3FF)) if high >> 10 == 0x36 and low >> 10 == 0x37 else high


static func is_surrogate(code: int) -> bool:
	return code >= 0xD800 and code <= 0xDFFF


# The text of a file in UTF-8, or in UTF-16 with a byte-order mark. Null if it is neither.
static func decoded(bytes):
	var mark: int = 0 if bytes.size() < 2 else bytes[0] << 8 | bytes[1]
	if mark == 0xFEFF or mark == 0xFFFE:
		return _from_utf16(bytes, 0 if mark == 0xFEFF else 1)
	var text: String = bytes.get_string_from_utf8()
	# Only well-formed bytes come back the same. Godot drops their mark.
	return text if Array(utf8_of(text)) == Array(bytes).slice(3 if mark == 0xEFBB else 0, bytes.size()) else null


# The usual number, such as 12 or 0.25, or else null. Both sides of its division are exact, so it is the nearest float.
static func short_decimal(text: String):
	var point: int = text.find(".")
	var digits: String = text.replace(".", "")
	if digits == "" or text.length() > 15 or text.length() > digits.length() + 1 or digits.lstrip(DIGITS) != "":
		return null
	return 1.0 * int(digits) / int("1" + "0".repeat(digits.length() - point)) if point >= 0 else 1.0 * int(digits)


# A number such as -1.5e3, or null. Godot 3's own conversion keeps only 32 bits.
static func decimal(text: String):
	var parts: Array = Array(text.to_lower().split("e"))
	var mantissa: String = without_sign(parts[0])
	var digits: String = mantissa.replace(".", "")
	var exponent: String = parts[1] if parts.size() > 1 else "0"
	if parts.size() > 2 or digits.length() + 1 < mantissa.length() or digits == "" or without_sign(exponent) == "":
		return null
	if not is_made_of(digits + without_sign(exponent), DIGITS):
		return null
	var power: float = float(exponent) - (digits.length() - mantissa.find(".") if "." in mantissa else 0)
	var whole: int = 0
	for digit in digits:
		if whole < 100000000000000000:
			whole = whole * 10 + int(digit)
		else:
			power += 1.0
	if whole == 0:
		return 0.0
	var size: float = 1.0 * whole * pow(10.0, power) if power >= 0.0 else _over_power_of_ten(whole, -power)
	return -size if text.begins_with("-") else size


# The nearest float, as other languages read it: a last bit can decide whether a cue falls before a tick.
# Seventeen digits don't fit in a float, so this is double-double division, which carries what each step rounds off.
static func _over_power_of_ten(whole: int, power: float) -> float:
	var high: float = 1.0 * whole
	var low: float = 1.0 * (whole - int(high))
	while power > 0.0 and high > 0.0:
		var divisor: float = 1.0
		# Powers of ten are exact up to this one.
		for _step in 22:
			divisor *= 10.0 if power > 0.0 else 1.0
			power -= 1.0
		var quotient: float = high / divisor
		low = (high - quotient * divisor - _rounded_off(quotient, divisor) + low) / divisor
		high = quotient
	return high + low


# What the product of two floats loses to rounding, by Dekker's method of splitting each in half.
static func _rounded_off(one: float, other: float) -> float:
	var one_high: float = 134217729 * one - (134217729 * one - one)
	var other_high: float = 134217729 * other - (134217729 * other - other)
	var one_low: float = one - one_high
	var other_low: float = other - other_high
	return one_high * other_high - one * other + one_high * other_low + one_low * other_high + one_low * other_low


static func without_sign(text: String) -> String:
	return text.substr(1) if text.begins_with("-") or text.begins_with("+") else text


# A number in quotes, as typed in any locale: 0,25 or 1 000 or 1.234,5. With 1,000 it is in doubt, and so null, if
# a thousand is within the limits.
static func quoted_number(quoted: String, least: float, most: float):
	var text: String = ""
	var separators: String = ""
	for letter in quoted.lstrip(SPACES).rstrip(SPACES):
		text += _ascii(letter)
		separators += text[-1] if text[-1] in ",. " else ""
	if separators == "" or separators == ".":
		return decimal(text)
	if separators == ",":
		var thousands = decimal(_ungrouped(text, ","))
		var is_in_doubt: bool = thousands != null and thousands >= least and thousands <= most
		return null if is_in_doubt else decimal(text.replace(",", "."))
	if separators[0] == separators[-1]:
		return decimal(_ungrouped(text, separators[0]))
	var last: int = text.rfind(separators[-1])
	var whole: String = _ungrouped(text.substr(0, last), separators[0])
	return null if separators[-1] == " " or whole == "" else decimal(whole + "." + text.substr(last + 1))


static func _ascii(letter: String) -> String:
	if letter in "\u2212\u2013\u2010":
		return "-"
	if letter in "\u00A0\u202F\u2009'\u2019":
		return " "
	for code in range(0xFF01, 0xFF5F) if letter >= "\uFF01" else []:
		if letter == char(code):
			return char(code - 0xFEE0)
	return letter


# The text without its separators, if they stand where those of thousands would, and else nothing.
static func _ungrouped(text: String, separator: String) -> String:
	var groups: Array = Array(without_sign(text).split(separator))
	for i in groups.size():
		var fits: bool = groups[i].length() == 3 if i > 0 else groups[i].length() in [1, 2, 3] and groups[i][0] != "0"
		if not fits or not is_made_of(groups[i], DIGITS):
			return ""
	return text.replace(separator, "")


static func _from_utf16(bytes, high_byte: int):
	var text: String = ""
	var waiting: int = 0
	for at in range(2, bytes.size() - 1, 2):
		var unit: int = bytes[at + high_byte] << 8 | bytes[at + 1 - high_byte]
		var code: int = unit if waiting == 0 else paired(waiting, unit)
		if code == 0 or (waiting != 0 and is_surrogate(code)):
			return null
		waiting = code if is_surrogate(code) else 0
		text += char(code) if waiting == 0 else ""
	return text if waiting == 0 and bytes.size() % 2 == 0 else null
