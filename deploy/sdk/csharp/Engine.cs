using System;
using System.Collections.Generic;
using System.Text;
using System.Threading;
using System.Threading.Tasks;

namespace Seedbed
{
    /// <summary>Seedbed without a daemon, in the library seedbed_engine. Any thread may use it, and
    /// it does one request at a time. Make several for work in parallel.</summary>
    public sealed class Engine : ITransport
    {
        readonly SemaphoreSlim turn = new SemaphoreSlim(1);
        readonly HashSet<IntPtr> lives = new HashSet<IntPtr>();
        IntPtr handle = Native.sb_engine_create();

        /// <summary>Each of `packs` is the bytes of a file that `seedbed pack build` wrote.</summary>
        public Engine(params byte[][] packs)
        {
            if (handle == IntPtr.Zero)
                throw new OutOfMemoryException();
            foreach (byte[] file in packs)
                Native.Take(Native.sb_engine_add_pack(handle, file, Native.SizeOf(file))).Accepted();
        }

        ~Engine() { Free(); }

        /// <summary>A request that may take longer is refused. It starts at 10.</summary>
        public double MaxWorkSeconds { set { SetLimit(0, value); } }

        /// <summary>A request whose reply may be larger is refused. It starts at 128.</summary>
        public int MaxReplyMb { set { SetLimit(1, value); } }

        /// <summary>For intermediate results that are kept. It starts at 128.</summary>
        public int MemoMb { set { SetLimit(2, value); } }

        /// <summary>Works on a thread of the pool. Its limit is MaxWorkSeconds, not `timeout`.</summary>
        public Task<Response> Send(Message message, TimeSpan timeout, CancellationToken cancel)
        {
            byte[] url = Encoding.UTF8.GetBytes(message.Url);
            return Ask(() => Native.sb_engine_request(
                handle, url, Native.SizeOf(url), message.Body, Native.SizeOf(message.Body)), cancel);
        }

        public Task Wait(TimeSpan time, CancellationToken cancel) => Task.Delay(time, cancel);

        /// <summary>Waits for the request in hand. Its simulations end too.</summary>
        public void Dispose()
        {
            turn.Wait();
            Free();
            turn.Release();
            GC.SuppressFinalize(this);
        }

        internal Task<Response> AddPack(byte[] file, CancellationToken cancel) =>
            Ask(() => Native.sb_engine_add_pack(handle, file, Native.SizeOf(file)), cancel);

        internal async Task<Response> Ask(Func<IntPtr> call, CancellationToken cancel)
        {
            await turn.WaitAsync(cancel).ConfigureAwait(false);
            Response response = await Task.Run(() => FinishTurn(() =>
            {
                try
                {
                    using (cancel.Register(() => Native.sb_engine_set_cancelled(handle, 1)))
                        return Native.Take(call());
                }
                finally
                {
                    Native.sb_engine_set_cancelled(handle, 0);
                }
            })).ConfigureAwait(false);
            cancel.ThrowIfCancellationRequested();
            return response;
        }

        /// <summary>Only inside a call of Ask.</summary>
        internal IntPtr CreateLive()
        {
            IntPtr live = Native.sb_live_create(handle);
            if (live == IntPtr.Zero)
                throw new OutOfMemoryException();
            lives.Add(live);
            return live;
        }

        /// <summary>It takes its turn like a request, but nobody waits for it.</summary>
        internal void DestroyLive(IntPtr live) => turn.WaitAsync().ContinueWith(unused =>
        {
            if (lives.Remove(live))
                Native.sb_live_destroy(live);
            turn.Release();
        }, TaskScheduler.Default);

        T FinishTurn<T>(Func<T> work)
        {
            try
            {
                if (handle == IntPtr.Zero)
                    throw new ObjectDisposedException(nameof(Engine));
                return work();
            }
            finally
            {
                turn.Release();
            }
        }

        void SetLimit(int limit, double value)
        {
            turn.Wait();
            if (FinishTurn(() => Native.sb_engine_set_limit(handle, limit, value)) == 0)
                throw new ArgumentOutOfRangeException(nameof(value));
        }

        void Free()
        {
            if (handle == IntPtr.Zero)
                return;
            foreach (IntPtr live in lives)
                Native.sb_live_destroy(live);
            lives.Clear();
            Native.sb_engine_destroy(handle);
            handle = IntPtr.Zero;
        }
    }
}
