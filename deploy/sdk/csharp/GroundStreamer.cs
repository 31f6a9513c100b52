using System;
using System.Diagnostics;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;

namespace Seedbed
{
    /// <summary>Keeps the ground round a player loaded, nearest first, in rings of detail and with
    /// props. TChunk is Chunk for terrain and WorldReply for world, or Response for a chunk_format
    /// other than json. Its events come from inside Update, on that thread.</summary>
    public sealed class GroundStreamer<TChunk> : IDisposable
    {
        static readonly string[] WindowOnly = { "radius", "lods", "view", "chunk_format" };
        static readonly TimeSpan RetryAfter = TimeSpan.FromSeconds(1);

        /// <summary>When a finer or coarser chunk comes, the old one is unloaded just after.</summary>
        public event Action<ChunkLink, TChunk> Loaded, Unloaded;
        public event Action<ChunkPlace, GroundProp[]> PropsLoaded, PropsUnloaded;

        /// <summary>The parameters of /scatter, such as layers, or null for no props.</summary>
        public Values Scatter;
        /// <summary>How far props reach, in chunks.</summary>
        public int ScatterRadius = 1;
        /// <summary>For chunks and props together.</summary>
        public int MaxInFlight = 4;

        readonly SeedbedClient client;
        readonly string generator;
        readonly Values values;
        readonly Loader loader = new Loader();
        readonly CancellationTokenSource closed = new CancellationTokenSource();
        readonly Stopwatch sinceFailure = new Stopwatch();
        Task<Window> asking;
        double askedX, askedZ;
        int size; // Of a chunk. It is 0 while no window holds.

        /// <summary>`generator` is "terrain" or "world". `values` has the seed, and any other
        /// parameters of its /window, such as lods.</summary>
        public GroundStreamer(SeedbedClient client, string generator, Values values)
        {
            this.client = client;
            this.generator = generator;
            this.values = new Values(values);
        }

        /// <summary>Whether all is loaded for the latest position.</summary>
        public bool IsSettled => size > 0 && asking == null && loader.IsIdle;

        /// <summary>Call it every frame. It returns at once, and asks nothing while the player stays
        /// in a chunk. It throws what a request threw, and tries again a second later.</summary>
        public void Update(double x, double z)
        {
            if (closed.IsCancellationRequested)
                throw new ObjectDisposedException("GroundStreamer");
            if (sinceFailure.IsRunning && sinceFailure.Elapsed < RetryAfter)
                return;
            try
            {
                if (asking != null && asking.IsCompleted)
                    TakeWindow();
                if (asking == null && (size == 0 || Cell(x) != Cell(askedX) || Cell(z) != Cell(askedZ)))
                    AskWindow(x, z);
                loader.Update(Math.Max(MaxInFlight, 1));
            }
            catch
            {
                size = 0;
                sinceFailure.Restart();
                throw;
            }
        }

        /// <summary>Unloads everything, and drops what is on its way.</summary>
        public void Dispose()
        {
            closed.Cancel();
            loader.Want(new Wish[0]);
        }

        // With view, the window also depends on where in its chunk the player is.
        double Cell(double position) => Math.Floor(position / (values.ContainsKey("view") ? size / 4.0 : size));

        void AskWindow(double x, double z)
        {
            askedX = x;
            askedZ = z;
            // Whole units, as the daemon would round -1e-9 into the next chunk.
            var place = new Values { ["x"] = (long)Math.Floor(x), ["z"] = (long)Math.Floor(z) };
            asking = client.Generate<Window>(generator + "/window", values.With(place), closed.Token);
        }

        void TakeWindow()
        {
            Task<Window> done = asking;
            asking = null;
            Window window = done.GetAwaiter().GetResult();
            size = window.parameters.size;
            loader.Want(window.chunks.SelectMany(link =>
            {
                int ring = Math.Max(Math.Abs(link.cx - window.center.cx), Math.Abs(link.cz - window.center.cz));
                link.step = link.step > 0 ? link.step : window.parameters.step;
                return Scatter != null && ring <= ScatterRadius
                    ? new[] { ChunkWish(link), PropsWish(new ChunkPlace { cx = link.cx, cz = link.cz }) }
                    : new[] { ChunkWish(link) };
            }).ToArray());
        }

        Wish ChunkWish(ChunkLink link) => new Wish
        {
            Key = $"chunk {link.cx} {link.cz}",
            Version = link.url,
            Fetch = async cancel =>
            {
                Response response = await client.Fetch(link.url, cancel);
                return typeof(TChunk) == typeof(Response) ? response : (object)response.Read<TChunk>();
            },
            Loaded = chunk => Loaded?.Invoke(link, (TChunk)chunk),
            Unloaded = chunk => Unloaded?.Invoke(link, (TChunk)chunk)
        };

        Wish PropsWish(ChunkPlace place)
        {
            var land = new Values(values);
            foreach (string name in WindowOnly)
                land.Remove(name);
            Values request = land.With(Scatter).With(new Values { ["cx"] = place.cx, ["cz"] = place.cz, ["size"] = size });
            return new Wish
            {
                Key = $"props {place.cx} {place.cz}",
                Fetch = async cancel =>
                    (await client.Generate<TerrainScatterReply>(generator + "/scatter", request, cancel)).props,
                Loaded = props => PropsLoaded?.Invoke(place, (GroundProp[])props),
                Unloaded = props => PropsUnloaded?.Invoke(place, (GroundProp[])props)
            };
        }
    }
}
