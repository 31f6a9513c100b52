using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;

namespace Seedbed
{
    /// <summary>A request's parameters: new Values { ["seed"] = "a", ["rooms"] = 20 }. Only those
    /// that are set are sent. A list holds more Values, or [Serializable] objects.</summary>
    public class Values : Dictionary<string, object>
    {
        // Caches keep only what is fetched by GET, but the daemon takes no longer URL.
        const int LongestUrl = 8000;

        public Values() { }

        public Values(IDictionary<string, object> others) : base(others) { }

        /// <summary>A copy, in which `changes` replace or join these.</summary>
        public Values With(Values changes)
        {
            var joined = new Values(this);
            foreach (var change in changes)
                joined[change.Key] = change.Value;
            return joined;
        }

        public string ToJson() =>
            "{" + string.Join(",", Given().Select(pair => $"{Quote(pair.Key)}:{JsonOf(pair.Value)}")) + "}";

        /// <summary>The URL of a GET, or null if the values need a POST.</summary>
        internal string UrlFor(string path)
        {
            var texts = Given().ToDictionary(pair => pair.Key, pair => TextOf(pair.Value));
            // A saved state is never asked for twice, so it would only fill caches and logs.
            if (texts.ContainsKey("state") || texts.Values.Any(text => text.Length > LongestUrl))
                return null;
            string url = path + "?" + string.Join("&", texts.Select(
                pair => Uri.EscapeDataString(pair.Key) + "=" + Uri.EscapeDataString(pair.Value)));
            return url.Length <= LongestUrl ? url : null;
        }

        IEnumerable<KeyValuePair<string, object>> Given() =>
            this.Where(pair => pair.Value != null).Select(pair => pair.Key == "seed"
                ? new KeyValuePair<string, object>(pair.Key, Seeds.TextOf(pair.Value))
                : pair);

        static string TextOf(object value) =>
            value is string ? (string)value
            : value is Enum ? value.ToString().ToLowerInvariant()
            : JsonOf(value);

        static string JsonOf(object value)
        {
            if (value is string || value is Enum)
                return Quote(TextOf(value));
            if (value is bool)
                return (bool)value ? "true" : "false";
            if (value is float || value is double)
                return ((IFormattable)value).ToString("R", CultureInfo.InvariantCulture);
            if (value is IConvertible)
                return Convert.ToString(value, CultureInfo.InvariantCulture);
            if (value is IDictionary<string, object>)
                return new Values((IDictionary<string, object>)value).ToJson();
            if (value is IEnumerable)
                return "[" + string.Join(",", ((IEnumerable)value).Cast<object>().Select(JsonOf)) + "]";
            return Json.Write(value);
        }

        static bool NeedsEscape(char unit) => unit < ' ' || unit == '"' || unit == '\\';

        static string Quote(string text) => "\"" + (text.Any(NeedsEscape)
            ? string.Concat(text.Select(unit => NeedsEscape(unit) ? $"\\u{(int)unit:x4}" : unit.ToString()))
            : text) + "\"";
    }
}
