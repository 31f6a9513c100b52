using System;
using System.Collections.Generic;
using System.Net.Http;
using System.Text;

namespace Seedbed
{
    /// <summary>A request was refused. The message says how to mend it.</summary>
    public class SeedbedException : HttpRequestException
    {
        public readonly Problem Problem;

        public SeedbedException(Problem problem) : base(problem.detail) { Problem = problem; }
    }

    /// <summary>A reply in any format, from a daemon or from the offline engine.</summary>
    public class Response
    {
        public readonly int Status;
        public readonly byte[] Body;
        public readonly Dictionary<string, string> Headers =
            new Dictionary<string, string>(StringComparer.OrdinalIgnoreCase);

        public Response(int status, byte[] body)
        {
            Status = status;
            Body = body;
        }

        public string Text => Encoding.UTF8.GetString(Body);

        /// <summary>The header's value, or "" if there is none.</summary>
        public string Header(string name) => Headers.ContainsKey(name) ? Headers[name] : "";

        public T Read<T>() => Json.Read<T>(Text);

        /// <summary>The heights of format=f32.</summary>
        public float[] Floats()
        {
            var floats = new float[Body.Length / sizeof(float)];
            Buffer.BlockCopy(Body, 0, floats, 0, floats.Length * sizeof(float));
            return floats;
        }

        // 429 is a proxy's rate limit.
        internal bool IsBusy => Status == 503 || Status == 429;

        internal Response Accepted()
        {
            if (Header("Content-Type").StartsWith("application/problem+json", StringComparison.Ordinal))
                throw new SeedbedException(Read<Problem>());
            if (Status < 200 || Status > 299) // A proxy's error is not a problem document.
                throw new HttpRequestException($"The server answered with status {Status}.");
            return this;
        }
    }
}
