using System;
using System.Runtime.InteropServices;

namespace Seedbed
{
    /// <summary>The functions of &lt;seedbed/engine.h&gt;.</summary>
    static class Native
    {
        const string Library = "seedbed_engine";

        [DllImport(Library)] public static extern IntPtr sb_engine_create();
        [DllImport(Library)] public static extern void sb_engine_destroy(IntPtr engine);
        [DllImport(Library)] public static extern int sb_engine_set_limit(IntPtr engine, int limit, double value);
        [DllImport(Library)] public static extern void sb_engine_set_cancelled(IntPtr engine, int cancelled);
        [DllImport(Library)]
        public static extern IntPtr sb_engine_request(
            IntPtr engine, byte[] url, UIntPtr urlSize, byte[] body, UIntPtr bodySize);
        [DllImport(Library)] public static extern IntPtr sb_engine_add_pack(IntPtr engine, byte[] file, UIntPtr size);

        [DllImport(Library)] public static extern IntPtr sb_live_create(IntPtr engine);
        [DllImport(Library)] public static extern void sb_live_destroy(IntPtr live);
        [DllImport(Library)]
        public static extern IntPtr sb_live_start(
            IntPtr live, byte[] url, UIntPtr urlSize, byte[] body, UIntPtr bodySize);
        [DllImport(Library)] public static extern IntPtr sb_live_steer(IntPtr live, byte[] body, UIntPtr size);
        [DllImport(Library)] public static extern IntPtr sb_live_step(IntPtr live, int ticks);
        [DllImport(Library)] public static extern IntPtr sb_live_read(IntPtr live);
        [DllImport(Library)] public static extern IntPtr sb_live_save(IntPtr live);

        [DllImport(Library)] static extern int sb_reply_status(IntPtr reply);
        [DllImport(Library)] static extern IntPtr sb_reply_headers(IntPtr reply);
        [DllImport(Library)] static extern IntPtr sb_reply_body(IntPtr reply);
        [DllImport(Library)] static extern UIntPtr sb_reply_size(IntPtr reply);
        [DllImport(Library)] static extern void sb_reply_free(IntPtr reply);

        public static UIntPtr SizeOf(byte[] bytes) => (UIntPtr)(bytes == null ? 0 : bytes.Length);

        /// <summary>Copies a reply, and frees it.</summary>
        public static Response Take(IntPtr reply)
        {
            try
            {
                var response = new Response(sb_reply_status(reply), new byte[(long)sb_reply_size(reply)]);
                Marshal.Copy(sb_reply_body(reply), response.Body, 0, response.Body.Length);
                foreach (string line in Marshal.PtrToStringAnsi(sb_reply_headers(reply)).Split('\n'))
                {
                    int colon = line.IndexOf(':');
                    if (colon > 0)
                        response.Headers[line.Substring(0, colon)] = line.Substring(colon + 2);
                }
                return response;
            }
            finally
            {
                sb_reply_free(reply);
            }
        }
    }
}
