// As much of UnityWebRequest as UnityWebTransport uses, by its documented rules.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Net.Http;
using System.Threading.Tasks;

namespace UnityEngine
{
    public static class Time
    {
        static readonly System.Diagnostics.Stopwatch Clock = System.Diagnostics.Stopwatch.StartNew();

        public static double realtimeSinceStartupAsDouble => Clock.Elapsed.TotalSeconds;
    }
}

namespace UnityEngine.Networking
{
    public class DownloadHandlerBuffer { public byte[] data; }

    public class UploadHandlerRaw
    {
        public readonly byte[] data;

        public UploadHandlerRaw(byte[] data) { this.data = data; }
    }

    public sealed class UnityWebRequest : IDisposable
    {
        public enum Result { InProgress, Success, ConnectionError, ProtocolError }

        public DownloadHandlerBuffer downloadHandler;
        public UploadHandlerRaw uploadHandler;
        public int timeout;
        public long responseCode;
        public string error;
        public volatile Result result;

        readonly HttpClient http = new HttpClient();
        readonly HttpRequestMessage request;
        Dictionary<string, string> headers;

        public UnityWebRequest(string url, string method) { request = new HttpRequestMessage(new HttpMethod(method), url); }

        public bool isDone => result != Result.InProgress;

        public void SetRequestHeader(string name, string value) => request.Headers.Add(name, value);

        public Dictionary<string, string> GetResponseHeaders() => headers;

        public void SendWebRequest() => Task.Run(async () =>
        {
            http.Timeout = TimeSpan.FromSeconds(timeout);
            request.Content = uploadHandler == null ? null : new ByteArrayContent(uploadHandler.data);
            try
            {
                var response = await http.SendAsync(request);
                downloadHandler.data = await response.Content.ReadAsByteArrayAsync();
                responseCode = (long)response.StatusCode;
                headers = response.Headers.Concat(response.Content.Headers)
                    .ToDictionary(header => header.Key, header => string.Join(", ", header.Value));
                result = responseCode < 400 ? Result.Success : Result.ProtocolError;
            }
            catch (Exception failure)
            {
                error = failure.Message;
                result = Result.ConnectionError;
            }
        });

        public void Dispose() => http.Dispose();
    }
}
