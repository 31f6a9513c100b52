using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading.Tasks;

namespace Seedbed
{
    /// <summary>Keeps the terrain round a player loaded. Call it from one thread.</summary>
    public class ChunkStreamer
    {
        // Add the terrain parameters of your world here.
        [Serializable] class Request
        {
            public string seed;
            public int size, radius;
            public double x, z;
            public ChunkPlace[] have;
            public bool mesh = true, normals = true;
        }

        public event Action<ChunkPlace, Chunk> Loaded;
        public event Action<ChunkPlace> Unloaded;

        readonly SeedbedClient client;
        readonly Request request;
        readonly HashSet<ChunkPlace> have = new HashSet<ChunkPlace>();
        ChunkPlace? settled; // The chunk whose whole window is loaded.
        bool busy;

        public ChunkStreamer(SeedbedClient client, string seed, int size = 100, int radius = 1)
        {
            this.client = client;
            request = new Request { seed = seed, size = size, radius = radius };
        }

        /// <summary>Call it every frame. It sends nothing while an earlier call is at work, or
        /// until the player enters another chunk. After an exception, the next call loads what is
        /// missing.</summary>
        public async Task MoveTo(double x, double z)
        {
            var place = new ChunkPlace { cx = ChunkOf(x), cz = ChunkOf(z) };
            if (busy || place.Equals(settled))
                return;
            busy = true;
            settled = null;
            try
            {
                // The chunk's middle, as the daemon would round -1e-9 into the next chunk.
                request.x = (place.cx + 0.5) * request.size;
                request.z = (place.cz + 0.5) * request.size;
                request.have = have.ToArray();
                await Apply(await client.Post<Window>("/v1/terrain/window", request));
                settled = place;
            }
            finally
            {
                busy = false;
            }
        }

        int ChunkOf(double position) => (int)Math.Floor(position / request.size);

        // Unloading comes first, so that a pool never needs more objects than one window.
        async Task Apply(Window window)
        {
            foreach (ChunkPlace place in window.unload)
            {
                have.Remove(place);
                Unloaded?.Invoke(place);
            }
            foreach (ChunkLink link in window.load)
            {
                var place = new ChunkPlace { cx = link.cx, cz = link.cz };
                Chunk chunk = await client.Follow<Chunk>(link.url);
                have.Add(place);
                Loaded?.Invoke(place, chunk);
            }
        }
    }
}
