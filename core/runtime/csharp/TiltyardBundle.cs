using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using static Tiltyard.Native;

namespace Tiltyard
{
    /// <summary>An exported project. It never changes, so threads may share it. Its worlds may outlive it.</summary>
    public sealed class TiltyardBundle : SafeHandle
    {
        /// <summary>For the marshaller. Use <see cref="Open"/> or <see cref="Load"/>.</summary>
        public TiltyardBundle() : base(IntPtr.Zero, true) { }

        public override bool IsInvalid => handle == IntPtr.Zero;

        protected override bool ReleaseHandle()
        {
            tiltyard_bundle_free(handle);
            return true;
        }

        public static TiltyardBundle Open(string path)
        {
            Check(tiltyard_bundle_open(ToUtf8(path), out var bundle, out var error), ref error);
            return bundle;
        }

        public static TiltyardBundle Load(byte[] bytes)
        {
            Check(tiltyard_bundle_load(bytes, (UIntPtr)bytes.Length, out var bundle, out var error), ref error);
            return bundle;
        }

        /// <summary>Whether the file now holds another bundle than this one. It reads only a few bytes.</summary>
        public bool HasChanged(string path) => tiltyard_bundle_changed(Valid, ToUtf8(path));

        public List<string> GetScenarios() => Names(index => tiltyard_scenario_name(Valid, index));

        public List<string> GetNames(TiltyardItemKind kind) => Names(index => tiltyard_item_name(Valid, kind, index));

        /// <summary>Null is the first scenario.</summary>
        public TiltyardWorld CreateWorld(string scenario = null)
        {
            Check(tiltyard_world_create(Valid, ToUtf8(scenario), out var world, out var error), ref error);
            return world;
        }

        /// <summary>The level with no actors and no end.</summary>
        public TiltyardWorld CreateEmptyWorld(int seed = 1)
        {
            Check(tiltyard_world_create_empty(Valid, seed, out var world, out var error), ref error);
            return world;
        }

        public TiltyardWorld LoadWorld(byte[] snapshot, int length)
        {
            Check(tiltyard_world_load(Valid, snapshot, CheckedLength(snapshot, length), out var world, out var error),
                ref error);
            return world;
        }

        // Single questions.

        public TiltyardVolume WinnerAt(TiltyardVec3 point, double time = 0)
        {
            var winner = new TiltyardVolume();
            Check(tiltyard_winner_at(Valid, point, time, ref winner, out var error), ref error);
            return Kept(this, winner);
        }

        public TiltyardMove ChooseAttack(TiltyardCell cell)
        {
            var move = new TiltyardMove();
            Check(tiltyard_choose_attack(Valid, ref cell, ref move, out var error), ref error);
            return Kept(this, move);
        }

        public TiltyardMove ChooseMove(TiltyardCell cell, string button)
        {
            var move = new TiltyardMove();
            Check(tiltyard_choose_move(Valid, ref cell, ToUtf8(button), ref move, out var error), ref error);
            return Kept(this, move);
        }

        public TiltyardMove ChooseGuard(TiltyardCell cell)
        {
            var move = new TiltyardMove();
            Check(tiltyard_choose_guard(Valid, ref cell, ref move, out var error), ref error);
            return Kept(this, move);
        }

        public TiltyardContact SweepBlade(TiltyardSweep sweep)
        {
            var contact = new TiltyardContact();
            Check(tiltyard_sweep_blade(Valid, ref sweep, ref contact, out var error), ref error);
            return contact;
        }

        /// <summary>Whether a flyer of this size does not fit there, among the solids and <c>bodies</c>.</summary>
        public bool MoveBlocked(double radius, double height, TiltyardVec3 where, bool ignoreCeiling = false,
            double time = 0, TiltyardCapsule[] bodies = null)
        {
            using (var pinned = new Pinned(bodies))
            {
                TiltyardAirspace air = Airspace(radius, height, time, pinned, bodies);
                Check(tiltyard_move_blocked(Valid, ref air, where, ignoreCeiling, out bool blocked, out var error),
                    ref error);
                return blocked;
            }
        }

        /// <summary>The height at which a flyer at <c>from</c> can pass what blocks it at <c>where</c>.</summary>
        public TiltyardPass ScaleObstacle(double radius, double height, TiltyardVec3 from, TiltyardVec3 where,
            double time = 0, TiltyardCapsule[] bodies = null)
        {
            using (var pinned = new Pinned(bodies))
            {
                TiltyardAirspace air = Airspace(radius, height, time, pinned, bodies);
                var pass = new TiltyardPass();
                Check(tiltyard_scale_obstacle(Valid, ref air, from, where, ref pass, out var error), ref error);
                return pass;
            }
        }

        /// <summary>The marshaller refuses a disposed handle, but would pass an empty one.</summary>
        internal TiltyardBundle Valid =>
            IsInvalid ? throw new InvalidOperationException("This bundle was never loaded.") : this;

        static TiltyardAirspace Airspace(double radius, double height, double time, Pinned pinned, Array bodies) =>
            new TiltyardAirspace
            {
                Radius = radius,
                Height = height,
                Time = time,
                bodies = bodies == null ? IntPtr.Zero : pinned.Address,
                BodyCount = (UIntPtr)(bodies?.Length ?? 0),
            };

        List<string> Names(Func<UIntPtr, IntPtr> nameAt)
        {
            var names = new List<string>();
            for (string name; (name = Copied(this, nameAt((UIntPtr)names.Count))) != null;) names.Add(name);
            return names;
        }
    }
}
