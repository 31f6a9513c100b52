#if NET5_0_OR_GREATER
using System.Text.Json;
using System.Text.Json.Serialization;
#else
using UnityEngine;
#endif

namespace Seedbed
{
    /// <summary>Public fields to and from JSON, by whichever library the platform has.</summary>
    static class Json
    {
#if NET5_0_OR_GREATER
        static readonly JsonSerializerOptions Options = new JsonSerializerOptions
        {
            IncludeFields = true,
            DefaultIgnoreCondition = JsonIgnoreCondition.WhenWritingNull
        };

        public static T Read<T>(string json) => JsonSerializer.Deserialize<T>(json, Options);

        public static string Write(object value) => JsonSerializer.Serialize(value, Options);
#else
        public static T Read<T>(string json) => JsonUtility.FromJson<T>(json);

        public static string Write(object value) => JsonUtility.ToJson(value);
#endif
    }
}
