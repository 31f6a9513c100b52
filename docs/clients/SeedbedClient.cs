using System;
using System.Globalization;
using System.Linq;
using System.Net;
using System.Net.Http;
using System.Text;
using System.Threading.Tasks;
using UnityEngine;

namespace Seedbed
{
    /// <summary>The daemon refused a request. The message says how to mend it.</summary>
    public class SeedbedException : HttpRequestException
    {
        public readonly Problem Problem;

        public SeedbedException(Problem problem) : base(problem.detail) { Problem = problem; }
    }

    /// <summary>Keep one for the whole game, as it keeps its connections open.</summary>
    public class SeedbedClient
    {
        readonly HttpClient http;
        readonly string address;

        public SeedbedClient(string address)
        {
            this.address = address.TrimEnd('/');
            http = new HttpClient(
                new HttpClientHandler { AutomaticDecompression = DecompressionMethods.GZip });
        }

        /// <summary>Get&lt;Dungeon&gt;($"/v1/dungeon?seed={seed}"). Each {value} is escaped, and
        /// printed the same whatever the player's language.</summary>
        public Task<T> Get<T>(FormattableString path)
        {
            var values = path.GetArguments()
                .Select(value => Convert.ToString(value, CultureInfo.InvariantCulture))
                .Select(Uri.EscapeDataString);
            return Follow<T>(string.Format(path.Format, values.ToArray<object>()));
        }

        /// <summary>Gets a url that a reply gave, which is escaped already.</summary>
        public Task<T> Follow<T>(string url) => Read<T>(http.GetAsync(address + url));

        /// <summary>Sends the fields of a [Serializable] object, which may hold lists.</summary>
        public Task<T> Post<T>(string path, object parameters)
        {
            string json = JsonUtility.ToJson(parameters);
            var body = new StringContent(json, Encoding.UTF8, "application/json");
            return Read<T>(http.PostAsync(address + path, body));
        }

        static async Task<T> Read<T>(Task<HttpResponseMessage> request)
        {
            using (var response = await request)
            {
                string text = await response.Content.ReadAsStringAsync();
                if (response.Content.Headers.ContentType?.MediaType == "application/problem+json")
                    throw new SeedbedException(JsonUtility.FromJson<Problem>(text));
                response.EnsureSuccessStatusCode(); // A proxy's error is not a problem document.
                return JsonUtility.FromJson<T>(text);
            }
        }
    }
}
