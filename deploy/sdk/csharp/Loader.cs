using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;

namespace Seedbed
{
    /// <summary>Something to keep loaded. One thing is held for each key, and a thing of another
    /// version is replaced.</summary>
    sealed class Wish
    {
        public string Key, Version;
        public Func<CancellationToken, Task<object>> Fetch;
        public Action<object> Loaded, Unloaded;
    }

    /// <summary>Keeps a changing set of things loaded, with a bound on the requests in flight. It
    /// does its work, and calls back, only inside its methods.</summary>
    sealed class Loader
    {
        sealed class Flight
        {
            public Wish Wish;
            public CancellationTokenSource Control;
            public Task<object> Task;
        }

        readonly Dictionary<string, Flight> held = new Dictionary<string, Flight>();
        readonly List<Flight> flights = new List<Flight>();
        Queue<Wish> waiting = new Queue<Wish>();

        public bool IsIdle => flights.Count == 0 && waiting.Count == 0;

        /// <summary>Drops all that is not among `wishes`, of which the most urgent is first.</summary>
        public void Want(Wish[] wishes)
        {
            var wanted = wishes.ToDictionary(wish => wish.Key, wish => wish.Version);
            Func<Flight, bool> isWanted = flight =>
                wanted.ContainsKey(flight.Wish.Key) && wanted[flight.Wish.Key] == flight.Wish.Version;
            foreach (Flight flight in flights.Where(flight => !isWanted(flight)))
                flight.Control.Cancel();
            var had = new HashSet<string>(held.Values.Where(isWanted)
                .Concat(flights.Where(flight => !flight.Control.IsCancellationRequested))
                .Select(flight => flight.Wish.Key));
            waiting = new Queue<Wish>(wishes.Where(wish => !had.Contains(wish.Key)));
            foreach (Flight left in held.Values.Where(flight => !wanted.ContainsKey(flight.Wish.Key)).ToArray())
            {
                held.Remove(left.Wish.Key);
                left.Wish.Unloaded(left.Task.Result);
            }
        }

        /// <summary>Hands over what has come, and asks for more. It throws what a request threw.</summary>
        public void Update(int limit)
        {
            foreach (Flight flight in flights.Where(flight => flight.Task.IsCompleted).ToArray())
            {
                flights.Remove(flight);
                if (!flight.Control.IsCancellationRequested)
                    Hold(flight, flight.Task.GetAwaiter().GetResult());
            }
            while (flights.Count < limit && waiting.Count > 0)
            {
                var flight = new Flight { Wish = waiting.Dequeue(), Control = new CancellationTokenSource() };
                flight.Task = flight.Wish.Fetch(flight.Control.Token);
                flights.Add(flight);
            }
        }

        // The new thing comes before the old one goes, so that no hole shows.
        void Hold(Flight flight, object thing)
        {
            Flight old;
            held.TryGetValue(flight.Wish.Key, out old);
            held[flight.Wish.Key] = flight;
            try
            {
                flight.Wish.Loaded(thing);
            }
            finally
            {
                old?.Wish.Unloaded(old.Task.Result);
            }
        }
    }
}
