// The two ways to run a simulation.
using System;
using System.Linq;
using System.Text;
using System.Threading;
using System.Threading.Tasks;

namespace Seedbed
{
    interface IRun<TFrame> : IDisposable
    {
        Task<TFrame> Start(string generator, Values values);
        /// <summary>`inputs` may be empty.</summary>
        Task<TFrame> Step(int ticks, Values inputs);
        Task<string> State();
    }

    [Serializable] class Poll<TFrame>
    {
        public TFrame[] frames = null;
        public string state = null;
    }

    /// <summary>Asks a daemon for each step. It keeps nothing there, so any replica or a fallback
    /// can answer.</summary>
    sealed class PolledRun<TFrame> : IRun<TFrame>
    {
        readonly SeedbedClient client;
        string generator;
        Values values;

        public PolledRun(SeedbedClient client) { this.client = client; }

        public async Task<TFrame> Start(string generator, Values values)
        {
            var poll = await client.Generate<Poll<TFrame>>(generator, values.With(new Values { ["save"] = true }));
            this.generator = generator;
            this.values = values.With(new Values { ["state"] = poll.state });
            return poll.frames.Single();
        }

        public Task<TFrame> Step(int ticks, Values inputs)
        {
            Values next = values.With(inputs);
            next["tick"] = Convert.ToInt64(values["tick"]) + ticks;
            return Start(generator, next);
        }

        public Task<string> State() => Task.FromResult((string)values["state"]);

        public void Dispose() { }
    }

    /// <summary>An sb_live in an offline engine.</summary>
    sealed class HeldRun<TFrame> : IRun<TFrame>
    {
        readonly Engine engine;
        IntPtr live;
        volatile bool ended;

        public HeldRun(Engine engine) { this.engine = engine; }

        public async Task<TFrame> Start(string generator, Values values)
        {
            byte[] url = Encoding.UTF8.GetBytes("/v1/" + generator);
            byte[] body = Encoding.UTF8.GetBytes(values.ToJson());
            await Ask(() => Native.sb_live_start(
                live = engine.CreateLive(), url, Native.SizeOf(url), body, Native.SizeOf(body)));
            return await Read();
        }

        public async Task<TFrame> Step(int ticks, Values inputs)
        {
            byte[] body = Encoding.UTF8.GetBytes(inputs.ToJson());
            if (inputs.Count > 0)
                await Ask(() => Native.sb_live_steer(live, body, Native.SizeOf(body))).ConfigureAwait(false);
            await Ask(() => Native.sb_live_step(live, ticks)).ConfigureAwait(false);
            return await Read().ConfigureAwait(false);
        }

        public async Task<string> State() => (await Ask(() => Native.sb_live_save(live))).Read<Poll<TFrame>>().state;

        public void Dispose()
        {
            if (!ended)
            {
                ended = true;
                engine.DestroyLive(live);
            }
        }

        async Task<TFrame> Read() => (await Ask(() => Native.sb_live_read(live)).ConfigureAwait(false)).Read<TFrame>();

        async Task<Response> Ask(Func<IntPtr> call)
        {
            Response response = await engine.Ask(() =>
            {
                if (ended)
                    throw new ObjectDisposedException("Simulation");
                return call();
            }, CancellationToken.None).ConfigureAwait(false);
            return response.Accepted();
        }
    }
}
