class_name SeedbedReply
extends RefCounted
## What a request gave. GDScript has no exceptions, so look at `error` first.

## Empty if all went well. Otherwise it says what is wrong, and how to mend it.
var error: String = ""
## The HTTP status, or 0 if no answer came.
var status: int = 0
## By their names in lower case.
var headers: Dictionary = {}
## The bytes, in any format.
var body: PackedByteArray = PackedByteArray()
## The parsed JSON of a reply or of a problem. Every number in it is a float.
var data: Dictionary = {}


func read(new_status: int, header_lines: PackedStringArray, new_body: PackedByteArray) -> void:
	status = new_status
	body = new_body
	for line in header_lines:
		var colon = line.find(":")
		headers[line.left(colon).to_lower()] = line.substr(colon + 1).strip_edges()
	if "json" in headers.get("content-type", ""):
		var parsed = JSON.parse_string(body.get_string_from_utf8())
		data = parsed if typeof(parsed) == TYPE_DICTIONARY else {}
	if status != 200:
		error = data.get("detail", "The server answered with status %d." % status)


## 429 is a proxy's rate limit.
func is_busy() -> bool:
	return status == 503 or status == 429
