// A game's own classes, with names that the bundle also uses.
class Weather { }
class Clock { }
class Player { }
class Storm { }
class Strike { }
class Tuning { }
class Light { }
class Keyframe { }
class Time { }
class Debug { }
class Math { }
class Array { }
