using System;
using System.Collections;
using System.Linq;
using System.Threading.Tasks;

namespace Seedbed
{
    /// <summary>A simulation that a game steps as it plays. Offline it is held open. Online, each
    /// step is a request with the last step's state. Call it from one thread: calls are carried
    /// out in the order in which they were made.</summary>
    public sealed class Simulation<TFrame> : IDisposable
    {
        readonly IRun<TFrame> run;
        Task last = Task.CompletedTask;

        Simulation(IRun<TFrame> run) { this.run = run; }

        /// <summary>The latest frame.</summary>
        public TFrame Frame { get; private set; }

        public int Tick { get; private set; }

        /// <summary>Goes on by `ticks`, at 60 a second. A list in `inputs` replaces the last such
        /// list, and Values in it that name no tick are for the present one.</summary>
        public Task<TFrame> Step(int ticks = 1, Values inputs = null) => InTurn(async () =>
        {
            if (ticks < 0)
                throw new ArgumentOutOfRangeException(nameof(ticks));
            var stamped = new Values();
            foreach (var list in inputs ?? new Values())
                stamped[list.Key] = ((IEnumerable)list.Value).Cast<object>().Select(Stamped).ToArray();
            Frame = await run.Step(ticks, stamped);
            Tick += ticks;
            return Frame;
        });

        /// <summary>`tick` and `state`. Add them to the values of Simulate to go on from here.</summary>
        public Task<Values> Save() =>
            InTurn(async () => new Values { ["tick"] = Tick, ["state"] = await run.State() });

        public void Dispose() => run.Dispose();

        internal static async Task<Simulation<TFrame>> Start(IRun<TFrame> run, string generator, Values values)
        {
            values = new Values { ["tick"] = 0 }.With(values);
            try
            {
                TFrame frame = await run.Start(generator, values);
                return new Simulation<TFrame>(run) { Frame = frame, Tick = Convert.ToInt32(values["tick"]) };
            }
            catch
            {
                run.Dispose();
                throw;
            }
        }

        object Stamped(object input)
        {
            var values = input as Values;
            return values == null || values.ContainsKey("from") ? input : new Values { ["tick"] = Tick }.With(values);
        }

        Task<T> InTurn<T>(Func<Task<T>> work)
        {
            Task<T> result = After(last, work);
            last = result;
            return result;
        }

        static async Task<T> After<T>(Task earlier, Func<Task<T>> work)
        {
            await Task.WhenAny(earlier); // Its failure is its own caller's.
            return await work();
        }
    }
}
