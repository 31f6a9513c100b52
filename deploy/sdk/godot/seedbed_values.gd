class_name SeedbedValues
extends RefCounted
## Turns a request's parameters into a URL or a body.

## Caches keep only what is fetched by GET, but the daemon takes no longer URL.
const LONGEST_URL = 8000
## From here up, a float cannot hold every whole number.
const INEXACT_FROM = 9007199254740992.0


## A seed is text. Godot's JSON reads every number as a float, and prints that as 12345.0, which
## would silently name other content. Gives "" for a float that may have been rounded.
static func seed_text(given) -> String:
	if typeof(given) != TYPE_FLOAT:
		return str(given)
	if given != floor(given) or abs(given) >= INEXACT_FROM:
		return ""
	return str(int(given))


static func merged(values: Dictionary, changes: Dictionary) -> Dictionary:
	var result = values.duplicate()
	for key in changes:
		result[key] = changes[key]
	return result


## The URL of a GET, or "" if the values need a POST.
static func url_of(path: String, values: Dictionary) -> String:
	# A saved state is never asked for twice, so it would only fill caches and logs.
	if values.has("state"):
		return ""
	var url = path
	for key in values:
		var value = values[key]
		var text = value if typeof(value) == TYPE_STRING else body_of(value)
		url += ("?" if url == path else "&") + str(key).uri_encode() + "=" + text.uri_encode()
	return url if url.length() <= LONGEST_URL else ""


static func body_of(value) -> String:
	return JSON.stringify(value, "", false, true)
