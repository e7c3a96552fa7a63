using System;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;

namespace Tiltyard
{
    /// <summary>
    /// A game's own geometry. Each method fills in the hit and returns true, or returns false for a miss, and must leave
    /// the world alone. An exception counts as a miss, and is thrown again when the step has ended.
    /// </summary>
    public interface ITiltyardLevel
    {
        /// <summary>The first hit of a ray: for sight, blasts, and hits through walls.</summary>
        bool Raycast(ref TiltyardLevelQuery query, ref TiltyardLevelHit hit);

        /// <summary>The first hit of a moving capsule: for bodies, and the ground under them.</summary>
        bool Sweep(ref TiltyardLevelQuery query, ref TiltyardLevelHit hit);

        /// <summary>The deepest contact of a capsule: for blades against walls, and bodies inside them.</summary>
        bool Overlap(ref TiltyardLevelQuery query, ref TiltyardLevelHit hit);
    }

    /// <summary>Unity's IL2CPP knows a callback by an attribute of this name.</summary>
    [AttributeUsage(AttributeTargets.Method)]
    internal sealed class MonoPInvokeCallbackAttribute : Attribute
    {
        public MonoPInvokeCallbackAttribute(Type type) { }
    }

    /// <summary>Leads the runtime's callbacks to a level. Each world that may call them keeps it alive.</summary>
    internal sealed class LevelCallbacks
    {
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        delegate int Callback(IntPtr context, ref TiltyardLevelQuery query, ref TiltyardLevelHit hit);

        enum Kind { Raycast, Sweep, Overlap }

        static readonly Callback raycast = Raycast, sweep = Sweep, overlap = Overlap;

        [ThreadStatic] static ExceptionDispatchInfo failure;

        readonly ITiltyardLevel level;

        // Weak, or a level that refers to its world would keep both for ever.
        GCHandle self;

        internal LevelCallbacks(ITiltyardLevel level)
        {
            this.level = level;
            self = GCHandle.Alloc(this, GCHandleType.Weak);
        }

        ~LevelCallbacks() { self.Free(); }

        internal TiltyardLevel ToNative(bool replacesSolids) => Native.Sized(new TiltyardLevel
        {
            ReplacesSolids = replacesSolids,
            context = GCHandle.ToIntPtr(self),
            raycast = Marshal.GetFunctionPointerForDelegate(raycast),
            sweep = Marshal.GetFunctionPointerForDelegate(sweep),
            overlap = Marshal.GetFunctionPointerForDelegate(overlap),
        });

        internal static void RethrowFailure()
        {
            ExceptionDispatchInfo caught = failure;
            failure = null;
            caught?.Throw();
        }

        [MonoPInvokeCallback(typeof(Callback))]
        static int Raycast(IntPtr context, ref TiltyardLevelQuery query, ref TiltyardLevelHit hit) =>
            Ask(Kind.Raycast, context, ref query, ref hit);

        [MonoPInvokeCallback(typeof(Callback))]
        static int Sweep(IntPtr context, ref TiltyardLevelQuery query, ref TiltyardLevelHit hit) =>
            Ask(Kind.Sweep, context, ref query, ref hit);

        [MonoPInvokeCallback(typeof(Callback))]
        static int Overlap(IntPtr context, ref TiltyardLevelQuery query, ref TiltyardLevelHit hit) =>
            Ask(Kind.Overlap, context, ref query, ref hit);

        // No exception may unwind through the runtime.
        static int Ask(Kind kind, IntPtr context, ref TiltyardLevelQuery query, ref TiltyardLevelHit hit)
        {
            if (failure != null) return 0;
            try
            {
                ITiltyardLevel asked = ((LevelCallbacks)GCHandle.FromIntPtr(context).Target).level;
                bool found = kind == Kind.Raycast ? asked.Raycast(ref query, ref hit)
                    : kind == Kind.Sweep ? asked.Sweep(ref query, ref hit)
                    : asked.Overlap(ref query, ref hit);
                return found ? 1 : 0;
            }
            catch (Exception exception)
            {
                failure = ExceptionDispatchInfo.Capture(exception);
                return 0;
            }
        }
    }
}
