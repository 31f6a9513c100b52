using System;
using System.Net.Http;
using System.Threading;
using System.Threading.Tasks;
using UnityEngine;
using UnityEngine.Networking;

namespace Seedbed
{
    /// <summary>Asks a daemon through UnityWebRequest, from the main thread. It needs no other
    /// thread and no timer, so WebGL builds use it.</summary>
    public sealed class UnityWebTransport : ITransport
    {
        readonly string address;

        public UnityWebTransport(string address) { this.address = address.TrimEnd('/'); }

        public async Task<Response> Send(Message message, TimeSpan timeout, CancellationToken cancel)
        {
            using (var request = new UnityWebRequest(address + message.Url, message.Method))
            {
                request.downloadHandler = new DownloadHandlerBuffer();
                request.timeout = Math.Max((int)Math.Ceiling(timeout.TotalSeconds), 0);
                if (message.Body != null)
                    request.uploadHandler = new UploadHandlerRaw(message.Body);
                if (message.Token != null)
                    request.SetRequestHeader("Authorization", "Bearer " + message.Token);
                request.SendWebRequest();
                while (!request.isDone) // Disposing of the request aborts it.
                    await NextFrame(cancel);
                if (request.result != UnityWebRequest.Result.Success &&
                    request.result != UnityWebRequest.Result.ProtocolError)
                    throw new HttpRequestException($"{address} gave no answer: {request.error}");
                return ResponseOf(request);
            }
        }

        public async Task Wait(TimeSpan time, CancellationToken cancel)
        {
            double end = Time.realtimeSinceStartupAsDouble + time.TotalSeconds;
            while (Time.realtimeSinceStartupAsDouble < end)
                await NextFrame(cancel);
        }

        public void Dispose() { }

        static async Task NextFrame(CancellationToken cancel)
        {
            await Task.Yield();
            cancel.ThrowIfCancellationRequested();
        }

        static Response ResponseOf(UnityWebRequest request)
        {
            var response = new Response((int)request.responseCode, request.downloadHandler.data ?? new byte[0]);
            var headers = request.GetResponseHeaders();
            if (headers != null)
            {
                foreach (var header in headers)
                    response.Headers[header.Key] = header.Value;
            }
            return response;
        }
    }
}
