using System;
using static Tiltyard.Native;

namespace Tiltyard
{
    // A list fills in the caller's array and returns its length. It replaces an array that is null or too short.
    // A fraction is a time in the last step, from 0 to 1 at its end.
    public sealed partial class TiltyardWorld
    {
        /// <summary>Every actor, in order of name.</summary>
        public int GetActors(ref TiltyardActorState[] actors)
        {
            while (true)
            {
                UIntPtr capacity = Prepare(ref actors);
                Check(tiltyard_world_actors(Valid, ref actors[0], capacity,
                    out var count, out var error), ref error);
                if (Fitted(this, ref actors, count)) return (int)count;
            }
        }

        public TiltyardActorState GetState(TiltyardActorId actor)
        {
            var value = Sized(new TiltyardActorState());
            Check(tiltyard_actor_state(Valid, actor, ref value, out var error), ref error);
            return Kept(this, value);
        }

        public string GetName(TiltyardActorId actor) => Copied(this, GetState(actor).name);

        /// <summary>What the simulation would do to a body that the game moves.</summary>
        public TiltyardMotion GetMotion(TiltyardActorId actor)
        {
            var value = Sized(new TiltyardMotion());
            Check(tiltyard_actor_motion(Valid, actor, ref value, out var error), ref error);
            return Kept(this, value);
        }

        public TiltyardMoveState GetMove(TiltyardActorId actor)
        {
            var value = Sized(new TiltyardMoveState());
            Check(tiltyard_actor_move(Valid, actor, ref value, out var error), ref error);
            return Kept(this, value);
        }

        public TiltyardRoute GetRoute(TiltyardActorId actor)
        {
            var value = Sized(new TiltyardRoute());
            Check(tiltyard_actor_route(Valid, actor, ref value, out var error), ref error);
            return Kept(this, value);
        }

        /// <summary>What is left of its route, from where it is.</summary>
        public int GetRoutePoints(TiltyardActorId actor, ref TiltyardRoutePoint[] points)
        {
            while (true)
            {
                UIntPtr capacity = Prepare(ref points);
                Check(tiltyard_actor_route_points(Valid, actor, ref points[0], capacity,
                    out var count, out var error), ref error);
                if (Fitted(this, ref points, count)) return (int)count;
            }
        }

        public TiltyardTransform GetTransform(TiltyardActorId actor, double fraction = 1)
        {
            var transform = new TiltyardTransform();
            Check(tiltyard_actor_transform(Valid, actor, fraction, ref transform, out var error), ref error);
            return transform;
        }

        public TiltyardMeter GetMeter(TiltyardActorId actor, TiltyardNameId meter)
        {
            var value = new TiltyardMeter();
            Check(tiltyard_actor_meter(Valid, actor, meter, ref value, out var error), ref error);
            return Kept(this, value);
        }

        /// <summary>Every window of its move, by kind and then by time.</summary>
        public int GetWindows(TiltyardActorId actor, ref TiltyardWindow[] windows)
        {
            while (true)
            {
                UIntPtr capacity = Prepare(ref windows);
                Check(tiltyard_actor_windows(Valid, actor, ref windows[0], capacity,
                    out var count, out var error), ref error);
                if (Fitted(this, ref windows, count)) return (int)count;
            }
        }

        /// <summary>The clips that play, each blended over those before it.</summary>
        public int GetLayers(TiltyardActorId actor, double fraction, ref TiltyardLayer[] layers)
        {
            while (true)
            {
                UIntPtr capacity = Prepare(ref layers);
                Check(tiltyard_actor_layers(Valid, actor, fraction, ref layers[0], capacity,
                    out var count, out var error), ref error);
                if (Fitted(this, ref layers, count)) return (int)count;
            }
        }

        /// <summary>The joints of its model.</summary>
        public int GetPose(TiltyardActorId actor, double fraction, TiltyardSpace space, ref TiltyardJointState[] joints)
        {
            while (true)
            {
                UIntPtr capacity = Prepare(ref joints);
                Check(tiltyard_actor_pose(Valid, actor, fraction, space, ref joints[0], capacity,
                    out var count, out var error), ref error);
                if (Fitted(this, ref joints, count)) return (int)count;
            }
        }

        /// <summary>The weapons in its hands.</summary>
        public int GetWeapons(TiltyardActorId actor, double fraction, ref TiltyardHeldWeapon[] weapons)
        {
            while (true)
            {
                UIntPtr capacity = Prepare(ref weapons);
                Check(tiltyard_actor_weapons(Valid, actor, fraction, ref weapons[0], capacity,
                    out var count, out var error), ref error);
                if (Fitted(this, ref weapons, count)) return (int)count;
            }
        }

        /// <summary>The events of the last step.</summary>
        public int GetEvents(ref TiltyardEventData[] events)
        {
            while (true)
            {
                UIntPtr capacity = Prepare(ref events);
                Check(tiltyard_world_events(Valid, ref events[0], capacity,
                    out var count, out var error), ref error);
                if (Fitted(this, ref events, count)) return (int)count;
            }
        }

        /// <summary>One event of the last step as its line in the log, or null past the last.</summary>
        public string GetEventJson(int index)
        {
            var found = new TiltyardEvent();
            return index >= 0 && tiltyard_world_event(Valid, (UIntPtr)index, ref found) ? Copied(this, found.json) : null;
        }
    }
}
