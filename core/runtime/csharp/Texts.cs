using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Tiltyard
{
    /// <summary>
    /// One lasting copy of each name that a struct has held, as UTF-8 and as a string. So a struct stays good after its
    /// world has moved on, and reading a name makes garbage only the first time.
    /// </summary>
    internal static class Texts
    {
        static readonly Dictionary<long, IntPtr> byHash = new Dictionary<long, IntPtr>();
        static readonly Dictionary<string, IntPtr> byString = new Dictionary<string, IntPtr>();
        static readonly Dictionary<long, string> byAddress = new Dictionary<long, string>();

        /// <summary>Null for a pointer that <c>Keep</c> did not give.</summary>
        internal static string At(IntPtr kept)
        {
            string text;
            lock (byHash) return byAddress.TryGetValue((long)kept, out text) ? text : null;
        }

        internal static IntPtr Keep(string text)
        {
            if (text == null) return IntPtr.Zero;
            lock (byHash)
            {
                IntPtr kept;
                if (!byString.TryGetValue(text, out kept))
                {
                    byte[] bytes = Native.ToUtf8(text);
                    kept = Marshal.AllocHGlobal(bytes.Length);
                    Marshal.Copy(bytes, 0, kept, bytes.Length);
                    byString.Add(text, kept);
                    byAddress.Add((long)kept, text);
                }
                return kept;
            }
        }

        internal static IntPtr Keep(IntPtr text)
        {
            if (text == IntPtr.Zero) return IntPtr.Zero;
            long hash = 0;
            for (int i = 0, next; (next = Marshal.ReadByte(text, i)) != 0; ++i) hash = unchecked(hash * 131 + next);
            lock (byHash)
            {
                IntPtr kept;
                for (; byHash.TryGetValue(hash, out kept); hash = unchecked(hash + 1))
                {
                    if (AreEqual(kept, text)) return kept;
                }
                return byHash[hash] = Keep(Native.FromUtf8(text));
            }
        }

        static bool AreEqual(IntPtr a, IntPtr b)
        {
            for (int i = 0; Marshal.ReadByte(a, i) == Marshal.ReadByte(b, i); ++i)
            {
                if (Marshal.ReadByte(a, i) == 0) return true;
            }
            return false;
        }
    }
}
