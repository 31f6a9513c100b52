// As much of Unity as the C# client uses. JsonUtility keeps to the real one's documented rules:
// public fields of [Serializable] types, matched by exact name; no null, map or array of arrays.
// Where the real one would silently lose a value, this throws.
using System;
using System.Collections.Generic;
using System.Globalization;
using System.Json;
using System.Linq;
using System.Reflection;

namespace UnityEngine
{
    public static class Debug
    {
        public static void Log(object message) => Console.WriteLine(message);
    }

    public static class JsonUtility
    {
        static readonly Type[] Scalars =
        {
            typeof(int), typeof(long), typeof(float), typeof(double), typeof(bool), typeof(string)
        };

        public static readonly HashSet<string> PassedOver = new HashSet<string>();

        public static T FromJson<T>(string json) => (T)Read(JsonValue.Parse(json), typeof(T));

        public static string ToJson(object value)
        {
            if (value == null) // An object that a reply left out, which the real one leaves empty.
                return "null";
            if (value is string)
                return "\"" + string.Concat(((string)value).Select(Escape)) + "\"";
            if (value is bool)
                return (bool)value ? "true" : "false";
            if (value is float || value is double) // Unity widens a float, and prints every digit.
                return Convert.ToDouble(value).ToString("R", CultureInfo.InvariantCulture);
            if (value is int || value is long)
                return Convert.ToString(value, CultureInfo.InvariantCulture);
            if (value is Array)
                return "[" + string.Join(",", ((Array)value).Cast<object>().Select(ToJson)) + "]";
            var members = FieldsOf(value.GetType()).Select(
                field => ToJson(field.Name) + ":" + ToJson(field.GetValue(value)));
            return "{" + string.Join(",", members) + "}";
        }

        public static FieldInfo[] FieldsOf(Type type)
        {
            if (!type.IsSerializable || type.Namespace != "Seedbed")
                throw new NotSupportedException($"JsonUtility cannot fill {type}");
            return type.GetFields(BindingFlags.Public | BindingFlags.Instance)
                .Where(field => !field.IsInitOnly).ToArray();
        }

        static string Escape(char unit) =>
            unit < ' ' || unit == '"' || unit == '\\' ? $"\\u{(int)unit:x4}" : unit.ToString();

        static object Read(JsonValue json, Type type)
        {
            if (Scalars.Contains(type))
                return ReadScalar(json, type);
            if (type.IsArray && !type.GetElementType().IsArray)
            {
                var items = Array.CreateInstance(type.GetElementType(), json.Count);
                for (int i = 0; i < json.Count; i++)
                    items.SetValue(Read(json[i], type.GetElementType()), i);
                return items;
            }
            object result = Activator.CreateInstance(type);
            foreach (var member in (JsonObject)json)
            {
                FieldInfo field = FieldsOf(type).FirstOrDefault(each => each.Name == member.Key);
                if (field == null)
                {
                    lock (PassedOver)
                        PassedOver.Add($"{type.Name}.{member.Key}");
                }
                field?.SetValue(result, Read(member.Value, field.FieldType));
            }
            return result;
        }

        static object ReadScalar(JsonValue json, Type type)
        {
            JsonType wanted = type == typeof(string) ? JsonType.String
                : type == typeof(bool) ? JsonType.Boolean : JsonType.Number;
            bool whole = type == typeof(int) || type == typeof(long);
            if (json.JsonType != wanted || (whole && (decimal)json % 1 != 0))
                throw new InvalidCastException($"{json} is not a {type.Name}");
            if (wanted == JsonType.Number)
                return Convert.ChangeType((decimal)json, type);
            return type == typeof(string) ? (object)(string)json : (bool)json;
        }
    }
}
