// Generated from tiltyard.h by core/runtime/generator/generate.mjs. Do not edit.

using System;
using System.Runtime.InteropServices;

namespace Tiltyard
{
    public enum TiltyardStatus
    {
        Ok = 0,
        /// <summary>The file is missing, unreadable or over 1 GB.</summary>
        CannotRead = 1,
        /// <summary>Damaged, cut short, of another version, or no bundle at all.</summary>
        BadBundle = 2,
        /// <summary>No such scenario, actor or item of the bundle, by name or by id.</summary>
        UnknownName = 3,
        /// <summary>A number out of range or not finite, or malformed JSON.</summary>
        BadArgument = 4,
        OutOfMemory = 5,
        /// <summary>Damaged, cut short, or no snapshot at all.</summary>
        BadSnapshot = 6,
        /// <summary>The snapshot was saved with another bundle.</summary>
        OtherBundle = 7,
        /// <summary>The snapshot was saved by another version of the runtime.</summary>
        OtherVersion = 8,
    }

    public enum TiltyardItemKind
    {
        Character = 0,
        Weapon = 1,
        Flyer = 2,
        Attack = 3,
        Guard = 4,
        Stance = 5,
        Meter = 6,
        Button = 7,
    }

    public enum TiltyardMovementMode
    {
        /// <summary>Swimming in the bundle's water, in the air above a solid, and else on the ground.</summary>
        Auto = 0,
        Ground = 1,
        Crouch = 2,
        Air = 3,
        Swim = 4,
    }

    public enum TiltyardActorKind
    {
        Fighter = 0,
        Dummy = 1,
        Flyer = 2,
        Prop = 3,
        Projectile = 4,
        Pickup = 5,
        Emitter = 6,
        Launcher = 7,
    }

    public enum TiltyardWindowKind
    {
        Strike = 0,
        Invulnerable = 1,
        Parry = 2,
        Armour = 3,
        Cue = 4,
    }

    public enum TiltyardSpace
    {
        World = 0,
        /// <summary>Metres, with the feet at the origin, facing +Z.</summary>
        Actor = 1,
        /// <summary>As the nodes of the model's file have it.</summary>
        Parent = 2,
    }

    public enum TiltyardRouteStatus
    {
        /// <summary>It has nowhere to go, is dead, or the game moves it.</summary>
        None = 0,
        UnderWay = 1,
        /// <summary>For a mover to make way.</summary>
        Waiting = 2,
        Arrived = 3,
        /// <summary>It has found no way, or makes no progress.</summary>
        Stuck = 4,
    }

    public enum TiltyardEventKind
    {
        /// <summary>name: the attack. detail: the stance.</summary>
        Swing = 0,
        /// <summary>amount: the damage. name: the hurt zone.</summary>
        Hit = 1,
        /// <summary>amount: the chip damage.</summary>
        Block = 2,
        Parry = 3,
        Evade = 4,
        GuardBreak = 5,
        /// <summary>name: the solid. detail: the surface. It has a normal.</summary>
        Wall = 6,
        Touch = 7,
        /// <summary>name: the cue.</summary>
        Cue = 8,
        /// <summary>amount: the hits. detail: the outcome.</summary>
        SwingEnd = 9,
        /// <summary>name: the one entered. detail: the one left.</summary>
        Volume = 10,
        /// <summary>detail: the surface.</summary>
        Footstep = 11,
        /// <summary>amount: the size. name: the volume. detail: "entry" or "exit".</summary>
        Splash = 12,
        /// <summary>amount: the damage. name: the volume.</summary>
        Pain = 13,
        /// <summary>detail: the cause.</summary>
        Death = 14,
        /// <summary>detail: the cause.</summary>
        Removed = 15,
        /// <summary>detail: "over" or "under".</summary>
        Scale = 16,
        Arrive = 17,
        Stuck = 18,
        Orbit = 19,
        /// <summary>amount: the turn.</summary>
        Detour = 20,
        /// <summary>name: the location.</summary>
        Location = 21,
        /// <summary>amount: the radius.</summary>
        Blast = 22,
    }

    public enum TiltyardSurface
    {
        Default = 0,
        Rock = 1,
        Dirt = 2,
        Metal = 3,
        Wood = 4,
        Plant = 5,
        Flesh = 6,
        Ice = 7,
        Snow = 8,
        Water = 9,
        Glass = 10,
    }

    /// <summary>A quaternion.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct TiltyardQuat
    {
        public double X;
        public double Y;
        public double Z;
        public double W;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal partial struct TiltyardError
    {
        public TiltyardStatus Status;
        [StructLayout(LayoutKind.Sequential, Size = 512)]
        internal struct Characters { internal byte first; }
        internal Characters message;
    }

    [StructLayout(LayoutKind.Sequential)]
    public partial struct TiltyardVec3
    {
        public double X;
        public double Y;
        public double Z;
    }

    /// <summary>A rotation and then a move.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct TiltyardTransform
    {
        public TiltyardVec3 Position;
        /// <summary>A quaternion: x, y, z, w.</summary>
        public TiltyardQuat Rotation;
    }

    /// <summary>Every point within `radius` of the line between two points.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct TiltyardCapsule
    {
        public TiltyardVec3 From;
        public TiltyardVec3 To;
        public double Radius;
    }

    /// <summary>What a player holds and presses. Zero in every member is hands off, facing +Z.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct TiltyardInput
    {
        /// <summary>The stick, each from -1 to 1.</summary>
        public double Right;
        /// <summary>The stick, each from -1 to 1.</summary>
        public double Forward;
        /// <summary>Swimming up (1) or down (-1).</summary>
        public double Rise;
        public double Yaw;
        internal byte block;
        /// <summary>Held.</summary>
        public bool Block { get { return block != 0; } set { block = (byte)(value ? 1 : 0); } }
        internal byte crouch;
        /// <summary>Held.</summary>
        public bool Crouch { get { return crouch != 0; } set { crouch = (byte)(value ? 1 : 0); } }
        internal byte walk;
        /// <summary>Held.</summary>
        public bool Walk { get { return walk != 0; } set { walk = (byte)(value ? 1 : 0); } }
        internal byte attack;
        /// <summary>Pressed on this tick.</summary>
        public bool Attack { get { return attack != 0; } set { attack = (byte)(value ? 1 : 0); } }
        internal byte jump;
        /// <summary>Pressed on this tick.</summary>
        public bool Jump { get { return jump != 0; } set { jump = (byte)(value ? 1 : 0); } }
    }

    [StructLayout(LayoutKind.Sequential)]
    internal partial struct TiltyardEvent
    {
        public double T;
        internal IntPtr kind;
        internal IntPtr actor;
        internal IntPtr target;
        /// <summary>Of a hit or pain, or the chip damage of a block.</summary>
        public double Damage;
        internal byte hasPoint;
        public bool HasPoint { get { return hasPoint != 0; } set { hasPoint = (byte)(value ? 1 : 0); } }
        public TiltyardVec3 Point;
        internal IntPtr json;
    }

    [StructLayout(LayoutKind.Sequential)]
    public partial struct TiltyardMeter : INativeStruct
    {
        internal IntPtr name;
        public string Name { get { return Texts.At(name); } set { name = Texts.Keep(value); } }
        public double Value;
        public double Max;

        void INativeStruct.SetSize() { }
        void INativeStruct.KeepTexts() { name = Texts.Keep(name); }
    }

    [StructLayout(LayoutKind.Sequential)]
    internal partial struct TiltyardSpawn : INativeStruct
    {
        internal uint size;
        internal IntPtr json;
        internal byte hasPosition;
        /// <summary>The next two replace those of the JSON, so that one text serves a whole wave.</summary>
        public bool HasPosition { get { return hasPosition != 0; } set { hasPosition = (byte)(value ? 1 : 0); } }
        public TiltyardVec3 Position;
        public double Yaw;

        void INativeStruct.SetSize() { size = SizeOf<TiltyardSpawn>.Value; }
        void INativeStruct.KeepTexts() { }
    }

    [StructLayout(LayoutKind.Sequential)]
    public partial struct TiltyardPlacement : INativeStruct
    {
        internal uint size;
        /// <summary>It chooses the cell of the attack table, and the gait.</summary>
        public TiltyardMovementMode Mode;
        /// <summary>Its lowest point.</summary>
        public TiltyardVec3 Position;
        public double Yaw;
        internal byte teleport;
        /// <summary>It is there at once, and its blade sweeps nothing on the way. So is any move of over 100 m.</summary>
        public bool Teleport { get { return teleport != 0; } set { teleport = (byte)(value ? 1 : 0); } }

        void INativeStruct.SetSize() { size = SizeOf<TiltyardPlacement>.Value; }
        void INativeStruct.KeepTexts() { }
    }

    /// <summary>What the simulation would do to a body that the game moves. Apply it before placing the body again.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct TiltyardMotion : INativeStruct
    {
        internal uint size;
        internal byte stunned;
        /// <summary>It should not jump or dodge.</summary>
        public bool Stunned { get { return stunned != 0; } set { stunned = (byte)(value ? 1 : 0); } }
        /// <summary>Metres in the last step, in world space.</summary>
        public TiltyardVec3 RootMotion;
        /// <summary>The knockback of the last step, as a change of velocity.</summary>
        public TiltyardVec3 Impulse;
        /// <summary>From its stick, a bot's too, with `moveScale` applied.</summary>
        public TiltyardVec3 WantedVelocity;
        /// <summary>From its input, its bot or its lock-on.</summary>
        public double WantedYaw;
        /// <summary>What its move multiplies its speed by.</summary>
        public double MoveScale;
        /// <summary>The most degrees a second that its move allows. Negative if there is no limit.</summary>
        public double TurnRate;

        void INativeStruct.SetSize() { size = SizeOf<TiltyardMotion>.Value; }
        void INativeStruct.KeepTexts() { }
    }

    /// <summary>A joint as the game's animation has it, in actor space: metres, with the feet at the origin, facing +Z.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct TiltyardJointPose : INativeStruct
    {
        internal uint size;
        /// <summary>Its index in `tiltyard_actor_pose`.</summary>
        public int Joint;
        public TiltyardTransform Transform;

        void INativeStruct.SetSize() { size = SizeOf<TiltyardJointPose>.Value; }
        void INativeStruct.KeepTexts() { }
    }

    /// <summary>From a trap, a spell or an arrow of the game's. No guard or invulnerable window stops it, and it logs no hit.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct TiltyardDamage : INativeStruct
    {
        internal uint size;
        /// <summary>Negative heals the living, up to the health that they began with.</summary>
        public double Amount;
        /// <summary>A change of velocity.</summary>
        public TiltyardVec3 Impulse;
        /// <summary>Seconds. It interrupts a move, unless an armour window is open.</summary>
        public double Stun;
        /// <summary>Seconds.</summary>
        public double HitStop;

        void INativeStruct.SetSize() { size = SizeOf<TiltyardDamage>.Value; }
        void INativeStruct.KeepTexts() { }
    }

    [StructLayout(LayoutKind.Sequential)]
    public partial struct TiltyardActorState : INativeStruct
    {
        internal uint size;
        public TiltyardActorKind Kind;
        public TiltyardActorId Id;
        public TiltyardActorId LockOn;
        /// <summary>Its lowest point.</summary>
        public TiltyardVec3 Position;
        public TiltyardVec3 Velocity;
        public double Yaw;
        /// <summary>Of a flyer: positive is nose up, and left wing down.</summary>
        public double Pitch;
        /// <summary>Of a flyer: positive is nose up, and left wing down.</summary>
        public double Bank;
        public double Radius;
        public double Height;
        public double Health;
        public double MaxHealth;
        public TiltyardNameId Character;
        public TiltyardNameId Flyer;
        public TiltyardNameId Team;
        public TiltyardNameId Stance;
        /// <summary>Those in its hands now.</summary>
        public TiltyardNameId Weapon;
        /// <summary>Those in its hands now.</summary>
        public TiltyardNameId Offhand;
        public TiltyardMovementMode Mode;
        internal byte present;
        /// <summary>It has appeared, and has not been removed.</summary>
        public bool Present { get { return present != 0; } set { present = (byte)(value ? 1 : 0); } }
        internal byte alive;
        public bool Alive { get { return alive != 0; } set { alive = (byte)(value ? 1 : 0); } }
        internal byte placed;
        /// <summary>The game moves it.</summary>
        public bool Placed { get { return placed != 0; } set { placed = (byte)(value ? 1 : 0); } }
        internal IntPtr name;

        void INativeStruct.SetSize() { size = SizeOf<TiltyardActorState>.Value; }
        void INativeStruct.KeepTexts() { }
    }

    [StructLayout(LayoutKind.Sequential)]
    public partial struct TiltyardMoveState : INativeStruct
    {
        internal uint size;
        /// <summary>0 between moves.</summary>
        public TiltyardNameId Attack;
        /// <summary>0 unless one is raised.</summary>
        public TiltyardNameId Guard;
        internal byte stunned;
        public bool Stunned { get { return stunned != 0; } set { stunned = (byte)(value ? 1 : 0); } }
        internal byte hitStop;
        public bool HitStop { get { return hitStop != 0; } set { hitStop = (byte)(value ? 1 : 0); } }
        /// <summary>World times. Hit-stop moves both, and the release of a charge the end.</summary>
        public double StartedAt;
        /// <summary>World times. Hit-stop moves both, and the release of a charge the end.</summary>
        public double EndsAt;
        public double ClipTime;
        /// <summary>What its charge so far multiplies damage by.</summary>
        public double ChargeScale;
        internal IntPtr attackName;
        /// <summary>Empty for none.</summary>
        public string AttackName { get { return Texts.At(attackName); } set { attackName = Texts.Keep(value); } }
        internal IntPtr guardName;
        /// <summary>Empty for none.</summary>
        public string GuardName { get { return Texts.At(guardName); } set { guardName = Texts.Keep(value); } }

        void INativeStruct.SetSize() { size = SizeOf<TiltyardMoveState>.Value; }
        void INativeStruct.KeepTexts() { attackName = Texts.Keep(attackName); guardName = Texts.Keep(guardName); }
    }

    [StructLayout(LayoutKind.Sequential)]
    public partial struct TiltyardWindow : INativeStruct
    {
        internal uint size;
        public TiltyardWindowKind Kind;
        /// <summary>In the attack's windows.</summary>
        public int Index;
        /// <summary>Of a cue.</summary>
        public TiltyardNameId Name;
        /// <summary>World times.</summary>
        public double OpensAt;
        /// <summary>World times.</summary>
        public double ClosesAt;
        internal byte open;
        public bool Open { get { return open != 0; } set { open = (byte)(value ? 1 : 0); } }

        void INativeStruct.SetSize() { size = SizeOf<TiltyardWindow>.Value; }
        void INativeStruct.KeepTexts() { }
    }

    /// <summary>A clip that is blended over the layers before it, the first over the rest pose.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct TiltyardLayer : INativeStruct
    {
        internal uint size;
        public TiltyardNameId Clip;
        /// <summary>The attack or guard that plays it, or 0.</summary>
        public TiltyardNameId Move;
        /// <summary>It moves only this joint and those below it, or with -1 all.</summary>
        public int MaskJoint;
        public double ClipTime;
        /// <summary>The time in the move's animation in the glTF export. Without a move, the clip time.</summary>
        public double MoveTime;
        /// <summary>1 hides the layers before it.</summary>
        public double Weight;
        internal byte mirrored;
        /// <summary>The clip is. The move's exported animation is mirrored already.</summary>
        public bool Mirrored { get { return mirrored != 0; } set { mirrored = (byte)(value ? 1 : 0); } }
        internal IntPtr clipName;
        public string ClipName { get { return Texts.At(clipName); } set { clipName = Texts.Keep(value); } }
        internal IntPtr moveName;
        public string MoveName { get { return Texts.At(moveName); } set { moveName = Texts.Keep(value); } }
        internal IntPtr role;
        /// <summary>"attack", "guard", or a gait or reaction such as "run" or "death".</summary>
        public string Role { get { return Texts.At(role); } set { role = Texts.Keep(value); } }

        void INativeStruct.SetSize() { size = SizeOf<TiltyardLayer>.Value; }
        void INativeStruct.KeepTexts() { clipName = Texts.Keep(clipName); moveName = Texts.Keep(moveName); role = Texts.Keep(role); }
    }

    [StructLayout(LayoutKind.Sequential)]
    public partial struct TiltyardJointState : INativeStruct
    {
        internal uint size;
        /// <summary>An earlier index, or -1.</summary>
        public int Parent;
        public TiltyardTransform Transform;
        /// <summary>1 but in the parent's space.</summary>
        public TiltyardVec3 Scale;
        internal IntPtr name;
        public string Name { get { return Texts.At(name); } set { name = Texts.Keep(value); } }

        void INativeStruct.SetSize() { size = SizeOf<TiltyardJointState>.Value; }
        void INativeStruct.KeepTexts() { name = Texts.Keep(name); }
    }

    [StructLayout(LayoutKind.Sequential)]
    public partial struct TiltyardHeldWeapon : INativeStruct
    {
        internal uint size;
        public TiltyardNameId Weapon;
        /// <summary>Of its model in the world, times `scale`.</summary>
        public TiltyardTransform Transform;
        public double Scale;
        /// <summary>Its first and last bone in the world, for a trail.</summary>
        public TiltyardVec3 Base;
        /// <summary>Its first and last bone in the world, for a trail.</summary>
        public TiltyardVec3 Tip;
        internal byte offhand;
        public bool Offhand { get { return offhand != 0; } set { offhand = (byte)(value ? 1 : 0); } }
        internal byte striking;
        /// <summary>A window is open for it.</summary>
        public bool Striking { get { return striking != 0; } set { striking = (byte)(value ? 1 : 0); } }

        void INativeStruct.SetSize() { size = SizeOf<TiltyardHeldWeapon>.Value; }
        void INativeStruct.KeepTexts() { }
    }

    /// <summary>A fighter's or a flyer's way to its goal, its next patrol point or its foe.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct TiltyardRoute : INativeStruct
    {
        internal uint size;
        public TiltyardRouteStatus Status;
        /// <summary>Metres along its points.</summary>
        public double Remaining;

        void INativeStruct.SetSize() { size = SizeOf<TiltyardRoute>.Value; }
        void INativeStruct.KeepTexts() { }
    }

    [StructLayout(LayoutKind.Sequential)]
    public partial struct TiltyardRoutePoint : INativeStruct
    {
        internal uint size;
        internal byte offMesh;
        /// <summary>The way to it leaves the navigation mesh, as a drop from a ledge does.</summary>
        public bool OffMesh { get { return offMesh != 0; } set { offMesh = (byte)(value ? 1 : 0); } }
        /// <summary>Of a fighter's feet, or a flyer's centre.</summary>
        public TiltyardVec3 Position;

        void INativeStruct.SetSize() { size = SizeOf<TiltyardRoutePoint>.Value; }
        void INativeStruct.KeepTexts() { }
    }

    [StructLayout(LayoutKind.Sequential)]
    public partial struct TiltyardEventData : INativeStruct
    {
        internal uint size;
        public TiltyardEventKind Kind;
        public double T;
        /// <summary>In a contact, the striker. 0 if it has gone.</summary>
        public TiltyardActorId Actor;
        /// <summary>Of a contact with an actor.</summary>
        public TiltyardActorId Target;
        public double Amount;
        public TiltyardVec3 Point;
        public TiltyardVec3 Normal;
        public TiltyardNameId Name;
        public TiltyardNameId Detail;
        internal byte hasPoint;
        public bool HasPoint { get { return hasPoint != 0; } set { hasPoint = (byte)(value ? 1 : 0); } }
        internal IntPtr nameText;
        /// <summary>Empty for none.</summary>
        public string NameText { get { return Texts.At(nameText); } set { nameText = Texts.Keep(value); } }
        internal IntPtr detailText;
        /// <summary>Empty for none.</summary>
        public string DetailText { get { return Texts.At(detailText); } set { detailText = Texts.Keep(value); } }

        void INativeStruct.SetSize() { size = SizeOf<TiltyardEventData>.Value; }
        void INativeStruct.KeepTexts() { nameText = Texts.Keep(nameText); detailText = Texts.Keep(detailText); }
    }

    [StructLayout(LayoutKind.Sequential)]
    public partial struct TiltyardLevelQuery : INativeStruct
    {
        internal uint size;
        internal byte ignoreGround;
        /// <summary>Of an overlap: leave out faces that point up within 45 degrees.</summary>
        public bool IgnoreGround { get { return ignoreGround != 0; } set { ignoreGround = (byte)(value ? 1 : 0); } }
        /// <summary>Of a ray: a point.</summary>
        public TiltyardCapsule Shape;
        /// <summary>Of a ray or a sweep.</summary>
        public TiltyardVec3 Move;
        public double Time;

        void INativeStruct.SetSize() { size = SizeOf<TiltyardLevelQuery>.Value; }
        void INativeStruct.KeepTexts() { }
    }

    [StructLayout(LayoutKind.Sequential)]
    public partial struct TiltyardLevelHit : INativeStruct
    {
        internal uint size;
        public TiltyardSurface Surface;
        /// <summary>Of a ray or a sweep: how much of the move is free, from 0 to 1.</summary>
        public double Fraction;
        /// <summary>Of an overlap: how far along the normal the capsule must go to be clear.</summary>
        public double Depth;
        /// <summary>On the level.</summary>
        public TiltyardVec3 Point;
        /// <summary>Out of the level.</summary>
        public TiltyardVec3 Normal;

        void INativeStruct.SetSize() { size = SizeOf<TiltyardLevelHit>.Value; }
        void INativeStruct.KeepTexts() { }
    }

    /// <summary>A callback that is NULL hits nothing. Actors are no part of the level.</summary>
    [StructLayout(LayoutKind.Sequential)]
    internal partial struct TiltyardLevel : INativeStruct
    {
        internal uint size;
        internal byte replacesSolids;
        /// <summary>The bundle's solids are left out. Otherwise the nearer hit counts.</summary>
        public bool ReplacesSolids { get { return replacesSolids != 0; } set { replacesSolids = (byte)(value ? 1 : 0); } }
        internal IntPtr context;
        internal IntPtr raycast;
        internal IntPtr sweep;
        internal IntPtr overlap;

        void INativeStruct.SetSize() { size = SizeOf<TiltyardLevel>.Value; }
        void INativeStruct.KeepTexts() { }
    }

    [StructLayout(LayoutKind.Sequential)]
    public partial struct TiltyardVolume : INativeStruct
    {
        internal IntPtr name;
        /// <summary>NULL is the default volume.</summary>
        public string Name { get { return Texts.At(name); } set { name = Texts.Keep(value); } }
        internal IntPtr location;
        /// <summary>NULL is a place with no name.</summary>
        public string Location { get { return Texts.At(location); } set { location = Texts.Keep(value); } }
        internal byte water;
        public bool Water { get { return water != 0; } set { water = (byte)(value ? 1 : 0); } }
        public TiltyardVec3 Gravity;
        public TiltyardVec3 Current;
        public double GroundFriction;
        public double FluidFriction;
        public double TerminalVelocity;
        public double DamagePerSecond;

        void INativeStruct.SetSize() { }
        void INativeStruct.KeepTexts() { name = Texts.Keep(name); location = Texts.Keep(location); }
    }

    /// <summary>Which cell of a weapon's table.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct TiltyardCell : INativeStruct
    {
        internal IntPtr weapon;
        public string Weapon { get { return Texts.At(weapon); } set { weapon = Texts.Keep(value); } }
        internal IntPtr stance;
        public string Stance { get { return Texts.At(stance); } set { stance = Texts.Keep(value); } }
        internal IntPtr physics;
        /// <summary>"ground", "crouch", "air" or "swim". Guards take no notice of it.</summary>
        public string Physics { get { return Texts.At(physics); } set { physics = Texts.Keep(value); } }
        /// <summary>The stick.</summary>
        public double Right;
        /// <summary>The stick.</summary>
        public double Forward;

        void INativeStruct.SetSize() { }
        void INativeStruct.KeepTexts() { weapon = Texts.Keep(weapon); stance = Texts.Keep(stance); physics = Texts.Keep(physics); }
    }

    [StructLayout(LayoutKind.Sequential)]
    public partial struct TiltyardMove : INativeStruct
    {
        internal IntPtr name;
        /// <summary>Of the attack or guard. NULL in an empty cell.</summary>
        public string Name { get { return Texts.At(name); } set { name = Texts.Keep(value); } }
        internal IntPtr clip;
        public string Clip { get { return Texts.At(clip); } set { clip = Texts.Keep(value); } }
        /// <summary>With the stance's, and before each phase's own. Always 1 under the classic rule.</summary>
        public double PlayRate;
        /// <summary>Of an attack, with the weapon's and the stance's, before a window's, a trace's or a charge's.</summary>
        public double Damage;
        /// <summary>Of a guard.</summary>
        public double Hold;

        void INativeStruct.SetSize() { }
        void INativeStruct.KeepTexts() { name = Texts.Keep(name); clip = Texts.Keep(clip); }
    }

    /// <summary>A weapon and a target over one frame of the game.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct TiltyardSweep : INativeStruct
    {
        internal IntPtr weapon;
        public string Weapon { get { return Texts.At(weapon); } set { weapon = Texts.Keep(value); } }
        /// <summary>With no attack (NULL), `from` and `to` place the hand's socket, which turns evenly between them. With an attack they place the actor, and the weapon follows the clip's own arc between the two clip times.</summary>
        public TiltyardTransform From;
        /// <summary>With no attack (NULL), `from` and `to` place the hand's socket, which turns evenly between them. With an attack they place the actor, and the weapon follows the clip's own arc between the two clip times.</summary>
        public TiltyardTransform To;
        internal IntPtr attack;
        public string Attack { get { return Texts.At(attack); } set { attack = Texts.Keep(value); } }
        internal IntPtr character;
        /// <summary>NULL is the mannequin.</summary>
        public string Character { get { return Texts.At(character); } set { character = Texts.Keep(value); } }
        internal byte leftHand;
        /// <summary>The off-hand weapon. In a mirrored attack the weapons change hands by themselves.</summary>
        public bool LeftHand { get { return leftHand != 0; } set { leftHand = (byte)(value ? 1 : 0); } }
        public double ClipFrom;
        public double ClipTo;
        /// <summary>At the start.</summary>
        public TiltyardCapsule Target;
        /// <summary>By the end.</summary>
        public TiltyardVec3 TargetMove;

        void INativeStruct.SetSize() { }
        void INativeStruct.KeepTexts() { weapon = Texts.Keep(weapon); attack = Texts.Keep(attack); character = Texts.Keep(character); }
    }

    [StructLayout(LayoutKind.Sequential)]
    public partial struct TiltyardContact
    {
        internal byte touched;
        public bool Touched { get { return touched != 0; } set { touched = (byte)(value ? 1 : 0); } }
        /// <summary>Of the frame, from 0 to 1.</summary>
        public double Fraction;
        public TiltyardVec3 Point;
    }

    /// <summary>A flyer's size, and what it must fit past besides the bundle's solids. Places are of its centre.</summary>
    [StructLayout(LayoutKind.Sequential)]
    internal partial struct TiltyardAirspace
    {
        public double Radius;
        public double Height;
        /// <summary>For movers.</summary>
        public double Time;
        internal IntPtr bodies;
        public UIntPtr BodyCount;
    }

    [StructLayout(LayoutKind.Sequential)]
    public partial struct TiltyardPass
    {
        internal byte found;
        /// <summary>False if nothing blocks, or there is no way past.</summary>
        public bool Found { get { return found != 0; } set { found = (byte)(value ? 1 : 0); } }
        internal byte over;
        public bool Over { get { return over != 0; } set { over = (byte)(value ? 1 : 0); } }
        public double Height;
    }

    internal static partial class Native
    {
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern IntPtr tiltyard_version();

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern TiltyardNameId tiltyard_name_id(byte[] name);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern TiltyardStatus tiltyard_bundle_open(byte[] path, out TiltyardBundle bundle, out TiltyardError error);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern TiltyardStatus tiltyard_bundle_load(byte[] bytes, UIntPtr size, out TiltyardBundle bundle, out TiltyardError error);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern void tiltyard_bundle_free(IntPtr bundle);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern IntPtr tiltyard_scenario_name(TiltyardBundle bundle, UIntPtr index);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern IntPtr tiltyard_item_name(TiltyardBundle bundle, TiltyardItemKind kind, UIntPtr index);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        [return: MarshalAs(UnmanagedType.U1)]
        internal static extern bool tiltyard_bundle_changed(TiltyardBundle bundle, byte[] path);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern TiltyardStatus tiltyard_world_create(TiltyardBundle bundle, byte[] scenario, out TiltyardWorld world, out TiltyardError error);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern TiltyardStatus tiltyard_world_create_empty(TiltyardBundle bundle, int seed, out TiltyardWorld world, out TiltyardError error);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern TiltyardStatus tiltyard_world_reload(TiltyardWorld world, TiltyardBundle bundle, out TiltyardError error);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern TiltyardStatus tiltyard_world_copy(TiltyardWorld original, out TiltyardWorld world, out TiltyardError error);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern void tiltyard_world_free(IntPtr world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern TiltyardStatus tiltyard_world_step(TiltyardWorld world, out TiltyardError error);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern double tiltyard_world_time(TiltyardWorld world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern long tiltyard_world_tick(TiltyardWorld world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern double tiltyard_world_tick_rate(TiltyardWorld world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        [return: MarshalAs(UnmanagedType.U1)]
        internal static extern bool tiltyard_world_finished(TiltyardWorld world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        [return: MarshalAs(UnmanagedType.U1)]
        internal static extern bool tiltyard_world_event(TiltyardWorld world, UIntPtr index, ref TiltyardEvent @event);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern TiltyardActorId tiltyard_world_find(TiltyardWorld world, byte[] actor);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern TiltyardStatus tiltyard_actor_spawn(TiltyardWorld world, ref TiltyardSpawn spawn, out TiltyardActorId actor, out TiltyardError error);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern TiltyardStatus tiltyard_actor_despawn(TiltyardWorld world, TiltyardActorId actor, out TiltyardError error);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern TiltyardStatus tiltyard_actor_place(TiltyardWorld world, TiltyardActorId actor, ref TiltyardPlacement placement, out TiltyardError error);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern TiltyardStatus tiltyard_actor_motion(TiltyardWorld world, TiltyardActorId actor, ref TiltyardMotion motion, out TiltyardError error);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern TiltyardStatus tiltyard_actor_set_pose(TiltyardWorld world, TiltyardActorId actor, ref TiltyardJointPose joints, UIntPtr count, out TiltyardError error);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int tiltyard_actor_find_joint(TiltyardWorld world, TiltyardActorId actor, byte[] joint);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern TiltyardStatus tiltyard_actor_input(TiltyardWorld world, TiltyardActorId actor, ref TiltyardInput input, out TiltyardError error);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern TiltyardStatus tiltyard_actor_button(TiltyardWorld world, TiltyardActorId actor, TiltyardNameId button, [MarshalAs(UnmanagedType.U1)] bool down, out TiltyardError error);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern TiltyardStatus tiltyard_actor_lock_on(TiltyardWorld world, TiltyardActorId actor, TiltyardActorId target, out TiltyardError error);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern TiltyardStatus tiltyard_actor_order(TiltyardWorld world, TiltyardActorId actor, byte[] json, out TiltyardError error);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern TiltyardStatus tiltyard_actor_equip(TiltyardWorld world, TiltyardActorId actor, TiltyardNameId weapon, TiltyardNameId stance, out TiltyardError error);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern TiltyardStatus tiltyard_actor_goal(TiltyardWorld world, TiltyardActorId actor, TiltyardActorId target, TiltyardVec3 point, out TiltyardError error);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern TiltyardStatus tiltyard_actor_damage(TiltyardWorld world, TiltyardActorId actor, ref TiltyardDamage damage, out TiltyardError error);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern TiltyardStatus tiltyard_actor_change_meter(TiltyardWorld world, TiltyardActorId actor, TiltyardNameId meter, double amount, out TiltyardError error);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern TiltyardStatus tiltyard_actor_state(TiltyardWorld world, TiltyardActorId actor, ref TiltyardActorState state, out TiltyardError error);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern TiltyardStatus tiltyard_world_actors(TiltyardWorld world, ref TiltyardActorState actors, UIntPtr capacity, out UIntPtr count, out TiltyardError error);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern TiltyardStatus tiltyard_actor_transform(TiltyardWorld world, TiltyardActorId actor, double fraction, ref TiltyardTransform transform, out TiltyardError error);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern TiltyardStatus tiltyard_actor_move(TiltyardWorld world, TiltyardActorId actor, ref TiltyardMoveState move, out TiltyardError error);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern TiltyardStatus tiltyard_actor_windows(TiltyardWorld world, TiltyardActorId actor, ref TiltyardWindow windows, UIntPtr capacity, out UIntPtr count, out TiltyardError error);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern TiltyardStatus tiltyard_actor_layers(TiltyardWorld world, TiltyardActorId actor, double fraction, ref TiltyardLayer layers, UIntPtr capacity, out UIntPtr count, out TiltyardError error);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern TiltyardStatus tiltyard_actor_pose(TiltyardWorld world, TiltyardActorId actor, double fraction, TiltyardSpace space, ref TiltyardJointState joints, UIntPtr capacity, out UIntPtr count, out TiltyardError error);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern TiltyardStatus tiltyard_actor_weapons(TiltyardWorld world, TiltyardActorId actor, double fraction, ref TiltyardHeldWeapon weapons, UIntPtr capacity, out UIntPtr count, out TiltyardError error);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern TiltyardStatus tiltyard_actor_meter(TiltyardWorld world, TiltyardActorId actor, TiltyardNameId meter, ref TiltyardMeter value, out TiltyardError error);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern TiltyardStatus tiltyard_actor_route(TiltyardWorld world, TiltyardActorId actor, ref TiltyardRoute route, out TiltyardError error);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern TiltyardStatus tiltyard_actor_route_points(TiltyardWorld world, TiltyardActorId actor, ref TiltyardRoutePoint points, UIntPtr capacity, out UIntPtr count, out TiltyardError error);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern TiltyardStatus tiltyard_world_events(TiltyardWorld world, ref TiltyardEventData events, UIntPtr capacity, out UIntPtr count, out TiltyardError error);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern TiltyardStatus tiltyard_world_set_level(TiltyardWorld world, ref TiltyardLevel level, out TiltyardError error);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern TiltyardStatus tiltyard_world_save(TiltyardWorld world, byte[] bytes, UIntPtr capacity, out UIntPtr size, out TiltyardError error);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern TiltyardStatus tiltyard_world_load(TiltyardBundle bundle, byte[] bytes, UIntPtr size, out TiltyardWorld world, out TiltyardError error);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern TiltyardStatus tiltyard_world_restore(TiltyardWorld world, byte[] bytes, UIntPtr size, out TiltyardError error);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern ulong tiltyard_world_checksum(TiltyardWorld world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern TiltyardStatus tiltyard_winner_at(TiltyardBundle bundle, TiltyardVec3 point, double time, ref TiltyardVolume winner, out TiltyardError error);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern TiltyardStatus tiltyard_choose_attack(TiltyardBundle bundle, ref TiltyardCell cell, ref TiltyardMove attack, out TiltyardError error);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern TiltyardStatus tiltyard_choose_move(TiltyardBundle bundle, ref TiltyardCell cell, byte[] button, ref TiltyardMove attack, out TiltyardError error);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern TiltyardStatus tiltyard_choose_guard(TiltyardBundle bundle, ref TiltyardCell cell, ref TiltyardMove guard, out TiltyardError error);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern TiltyardStatus tiltyard_sweep_blade(TiltyardBundle bundle, ref TiltyardSweep sweep, ref TiltyardContact contact, out TiltyardError error);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern TiltyardStatus tiltyard_move_blocked(TiltyardBundle bundle, ref TiltyardAirspace air, TiltyardVec3 where, [MarshalAs(UnmanagedType.U1)] bool ignoreCeiling, [MarshalAs(UnmanagedType.U1)] out bool blocked, out TiltyardError error);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern TiltyardStatus tiltyard_scale_obstacle(TiltyardBundle bundle, ref TiltyardAirspace air, TiltyardVec3 from, TiltyardVec3 where, ref TiltyardPass pass, out TiltyardError error);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern double tiltyard_wrong_direction_braking(TiltyardVec3 velocity, TiltyardVec3 wayToTarget, double factor);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern TiltyardVec3 tiltyard_speed_limit(TiltyardVec3 velocity, double limit, TiltyardVec3 extra, double braking, double thrustShrink);
    }
}
