class_name SeedbedClient
extends Node
## A client of a Seedbed daemon. Add it to the scene tree, and await its methods.

const LONGEST_WAIT_SECONDS = 30.0

@export var address: String = "http://127.0.0.1:8080"
## How often a busy daemon is asked again.
@export var retries: int = 3
## For each try.
@export var timeout_seconds: float = 30.0


## Asks a generator, such as "dungeon" or "terrain/window", in any format.
func generate(generator: String, values: Dictionary) -> SeedbedReply:
	var checked = values.duplicate()
	if values.has("seed"):
		checked["seed"] = SeedbedValues.seed_text(values["seed"])
		if typeof(values["seed"]) == TYPE_FLOAT and checked["seed"] == "":
			await get_tree().process_frame
			return _failure("The seed may have been rounded. Pass a String or an int.")
	var path = "/v1/" + generator
	var url = SeedbedValues.url_of(path, checked)
	if url == "":
		return await _send(path, SeedbedValues.body_of(checked))
	return await _send(url, "")


## Fetches a url that a reply gave, or a picture such as "/v1/assets/tileset.png".
func follow(url: String) -> SeedbedReply:
	return await _send(url, "")


## Today's seed of a daily challenge is `data["seed"]`. A `date` is written YYYY-MM-DD.
func daily(challenge: String, date: String = "") -> SeedbedReply:
	var query = "" if date == "" else "?date=" + date.uri_encode()
	return await _send("/v1/daily/" + challenge.uri_encode() + query, "")


func _send(url: String, body: String) -> SeedbedReply:
	var reply = await _send_once(url, body)
	for tries in range(retries):
		if not reply.is_busy():
			break
		# Doubled at each try and spread out, so that players do not all come back together.
		var asked = float(reply.headers.get("retry-after", "1"))
		var seconds = min(asked * pow(2, tries) * (1 + randf() / 2), LONGEST_WAIT_SECONDS)
		await get_tree().create_timer(seconds).timeout
		reply = await _send_once(url, body)
	return reply


func _send_once(url: String, body: String) -> SeedbedReply:
	var http = HTTPRequest.new()
	http.timeout = timeout_seconds
	# A browser has unpacked the reply already.
	http.accept_gzip = not OS.has_feature("web")
	add_child(http)
	var method = HTTPClient.METHOD_GET if body == "" else HTTPClient.METHOD_POST
	var started = http.request(address.trim_suffix("/") + url, PackedStringArray(), method, body)
	var result = [HTTPRequest.RESULT_REQUEST_FAILED]
	if started == OK:
		result = await http.request_completed
	else:
		await get_tree().process_frame
	http.queue_free()
	if result[0] != HTTPRequest.RESULT_SUCCESS:
		return _failure("%s gave no answer (HTTPRequest result %d)." % [address, result[0]])
	var reply = SeedbedReply.new()
	reply.read(result[1], result[2], result[3])
	return reply


func _failure(message: String) -> SeedbedReply:
	var reply = SeedbedReply.new()
	reply.error = message
	return reply
