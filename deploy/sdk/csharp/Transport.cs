using System;
using System.Threading;
using System.Threading.Tasks;

namespace Seedbed
{
    /// <summary>What a transport is asked to send.</summary>
    public class Message
    {
        public string Method = "GET";
        /// <summary>A path with its query.</summary>
        public string Url;
        /// <summary>Null for none.</summary>
        public byte[] Body;
        /// <summary>Null but for an admin's request.</summary>
        public string Token;
    }

    /// <summary>A way to a daemon or to an engine.</summary>
    public interface ITransport : IDisposable
    {
        /// <summary>Gives the response, whatever its status. Throws HttpRequestException if none
        /// comes within `timeout`.</summary>
        Task<Response> Send(Message message, TimeSpan timeout, CancellationToken cancel);

        /// <summary>Waits between tries. Task.Delay never ends in Unity's WebGL builds.</summary>
        Task Wait(TimeSpan time, CancellationToken cancel);
    }
}
