using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Tiltyard
{
    /// <summary>A call that the runtime refused. The message says why.</summary>
    public sealed class TiltyardException : Exception
    {
        internal TiltyardException(TiltyardStatus status, string message) : base(message) { Status = status; }

        public TiltyardStatus Status { get; }
    }

    internal interface INativeStruct
    {
        void SetSize();

        /// <summary>Replaces pointers into the runtime, which do not last, with those of <see cref="Texts"/>.</summary>
        void KeepTexts();
    }

    internal static class SizeOf<T> where T : struct
    {
        internal static readonly uint Value = (uint)Marshal.SizeOf<T>();
    }

    internal static partial class Native
    {
        const string Library = "tiltyard";

        // The calls that take NULL in place of a struct.
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern TiltyardStatus tiltyard_actor_place(TiltyardWorld world, TiltyardActorId actor,
            IntPtr placement, out TiltyardError error);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern TiltyardStatus tiltyard_world_set_level(TiltyardWorld world, IntPtr level,
            out TiltyardError error);

        internal static void Check(TiltyardStatus status, ref TiltyardError error)
        {
            LevelCallbacks.RethrowFailure();
            if (status != TiltyardStatus.Ok)
            {
                using (var message = new Pinned(new[] { error.message }))
                {
                    throw new TiltyardException(status, FromUtf8(message.Address));
                }
            }
        }

        internal static byte[] ToUtf8(string text) => text == null ? null : Encoding.UTF8.GetBytes(text + "\0");

        internal static string FromUtf8(IntPtr text)
        {
            if (text == IntPtr.Zero) return null;
            int length = 0;
            while (Marshal.ReadByte(text, length) != 0) ++length;
            var bytes = new byte[length];
            Marshal.Copy(text, bytes, 0, length);
            return Encoding.UTF8.GetString(bytes);
        }

        internal static UIntPtr CheckedLength(Array array, int length)
        {
            if (length < 0 || length > array.Length) throw new ArgumentOutOfRangeException(nameof(length));
            return (UIntPtr)length;
        }

        internal static T Sized<T>(T value) where T : struct, INativeStruct
        {
            value.SetSize();
            return value;
        }

        /// <summary>The text is the owner's, which must not be finalised while it is being copied.</summary>
        internal static T Kept<T>(SafeHandle owner, T value) where T : struct, INativeStruct
        {
            value.KeepTexts();
            GC.KeepAlive(owner);
            return value;
        }

        internal static string Copied(SafeHandle owner, IntPtr text)
        {
            string copy = FromUtf8(text);
            GC.KeepAlive(owner);
            return copy;
        }

        /// <summary>Readies an array for the runtime to fill in, and returns its capacity.</summary>
        internal static UIntPtr Prepare<T>(ref T[] items) where T : struct, INativeStruct
        {
            if (items == null || items.Length == 0) items = new T[8];
            items[0].SetSize();
            return (UIntPtr)items.Length;
        }

        /// <summary>Whether the array held the whole list. If not, it is replaced by one that will.</summary>
        internal static bool Fitted<T>(SafeHandle owner, ref T[] items, UIntPtr count) where T : struct, INativeStruct
        {
            if ((int)count > items.Length)
            {
                items = new T[2 * (int)count];
                return false;
            }
            for (int i = 0; i < (int)count; ++i) items[i].KeepTexts();
            GC.KeepAlive(owner);
            return true;
        }
    }

    /// <summary>Keeps an array in place while a struct points at it.</summary>
    internal struct Pinned : IDisposable
    {
        GCHandle handle;

        internal Pinned(Array array) { handle = GCHandle.Alloc(array, GCHandleType.Pinned); }

        internal IntPtr Address => handle.AddrOfPinnedObject();

        public void Dispose() => handle.Free();
    }
}
