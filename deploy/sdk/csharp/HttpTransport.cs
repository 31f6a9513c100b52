using System;
using System.IO;
using System.Linq;
using System.Net;
using System.Net.Http;
using System.Net.Http.Headers;
using System.Threading;
using System.Threading.Tasks;

namespace Seedbed
{
    /// <summary>Asks a daemon through HttpClient.</summary>
    public sealed class HttpTransport : ITransport
    {
        readonly string address;
        readonly HttpClient http =
            new HttpClient(new HttpClientHandler { AutomaticDecompression = DecompressionMethods.GZip })
            {
                Timeout = Timeout.InfiniteTimeSpan
            };

        public HttpTransport(string address) { this.address = address.TrimEnd('/'); }

        public async Task<Response> Send(Message message, TimeSpan timeout, CancellationToken cancel)
        {
            using (var limit = CancellationTokenSource.CreateLinkedTokenSource(cancel))
            using (var request = RequestOf(message))
            {
                limit.CancelAfter(timeout);
                try
                {
                    return await Exchange(request, limit.Token).ConfigureAwait(false);
                }
                // Which of these a broken connection gives depends on the runtime.
                catch (Exception error) when (
                    error is OperationCanceledException || error is WebException || error is IOException)
                {
                    cancel.ThrowIfCancellationRequested();
                    throw new HttpRequestException($"{address} gave no whole answer in time.", error);
                }
            }
        }

        public Task Wait(TimeSpan time, CancellationToken cancel) => Task.Delay(time, cancel);

        public void Dispose() => http.Dispose();

        HttpRequestMessage RequestOf(Message message)
        {
            var request = new HttpRequestMessage(new HttpMethod(message.Method), address + message.Url);
            if (message.Body != null)
                request.Content = new ByteArrayContent(message.Body);
            if (message.Method == "POST")
                request.Content.Headers.ContentType = new MediaTypeHeaderValue("application/json");
            if (message.Token != null)
                request.Headers.Authorization = new AuthenticationHeaderValue("Bearer", message.Token);
            return request;
        }

        async Task<Response> Exchange(HttpRequestMessage request, CancellationToken cancel)
        {
            using (var answer = await http.SendAsync(request, cancel).ConfigureAwait(false))
            {
                byte[] body = await answer.Content.ReadAsByteArrayAsync().ConfigureAwait(false);
                var response = new Response((int)answer.StatusCode, body);
                foreach (var header in answer.Headers.Concat(answer.Content.Headers))
                    response.Headers[header.Key] = string.Join(", ", header.Value);
                return response;
            }
        }
    }
}
