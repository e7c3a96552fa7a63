using System;
using System.Runtime.InteropServices;
using static Tiltyard.Native;

namespace Tiltyard
{
    /// <summary>
    /// A running fight, for one thread at a time. What a call changes takes effect at the start of the next step.
    /// Only the calls that take or return a string, or make a world, make garbage.
    /// </summary>
    public sealed partial class TiltyardWorld : SafeHandle
    {
        LevelCallbacks callbacks;

        /// <summary>For the marshaller. A <see cref="TiltyardBundle"/> makes worlds.</summary>
        public TiltyardWorld() : base(IntPtr.Zero, true) { }

        public override bool IsInvalid => handle == IntPtr.Zero;

        protected override bool ReleaseHandle()
        {
            tiltyard_world_free(handle);
            return true;
        }

        /// <summary>The marshaller refuses a disposed handle, but would pass an empty one.</summary>
        TiltyardWorld Valid => IsInvalid ? throw new InvalidOperationException("No bundle made this world.") : this;

        public double Time => tiltyard_world_time(Valid);
        public long Tick => tiltyard_world_tick(Valid);
        public double TickRate => tiltyard_world_tick_rate(Valid);
        public bool Finished => tiltyard_world_finished(Valid);

        public void Step()
        {
            Check(tiltyard_world_step(Valid, out var error), ref error);
        }

        /// <summary>Carries on with a newer bundle, which is not needed afterwards.</summary>
        public void Reload(TiltyardBundle bundle)
        {
            Check(tiltyard_world_reload(Valid, bundle.Valid, out var error), ref error);
        }

        /// <summary>Adds the game's geometry to the bundle's solids, or replaces them. Null takes it away.</summary>
        public void SetLevel(ITiltyardLevel level, bool replacesSolids = false)
        {
            TiltyardError error;
            LevelCallbacks wanted = level == null ? null : new LevelCallbacks(level);
            if (wanted == null)
            {
                Check(tiltyard_world_set_level(Valid, IntPtr.Zero, out error), ref error);
            }
            else
            {
                TiltyardLevel native = wanted.ToNative(replacesSolids);
                Check(tiltyard_world_set_level(Valid, ref native, out error), ref error);
            }
            callbacks = wanted;
        }

        // Rollback.

        public ulong GetChecksum() => tiltyard_world_checksum(Valid);

        /// <summary>Returns the snapshot's length. The array is replaced if it is null or too short.</summary>
        public int Save(ref byte[] snapshot)
        {
            while (true)
            {
                int capacity = snapshot?.Length ?? 0;
                Check(tiltyard_world_save(Valid, snapshot, (UIntPtr)capacity, out var size, out var error), ref error);
                if ((int)size <= capacity) return (int)size;
                snapshot = new byte[2 * (int)size];
            }
        }

        public void Restore(byte[] snapshot, int length)
        {
            Check(tiltyard_world_restore(Valid, snapshot, CheckedLength(snapshot, length), out var error), ref error);
        }

        public TiltyardWorld Copy()
        {
            Check(tiltyard_world_copy(Valid, out var copy, out var error), ref error);
            copy.callbacks = callbacks;
            return copy;
        }

        // Actors.

        /// <summary>The JSON is of an actor as a scenario writes it. Without a name, it gets one that is free.</summary>
        public TiltyardActorId Spawn(string json) => Spawn(json, new TiltyardSpawn());

        public TiltyardActorId Spawn(string json, TiltyardVec3 position, double yaw = 0) =>
            Spawn(json, new TiltyardSpawn { HasPosition = true, Position = position, Yaw = yaw });

        TiltyardActorId Spawn(string json, TiltyardSpawn spawn)
        {
            using (var text = new Pinned(ToUtf8(json ?? "")))
            {
                spawn = Sized(spawn);
                spawn.json = text.Address;
                Check(tiltyard_actor_spawn(Valid, ref spawn, out var actor, out var error), ref error);
                return actor;
            }
        }

        public void Despawn(TiltyardActorId actor)
        {
            Check(tiltyard_actor_despawn(Valid, actor, out var error), ref error);
        }

        /// <summary>None if no actor has that name.</summary>
        public TiltyardActorId Find(string name) => tiltyard_world_find(Valid, ToUtf8(name));

        /// <summary>The game moves this body from now on. It goes evenly there during the next step.</summary>
        public void Place(TiltyardActorId actor, TiltyardPlacement placement)
        {
            placement = Sized(placement);
            Check(tiltyard_actor_place(Valid, actor, ref placement, out var error), ref error);
        }

        /// <summary>Hands a placed body back to the simulation.</summary>
        public void Release(TiltyardActorId actor)
        {
            Check(tiltyard_actor_place(Valid, actor, IntPtr.Zero, out var error), ref error);
        }

        /// <summary>Gives the first <c>count</c> joints from the game's animation. A count of 0 hands all back.</summary>
        public void SetPose(TiltyardActorId actor, TiltyardJointPose[] joints, int count)
        {
            UIntPtr length = count == 0 ? UIntPtr.Zero : CheckedLength(joints, count);
            Prepare(ref joints);
            Check(tiltyard_actor_set_pose(Valid, actor, ref joints[0], length, out var error), ref error);
        }

        /// <summary>The index of a joint of the actor's model, or -1.</summary>
        public int FindJoint(TiltyardActorId actor, string joint) => tiltyard_actor_find_joint(Valid, actor, ToUtf8(joint));

        /// <summary>From then on the actor ignores its script and its bot.</summary>
        public void SetInput(TiltyardActorId actor, TiltyardInput input)
        {
            Check(tiltyard_actor_input(Valid, actor, ref input, out var error), ref error);
        }

        /// <summary>Down also presses it. Down and up in one step are a tap.</summary>
        public void SetButton(TiltyardActorId actor, TiltyardNameId button, bool down)
        {
            Check(tiltyard_actor_button(Valid, actor, button, down, out var error), ref error);
        }

        /// <summary>None ends the lock.</summary>
        public void LockOn(TiltyardActorId actor, TiltyardActorId target)
        {
            Check(tiltyard_actor_lock_on(Valid, actor, target, out var error), ref error);
        }

        /// <summary>Any script step.</summary>
        public void Order(TiltyardActorId actor, string json)
        {
            Check(tiltyard_actor_order(Valid, actor, ToUtf8(json), out var error), ref error);
        }

        /// <summary>None keeps the weapon or the stance that it has.</summary>
        public void Equip(TiltyardActorId actor, TiltyardNameId weapon, TiltyardNameId stance = TiltyardNameId.None)
        {
            Check(tiltyard_actor_equip(Valid, actor, weapon, stance, out var error), ref error);
        }

        public void SetGoal(TiltyardActorId actor, TiltyardVec3 point)
        {
            Check(tiltyard_actor_goal(Valid, actor, TiltyardActorId.None, point, out var error), ref error);
        }

        public void SetGoal(TiltyardActorId actor, TiltyardActorId target)
        {
            Check(tiltyard_actor_goal(Valid, actor, target, new TiltyardVec3(), out var error), ref error);
        }

        public void Damage(TiltyardActorId actor, TiltyardDamage damage)
        {
            damage = Sized(damage);
            Check(tiltyard_actor_damage(Valid, actor, ref damage, out var error), ref error);
        }

        public void ChangeMeter(TiltyardActorId actor, TiltyardNameId meter, double amount)
        {
            Check(tiltyard_actor_change_meter(Valid, actor, meter, amount, out var error), ref error);
        }
    }
}
