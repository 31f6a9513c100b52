using System;
using System.Globalization;
using System.Linq;
using System.Net.Http;
using System.Text;
using System.Text.RegularExpressions;
using System.Threading;
using System.Threading.Tasks;

namespace Seedbed
{
    /// <summary>Keep one for the whole game, as it keeps its connections or its engine.</summary>
    public partial class SeedbedClient : IDisposable
    {
        const double LongestWaitSeconds = 30;
        // How long a daemon that failed is left alone, so that not every request waits for it.
        static readonly TimeSpan Rest = TimeSpan.FromSeconds(10);

        /// <summary>Asked when this one cannot be reached, is busy or fails.</summary>
        public SeedbedClient Fallback;
        /// <summary>After a 503. By default 3, or 0 with a fallback or offline.</summary>
        public int? Retries;
        /// <summary>For each try. By default 100 s, or 10 s with a fallback.</summary>
        public TimeSpan? Timeout;

        readonly ITransport transport;
        readonly System.Diagnostics.Stopwatch sinceFailure = new System.Diagnostics.Stopwatch();

        /// <summary>A client of a daemon, such as "http://127.0.0.1:8080".</summary>
#if UNITY_WEBGL && !UNITY_EDITOR
        public SeedbedClient(string address) : this(new UnityWebTransport(address)) { }
#else
        public SeedbedClient(string address) : this(new HttpTransport(address)) { }
#endif

        /// <summary>A client of an Engine with limits of your own, or of any transport.</summary>
        public SeedbedClient(ITransport transport) { this.transport = transport; }

        /// <summary>A client with an engine of its own, which needs no daemon. Each of `packs` is
        /// the bytes of a built pack.</summary>
        public static SeedbedClient Offline(params byte[][] packs) => new SeedbedClient(new Engine(packs));

        /// <summary>A generator's JSON reply: Generate&lt;Dungeon&gt;("dungeon", values).</summary>
        public async Task<T> Generate<T>(
            string generator, Values values, CancellationToken cancel = default(CancellationToken)) =>
            (await Request(generator, values, cancel)).Read<T>();

        /// <summary>A generator's response, in any format.</summary>
        public Task<Response> Request(
            string generator, Values values, CancellationToken cancel = default(CancellationToken))
        {
            string path = "/v1/" + generator;
            string url = values.UrlFor(path);
            return Send(url != null ? new Message { Url = url } : PostOf(path, values.ToJson()), cancel);
        }

        /// <summary>The response for a url that a reply gave, or for a picture.</summary>
        public Task<Response> Fetch(string url, CancellationToken cancel = default(CancellationToken)) =>
            Send(new Message { Url = url }, cancel);

        /// <summary>Get&lt;Dungeon&gt;($"/v1/dungeon?seed={seed}"). Each {value} is escaped, and
        /// printed the same whatever the player's language.</summary>
        public Task<T> Get<T>(FormattableString path)
        {
            string seed = Regex.Match(path.Format, "[?&]seed=[^&]*").Value;
            var values = path.GetArguments()
                .Select((value, index) => Regex.IsMatch(seed, @"\{" + index + "[,:}]")
                    ? Seeds.TextOf(value)
                    : Convert.ToString(value, CultureInfo.InvariantCulture))
                .Select(Uri.EscapeDataString);
            return Follow<T>(string.Format(path.Format, values.ToArray<object>()));
        }

        /// <summary>Gets a url that a reply gave, which is escaped already.</summary>
        public async Task<T> Follow<T>(string url) => (await Fetch(url)).Read<T>();

        /// <summary>Sends Values, or all the fields of a [Serializable] object.</summary>
        public async Task<T> Post<T>(string path, object parameters)
        {
            string json = (parameters as Values)?.ToJson() ?? Json.Write(parameters);
            return (await Send(PostOf(path, json), CancellationToken.None)).Read<T>();
        }

        /// <summary>Starts a simulation: Simulate&lt;SnakesFrame&gt;("snakes", values). `tick` is 0
        /// unless it is given. Add what Save gave to go on from there.</summary>
        public Task<Simulation<TFrame>> Simulate<TFrame>(string generator, Values values)
        {
            var engine = transport as Engine;
            var run = engine != null ? (IRun<TFrame>)new HeldRun<TFrame>(engine) : new PolledRun<TFrame>(this);
            return Simulation<TFrame>.Start(run, generator, values);
        }

        /// <summary>The packs that a request may name, with their maps, presets and pictures.</summary>
        public async Task<Pack[]> Packs() => (await Follow<PackList>("/v1/packs")).packs;

        /// <summary>Gives a built pack to this client's daemon or engine, but not to its fallback. A
        /// daemon needs the pack's name, and its admin token.</summary>
        public async Task<Pack> AddPack(
            byte[] file, string name = null, string token = null, CancellationToken cancel = default(CancellationToken))
        {
            var engine = transport as Engine;
            if (engine != null)
                return (await engine.AddPack(file, cancel)).Accepted().Read<Pack>();
            if (string.IsNullOrEmpty(name) || string.IsNullOrEmpty(token))
                throw new ArgumentException("A daemon needs the pack's name and the admin token.");
            var put = new Message { Method = "PUT", Url = "/v1/packs/" + Uri.EscapeDataString(name), Body = file, Token = token };
            return (await SendWhileBusy(put, cancel)).Accepted().Read<Pack>();
        }

        /// <summary>The seed of a daily challenge, for today or for a `date` written YYYY-MM-DD, in
        /// UTC. Only a daemon knows it, so an offline client asks its fallback.</summary>
        public async Task<Daily> Daily(
            string name, string date = null, CancellationToken cancel = default(CancellationToken))
        {
            if (transport is Engine && Fallback == null)
                throw new InvalidOperationException("Only a daemon knows a daily seed.");
            if (transport is Engine)
                return await Fallback.Daily(name, date, cancel);
            string query = string.IsNullOrEmpty(date) ? "" : "?date=" + Uri.EscapeDataString(date);
            var get = new Message { Url = "/v1/daily/" + Uri.EscapeDataString(name) + query };
            return (await SendWhileBusy(get, cancel)).Accepted().Read<Daily>();
        }

        /// <summary>Closes the connections or the engine. The fallback stays open.</summary>
        public void Dispose() => transport.Dispose();

        static Message PostOf(string path, string json) =>
            new Message { Method = "POST", Url = path, Body = Encoding.UTF8.GetBytes(json) };

        async Task<Response> Send(Message message, CancellationToken cancel)
        {
            if (Fallback == null)
                return (await SendWhileBusy(message, cancel)).Accepted();
            bool resting = sinceFailure.IsRunning && sinceFailure.Elapsed < Rest;
            Response response = resting ? null : await TrySend(message, cancel);
            return response != null ? response.Accepted() : await Fallback.Send(message, cancel);
        }

        // Gives null where the fallback may do better. A refusal would be the same there.
        async Task<Response> TrySend(Message message, CancellationToken cancel)
        {
            try
            {
                Response response = await SendWhileBusy(message, cancel);
                if (response.Status < 500 && !response.IsBusy)
                    return response;
            }
            catch (HttpRequestException) { }
            if (!(transport is Engine))
                sinceFailure.Restart();
            return null;
        }

        async Task<Response> SendWhileBusy(Message message, CancellationToken cancel)
        {
            int retries = Retries ?? (Fallback != null || transport is Engine ? 0 : 3);
            TimeSpan timeout = Timeout ?? TimeSpan.FromSeconds(Fallback != null ? 10 : 100);
            for (int tries = 0; ; tries++)
            {
                Response response = await transport.Send(message, timeout, cancel);
                if (!response.IsBusy || tries >= retries)
                    return response;
                await transport.Wait(TimeToWait(response, tries), cancel);
            }
        }

        // What Retry-After asks for, doubled at each try and spread out, so that players who were
        // turned away together do not come back together.
        static TimeSpan TimeToWait(Response response, int tries)
        {
            uint asked;
            if (!uint.TryParse(response.Header("Retry-After"), out asked))
                asked = 1;
            double spread = 1 + new Random(Guid.NewGuid().GetHashCode()).NextDouble() / 2;
            return TimeSpan.FromSeconds(Math.Min(asked * Math.Pow(2, tries) * spread, LongestWaitSeconds));
        }
    }
}
