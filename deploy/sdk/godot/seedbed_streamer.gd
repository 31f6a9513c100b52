class_name SeedbedStreamer
extends RefCounted
## Keeps the ground round a player loaded, nearest first, in rings of detail and with props.

## `kind` is "chunk" or "props". A chunk that comes again for the same place replaces the last.
signal loaded(kind, cx, cz, reply)
signal unloaded(kind, cx, cz)
## A call of move_to a second later fetches what is missing.
signal failed(reply)

const WINDOW_ONLY = ["radius", "lods", "view", "chunk_format"]
const RETRY_MILLISECONDS = 1000

## The parameters of /scatter, such as layers. While it is empty there are no props.
var scatter: Dictionary = {}
## How far props reach, in chunks.
var scatter_radius: int = 1
## For chunks and props together.
var max_in_flight: int = 4

var _client: SeedbedClient
var _generator: String
var _values: Dictionary
# These three are by "kind cx cz". What is wanted is in order of urgency.
var _wanted: Dictionary = {}
var _held: Dictionary = {}
var _flying: Dictionary = {}
var _size: float = 0.0
var _asked: Array = []
var _asking: bool = false
var _retry_at: int = 0


## `generator` is "terrain" or "world". `values` has the seed, and any other parameters of /window.
func _init(client: SeedbedClient, generator: String, values: Dictionary):
	_client = client
	_generator = generator
	_values = values.duplicate()


## Call it every frame. It returns at once, and asks nothing while the player stays in a chunk.
func move_to(x: float, z: float) -> void:
	if _asking or Time.get_ticks_msec() < _retry_at:
		return
	if _asked.is_empty() or _cell(x) != _cell(_asked[0]) or _cell(z) != _cell(_asked[1]):
		_ask_window(x, z)


## Whether all is loaded for the latest window.
func is_settled() -> bool:
	return not _asked.is_empty() and not _asking and _flying.is_empty()


# With view, the window also depends on where in its chunk the player is.
func _cell(position: float) -> float:
	return floor(position / (_size / 4 if _values.has("view") else _size))


func _ask_window(x: float, z: float):
	_asking = true
	# Whole units, as the daemon would round -1e-9 into the next chunk.
	var values = SeedbedValues.merged(_values, {"x": int(floor(x)), "z": int(floor(z))})
	var reply = await _client.generate(_generator + "/window", values)
	_asking = false
	if reply.error != "":
		_fail(reply)
		return
	_asked = [x, z]
	_size = reply.data["parameters"]["size"]
	_want(reply.data)
	_launch()


func _want(window: Dictionary) -> void:
	var center = window["center"]
	_wanted = {}
	for link in window["chunks"]:
		_wish("chunk", link, link["url"])
		var ring = max(abs(link["cx"] - center["cx"]), abs(link["cz"] - center["cz"]))
		if not scatter.is_empty() and ring <= scatter_radius:
			_wish("props", link, "")
	for key in _held.keys():
		if not _wanted.has(key):
			var left = _held[key]
			_held.erase(key)
			unloaded.emit(left["kind"], left["cx"], left["cz"])


func _wish(kind: String, link: Dictionary, url: String) -> void:
	var wish = {"kind": kind, "cx": int(link["cx"]), "cz": int(link["cz"]), "url": url}
	_wanted["%s %d %d" % [kind, wish["cx"], wish["cz"]]] = wish


func _launch() -> void:
	for key in _wanted:
		if _asked.is_empty() or _flying.size() >= max_in_flight:
			return
		if not _flying.has(key) and not _is_current(_held, key, _wanted[key]):
			_fly(key, _wanted[key])


func _is_current(wishes: Dictionary, key: String, wish: Dictionary) -> bool:
	return wishes.has(key) and wishes[key]["url"] == wish["url"]


func _fly(key: String, wish: Dictionary):
	_flying[key] = true
	var reply
	if wish["kind"] == "chunk":
		reply = await _client.follow(wish["url"])
	else:
		reply = await _client.generate(_generator + "/scatter", _scatter_values(wish))
	_flying.erase(key)
	if _is_current(_wanted, key, wish) and reply.error != "":
		_fail(reply)
	elif _is_current(_wanted, key, wish):
		_held[key] = wish
		loaded.emit(wish["kind"], wish["cx"], wish["cz"], reply)
	_launch()


func _scatter_values(wish: Dictionary) -> Dictionary:
	var land = _values.duplicate()
	for key in WINDOW_ONLY:
		land.erase(key)
	var place = {"cx": wish["cx"], "cz": wish["cz"], "size": int(_size)}
	return SeedbedValues.merged(SeedbedValues.merged(land, scatter), place)


func _fail(reply: SeedbedReply) -> void:
	_asked = []
	_retry_at = Time.get_ticks_msec() + RETRY_MILLISECONDS
	failed.emit(reply)
