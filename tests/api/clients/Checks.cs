// The C# client under Mono and .NET.
//
//     Checks Render REQUESTS REPLIES [PACK]...    as tests/golden/render.c
//     Checks All DAEMON PROXY PACK TOKEN          throws at the first thing that is wrong
using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Runtime.InteropServices;
using System.Text;
using System.Threading;
using System.Threading.Tasks;
using Seedbed;

static class Checks
{
    static readonly Values SeedA = new Values { ["seed"] = "a" };
    static SeedbedClient online, offline;
    static string dungeon;

    static void Main(string[] words)
    {
        CultureInfo.CurrentCulture = CultureInfo.DefaultThreadCurrentCulture = new CultureInfo("de-DE");
        (words[0] == "Render" ? Render(words) : All(words[1], words[2], File.ReadAllBytes(words[3]), words[4])).Wait();
        ExitAtOnce(0); // See Drive.cs.
    }

    [DllImport("libc", EntryPoint = "_exit")]
    static extern void ExitAtOnce(int status);

    static async Task Render(string[] words)
    {
        using (var engine = new Engine(words.Skip(3).Select(File.ReadAllBytes).ToArray()))
        using (var replies = File.Create(words[2]))
        {
            foreach (string[] parts in File.ReadLines(words[1]).Select(line => line.Split('\t')))
            {
                var message = new Message { Url = parts[0], Body = Encoding.UTF8.GetBytes(parts.ElementAtOrDefault(1) ?? "") };
                Response reply = await engine.Send(message, TimeSpan.Zero, CancellationToken.None);
                string headers = string.Concat(reply.Headers.Select(header => $"{header.Key}: {header.Value}\n"));
                byte[] head = Encoding.UTF8.GetBytes($"{reply.Status} {headers.Length} {reply.Body.Length}\n{headers}");
                replies.Write(head, 0, head.Length);
                replies.Write(reply.Body, 0, reply.Body.Length);
            }
        }
    }

    static void Equal<T>(T got, T wanted)
    {
        if (!Equals(got, wanted))
            throw new Exception($"Got {got}, and not {wanted}.");
    }

    static async Task<T> Throws<T>(Func<Task> work) where T : Exception
    {
        try { await work(); }
        catch (T error) { return error; }
        throw new Exception($"No {typeof(T).Name} was thrown.");
    }

    static async Task Refused(int status, Func<Task> work) =>
        Equal((await Throws<SeedbedException>(work)).Problem.status, status);

    static async Task GivesTheDungeon(SeedbedClient client) => Equal((await client.Request("dungeon", SeedA)).Text, dungeon);

    static async Task All(string daemon, string proxy, byte[] pack, string token)
    {
        online = new SeedbedClient(daemon);
        offline = SeedbedClient.Offline();
        dungeon = (await online.Request("dungeon", SeedA)).Text;
        foreach (SeedbedClient client in new[] { online, offline })
        {
            await SeedsAndNumbers(client);
            await Simulations(client);
            await Packs(client, pack, token);
            Streaming<Chunk>(client, "terrain", chunk => chunk.samples);
            Streaming<WorldReply>(client, "world", chunk => chunk.samples);
        }
        await Moods(address => new HttpTransport(address), proxy + "/{0}-http");
#if !NET5_0_OR_GREATER
        await Moods(address => new UnityWebTransport(address), proxy + "/{0}-unity");
        await Simulations(new SeedbedClient(new UnityWebTransport(daemon)));
#endif
        BoundedStreaming(new SeedbedClient(proxy + "/slow-1"));
        await Engines();
        await DailySeeds();
        await Refused(401, () => online.AddPack(pack, "crypt", "wrong"));
        await Refused(400, () => Task.Run(() => SeedbedClient.Offline(pack, new byte[9])));
    }

    static async Task SeedsAndNumbers(SeedbedClient client)
    {
        foreach (object seed in new object[] { 1e15, 1000000000000000.0m, 1000000000000000L })
        {
            Equal((await client.Get<Dungeon>($"/v1/dungeon?rooms={8}&seed={seed}")).seed, "1000000000000000");
            Equal((await client.Post<Dungeon>("/v1/dungeon", new Values { ["seed"] = seed })).seed, "1000000000000000");
        }
        await Throws<ArgumentException>(() => client.Get<Dungeon>($"/v1/dungeon?seed={16777217f}"));
        await Throws<ArgumentException>(() => client.Request("dungeon", new Values { ["seed"] = 1e18 }));

        const string odd = "Zoë \"&\\\t種";
        var loot = new[] { new Values { ["name"] = "é\"", ["weight"] = 2.125 } };
        var values = new Values { ["seed"] = odd, ["min_x"] = -20.3f, ["ground"] = true, ["loot"] = loot, ["count"] = null };
        foreach (Chests chests in new[] { await client.Generate<Chests>("chests", values), await client.Post<Chests>("/v1/chests", values) })
            Equal($"{chests.seed} {chests.parameters.min_x} {chests.parameters.loot[0].weight} {chests.chests[0].loot}", $"{odd} {-20.3} {2.125} é\"");
        var heights = new Values { ["seed"] = "a", ["size"] = 4, ["format"] = "f32" };
        Equal((await client.Request("terrain", heights)).Floats().Length, 25);
        Equal((await client.Follow<Catalogue>("/v1/generators")).limits.work_seconds, 10);
    }

    static Values Steering(params Values[] inputs) => new Values { ["inputs"] = inputs };

    static async Task Simulations(SeedbedClient client)
    {
        var values = new Values { ["seed"] = "a", ["players"] = 1, ["snakes"] = 4 };
        Values all = Steering(new Values { ["tick"] = 10, ["heading"] = 90.5 }, new Values { ["tick"] = 45, ["heading"] = -30 });
        Snakes whole = await online.Generate<Snakes>("snakes", values.With(all).With(new Values { ["tick"] = 100 }));
        Values saved;
        using (var game = await client.Simulate<SnakesFrame>("snakes", values))
        {
            await Task.WhenAll(game.Step(10), game.Step(35, Steering(new Values { ["heading"] = 90.5 })));
            await Refused(422, () => game.Step(1, Steering(new Values { ["heading"] = 1, ["snake"] = 3 })));
            saved = await game.Save();
        }
        foreach (SeedbedClient other in new[] { online, offline })
        {
            using (var game = await other.Simulate<SnakesFrame>("snakes", values.With(saved)))
                Equal((await game.Step(55, Steering(new Values { ["heading"] = -30 }))).hash, whole.frames[0].hash);
        }
        await Refused(400, () => client.Simulate<SnakesFrame>("snakes", new Values()));
    }

    static async Task Packs(SeedbedClient client, byte[] file, string token)
    {
        var values = new Values { ["seed"] = "a", ["pack"] = "crypt", ["preset"] = "easy" };
        await Refused(400, () => client.AddPack(file.Take(100).ToArray(), "crypt", token));
        Equal((await client.Packs()).Length, 0);
        Pack added = await client.AddPack(file, "crypt", token);
        Equal((await client.Packs()).Single().id, added.id);
        Equal((await client.Generate<Dungeon>("dungeon", values)).parameters.pack, "crypt@" + added.id);
        Equal((await client.Fetch(added.pictures[0].url)).Header("Content-Type"), "image/png");

        var whole = await online.Generate<DungeonCrowdReply>("dungeon/crowd", values.With(new Values { ["tick"] = 90 }));
        using (var crowd = await client.Simulate<WalkingFrame>("dungeon/crowd", values))
            Equal((await crowd.Step(90)).hash, whole.frames[0].hash);
    }

    static async Task DailySeeds()
    {
        var connected = SeedbedClient.Offline();
        await Throws<InvalidOperationException>(() => connected.Daily("run"));
        connected.Fallback = online;
        Daily today = await connected.Daily("run");
        Equal(today.seed.Length, 32);
        Equal((await online.Daily("run", today.date)).seed, today.seed);
        Equal((await online.Daily("run", "2020-02-29")).ends_at, "2020-03-01T00:00:00Z");
        await Refused(404, () => online.Daily("run", "9000-01-01"));
    }

    static Values Rings => new Values
    {
        ["seed"] = "a",
        ["size"] = 16,
        ["lods"] = new[] { new Values { ["radius"] = 0, ["step"] = 1 }, new Values { ["radius"] = 2, ["step"] = 4 } }
    };

    static void Settle<T>(GroundStreamer<T> ground, double x, double z)
    {
        for (ground.Update(x, z); !ground.IsSettled; ground.Update(x, z))
            Thread.Sleep(1);
    }

    static void Streaming<T>(SeedbedClient client, string generator, Func<T, int> samplesOf)
    {
        var chunks = new Dictionary<ChunkLink, T>();
        var props = new HashSet<ChunkPlace>();
        var layers = new[] { new Values { ["name"] = "tree", ["spacing"] = 3 } };
        using (var ground = new GroundStreamer<T>(client, generator, Rings) { Scatter = new Values { ["layers"] = layers } })
        {
            ground.Loaded += chunks.Add;
            ground.Unloaded += (link, chunk) => Equal(chunks.Remove(link), true);
            ground.PropsLoaded += (place, list) => Equal(props.Add(place), true);
            ground.PropsUnloaded += (place, list) => Equal(props.Remove(place), true);
            foreach (double x in new[] { 1.3, -1e-9, 500.75 })
            {
                ground.Update(9000, 9000); // Left again before anything has come.
                Settle(ground, x, 3);
                Equal($"{chunks.Count} {props.Count}", "25 9");
                foreach (var chunk in chunks)
                    Equal(samplesOf(chunk.Value), chunk.Key.cx == Math.Floor(x / 16) && chunk.Key.cz == 0 ? 17 : 5);
            }
        }
        Equal(chunks.Count + props.Count, 0);
    }

    static void BoundedStreaming(SeedbedClient client)
    {
        var ground = new GroundStreamer<Response>(client, "terrain", Rings) { MaxInFlight = 3 };
        foreach (double x in new[] { 0, 1, 15.9 })
            Settle(ground, x, 0);
    }

    static async Task Moods(Func<string, ITransport> transportTo, string pattern)
    {
        Func<string, SeedbedClient> clientOf = mood => new SeedbedClient(transportTo(string.Format(pattern, mood)));
        await GivesTheDungeon(clientOf("busy-1"));
        SeedbedClient impatient = clientOf("busy-2");
        impatient.Retries = 1;
        await Refused(503, () => GivesTheDungeon(impatient));
        foreach (SeedbedClient client in new[] { "busy-3", "down-1", "stalled-1" }.Select(clientOf))
        {
            client.Fallback = offline;
            client.Timeout = TimeSpan.FromSeconds(1);
            await GivesTheDungeon(client);
            Equal((await (await client.Simulate<CrowdFrame>("crowd", SeedA)).Step(5)).tick, 5);
        }
    }

    static async Task Engines()
    {
        var clients = Enumerable.Range(0, 3).Select(unused => SeedbedClient.Offline()).ToArray();
        await Task.WhenAll(Enumerable.Range(0, 300).Select(turn => GivesTheDungeon(clients[turn % 3])));

        var engine = new Engine { MaxWorkSeconds = 86400, MaxReplyMb = 100 };
        var client = new SeedbedClient(engine);
        var hours = new Values { ["seed"] = "a", ["snakes"] = 100, ["tick"] = 100000000 };
        await Throws<OperationCanceledException>(() => client.Request("snakes", hours, new CancellationTokenSource(100).Token));
        await GivesTheDungeon(client);
        await Throws<ArgumentOutOfRangeException>(() => Task.Run(() => { engine.MemoMb = -1; }));

        var game = await client.Simulate<CrowdFrame>("crowd", SeedA);
        client.Dispose();
        await Throws<ObjectDisposedException>(() => game.Step());
        game.Dispose();
    }
}
