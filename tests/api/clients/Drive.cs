// A program written for release 1.0's C# client. test_csharp.py judges the lines that it prints.
// Usage: Drive.exe CULTURE ADDRESS COMMAND [ARGUMENT]...
using System;
using System.Globalization;
using System.Linq;
using System.Net.Http;
using System.Runtime.InteropServices;
using System.Text;
using System.Threading.Tasks;
using Seedbed;
using UnityEngine;

static class Drive
{
    static SeedbedClient client;

    static void Main(string[] words)
    {
        Console.OutputEncoding = new UTF8Encoding(false);
        CultureInfo.CurrentCulture = new CultureInfo(words[0]);
        CultureInfo.DefaultThreadCurrentCulture = CultureInfo.CurrentCulture;
        client = new SeedbedClient(words[1]);
        string[] arguments = words.Skip(3).ToArray();
        ((Task)typeof(Drive).GetMethod(words[2]).Invoke(null, new object[] { arguments })).Wait();
        // Mono's own shutdown aborts its socket thread, and crashes if that thread is still handing
        // over the last reply. So a command that succeeded leaves without it.
        Console.Out.Flush();
        ExitAtOnce(0);
    }

    [DllImport("libc", EntryPoint = "_exit")]
    static extern void ExitAtOnce(int status);

    static void Print(params object[] values) => Console.WriteLine(JsonUtility.ToJson(values));

    public static Task Manual(string[] unused) => Example.Run();

    // Reads each CLASS=URL, then tells which fields were passed over.
    public static async Task Fill(string[] requests)
    {
        foreach (string[] pair in requests.Select(request => request.Split(new[] { '=' }, 2)))
        {
            var follow = typeof(SeedbedClient).GetMethod("Follow")
                .MakeGenericMethod(Type.GetType("Seedbed." + pair[0], true));
            var task = (Task)follow.Invoke(client, new object[] { pair[1] });
            try
            {
                await task;
                object filled = task.GetType().GetProperty("Result").GetValue(task);
                Console.WriteLine(JsonUtility.ToJson(filled));
            }
            catch (SeedbedException refusal)
            {
                Console.WriteLine(JsonUtility.ToJson(refusal.Problem));
            }
        }
        Print(JsonUtility.PassedOver.ToArray<object>());
    }

    // Tells for each field of release 1.0's classes whether it is still there, with its type.
    public static Task Released(string[] unused)
    {
        foreach (Type old in typeof(Drive).Assembly.GetTypes().Where(type => type.Namespace == "Released"))
        {
            Type now = Type.GetType("Seedbed." + old.Name, true);
            foreach (var field in old.GetFields())
            {
                bool kept = now.GetField(field.Name)?.FieldType.Name == field.FieldType.Name;
                Print($"{old.Name}.{field.Name}", kept && now.BaseType.Name == old.BaseType.Name);
            }
        }
        return Task.CompletedTask;
    }

    public static async Task Escape(string[] seeds)
    {
        foreach (string seed in seeds)
        {
            // With a decimal comma, 1.125 would be refused as ambiguous.
            Chests reply = await client.Get<Chests>(
                $"/v1/chests?seed={seed}&min_x={-20.3f}&cell_z={1.125}&count={3}&ground={true}");
            Print(reply.seed, reply.chests.Select(chest => chest.position).ToArray());
        }
    }

    // Makes each move X,Z twice at once, as frames would. With a ! it fails at its third chunk.
    public static async Task Stream(string[] words)
    {
        var streamer = new ChunkStreamer(client, words[0], size: 4);
        int failIn = 0;
        streamer.Unloaded += place => Print("unload", place.cx, place.cz);
        streamer.Loaded += (place, chunk) =>
        {
            Print("load", place.cx, place.cz, chunk.heights, chunk.mesh.triangles.Length);
            if (--failIn == 0)
                throw new HttpRequestException();
        };
        foreach (string move in words.Skip(1))
        {
            double[] to = move.TrimEnd('!').Split(',')
                .Select(text => double.Parse(text, CultureInfo.InvariantCulture)).ToArray();
            failIn = move.Contains('!') ? 3 : 0;
            try
            {
                await Task.WhenAll(streamer.MoveTo(to[0], to[1]), streamer.MoveTo(to[0], to[1]));
                Print("settled");
            }
            catch (HttpRequestException)
            {
                Print("failed");
            }
        }
    }
}
